import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Whether guests see it: not, later, or now. */
export type PublishStatus =
  | 'draft'
  | 'published'
  | 'scheduled';

/** When guests begin to see something. */
export type PublishingInput = {
  /** The day, in the church's time zone. */
  day?: string | null | undefined;
  /** `scheduled` needs a day and a time. */
  status: PublishStatus;
  /** The time on the church's wall clock, such as `18:00` or `6 PM`. */
  time?: string | null | undefined;
};

/** A reading plan. Omitted means unchanged. */
export type ReadingPlanInput = {
  /** A sentence about it. */
  description?: TranslationInput | null | undefined;
  /** Omitted, a new plan is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** A reference for each day, up to 400. A new plan needs one. */
  readings?: Array<string> | null | undefined;
  /** What it is called. A new plan needs it. */
  title?: TranslationInput | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EditableReadingPlanFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, readings: Array<string>, title: { en: string, es: string }, description: { en: string, es: string } };

export type AdminReadingPlansQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminReadingPlansQuery = { adminReadingPlans: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, readings: Array<string>, title: { en: string, es: string }, description: { en: string, es: string } }> };

export type SuggestedReadingsQueryVariables = Exact<{
  passage: string;
  days: number;
}>;


export type SuggestedReadingsQuery = { suggestedReadings: Array<string> };

export type ReadingPlanCreateMutationVariables = Exact<{
  input: ReadingPlanInput;
}>;


export type ReadingPlanCreateMutation = { readingPlanCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ReadingPlanUpdateMutationVariables = Exact<{
  id: string | number;
  input: ReadingPlanInput;
  version?: number | null | undefined;
}>;


export type ReadingPlanUpdateMutation = { readingPlanUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ReadingPlanDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type ReadingPlanDeleteMutation = { readingPlanDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EditableReadingPlanFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableReadingPlan on AdminReadingPlan {
  id
  version
  status
  publishAt
  title {
    en
    es
  }
  description {
    en
    es
  }
  readings
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminReadingPlansDocument = /*#__PURE__*/ gql`
    query AdminReadingPlans {
  adminReadingPlans {
    ...EditableReadingPlan
  }
}
    ${EditableReadingPlanFragmentDoc}`;

export function useAdminReadingPlansQuery(options?: Omit<Urql.UseQueryArgs<AdminReadingPlansQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminReadingPlansQuery, AdminReadingPlansQueryVariables>({ query: AdminReadingPlansDocument, ...options });
};
export const SuggestedReadingsDocument = /*#__PURE__*/ gql`
    query SuggestedReadings($passage: String!, $days: Int!) {
  suggestedReadings(passage: $passage, days: $days)
}
    `;

export function useSuggestedReadingsQuery(options: Omit<Urql.UseQueryArgs<SuggestedReadingsQueryVariables>, 'query'>) {
  return Urql.useQuery<SuggestedReadingsQuery, SuggestedReadingsQueryVariables>({ query: SuggestedReadingsDocument, ...options });
};
export const ReadingPlanCreateDocument = /*#__PURE__*/ gql`
    mutation ReadingPlanCreate($input: ReadingPlanInput!) {
  readingPlanCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useReadingPlanCreateMutation() {
  return Urql.useMutation<ReadingPlanCreateMutation, ReadingPlanCreateMutationVariables>(ReadingPlanCreateDocument);
};
export const ReadingPlanUpdateDocument = /*#__PURE__*/ gql`
    mutation ReadingPlanUpdate($id: ID!, $input: ReadingPlanInput!, $version: Int) {
  readingPlanUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useReadingPlanUpdateMutation() {
  return Urql.useMutation<ReadingPlanUpdateMutation, ReadingPlanUpdateMutationVariables>(ReadingPlanUpdateDocument);
};
export const ReadingPlanDeleteDocument = /*#__PURE__*/ gql`
    mutation ReadingPlanDelete($id: ID!) {
  readingPlanDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useReadingPlanDeleteMutation() {
  return Urql.useMutation<ReadingPlanDeleteMutation, ReadingPlanDeleteMutationVariables>(ReadingPlanDeleteDocument);
};