import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A first-visit step. Omitted means unchanged; a new one needs a title and its days. */
export type FirstVisitStepInput = {
  /** One of `followUpAssignees`, or null for whoever has the visit. */
  assigneeId?: string | number | null | undefined;
  /** From 0 to 365. */
  daysAfter?: number | null | undefined;
  /** What to do, in up to 120 characters. */
  title?: TranslationInput | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EditableStepFragment = { id: string, version: number, daysAfter: number, title: { en: string, es: string }, assignee: { id: string, name: string } | null };

export type FirstVisitStepsQueryVariables = Exact<{ [key: string]: never; }>;


export type FirstVisitStepsQuery = { firstVisitSteps: Array<{ id: string, version: number, daysAfter: number, title: { en: string, es: string }, assignee: { id: string, name: string } | null }> };

export type FirstVisitStepCreateMutationVariables = Exact<{
  input: FirstVisitStepInput;
}>;


export type FirstVisitStepCreateMutation = { firstVisitStepCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FirstVisitStepUpdateMutationVariables = Exact<{
  id: string | number;
  input: FirstVisitStepInput;
  version?: number | null | undefined;
}>;


export type FirstVisitStepUpdateMutation = { firstVisitStepUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FirstVisitStepDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type FirstVisitStepDeleteMutation = { firstVisitStepDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EditableStepFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableStep on FirstVisitStep {
  id
  version
  daysAfter
  title {
    en
    es
  }
  assignee {
    id
    name
  }
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const FirstVisitStepsDocument = /*#__PURE__*/ gql`
    query FirstVisitSteps {
  firstVisitSteps {
    ...EditableStep
  }
}
    ${EditableStepFragmentDoc}`;

export function useFirstVisitStepsQuery(options?: Omit<Urql.UseQueryArgs<FirstVisitStepsQueryVariables>, 'query'>) {
  return Urql.useQuery<FirstVisitStepsQuery, FirstVisitStepsQueryVariables>({ query: FirstVisitStepsDocument, ...options });
};
export const FirstVisitStepCreateDocument = /*#__PURE__*/ gql`
    mutation FirstVisitStepCreate($input: FirstVisitStepInput!) {
  firstVisitStepCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFirstVisitStepCreateMutation() {
  return Urql.useMutation<FirstVisitStepCreateMutation, FirstVisitStepCreateMutationVariables>(FirstVisitStepCreateDocument);
};
export const FirstVisitStepUpdateDocument = /*#__PURE__*/ gql`
    mutation FirstVisitStepUpdate($id: ID!, $input: FirstVisitStepInput!, $version: Int) {
  firstVisitStepUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFirstVisitStepUpdateMutation() {
  return Urql.useMutation<FirstVisitStepUpdateMutation, FirstVisitStepUpdateMutationVariables>(FirstVisitStepUpdateDocument);
};
export const FirstVisitStepDeleteDocument = /*#__PURE__*/ gql`
    mutation FirstVisitStepDelete($id: ID!) {
  firstVisitStepDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFirstVisitStepDeleteMutation() {
  return Urql.useMutation<FirstVisitStepDeleteMutation, FirstVisitStepDeleteMutationVariables>(FirstVisitStepDeleteDocument);
};