import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type GapFragment = { id: string, kind: string, name: string, field: string, language: Language, isMissing: boolean, isComplete: boolean, isEditable: boolean, isOpenable: boolean, lockedLanguages: Array<Language>, adminPath: string, text: { en: string, es: string } };

export type TranslationGapsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  includeComplete: boolean;
}>;


export type TranslationGapsQuery = { translationGaps: { totalCount: number, nodes: Array<{ id: string, kind: string, name: string, field: string, language: Language, isMissing: boolean, isComplete: boolean, isEditable: boolean, isOpenable: boolean, lockedLanguages: Array<Language>, adminPath: string, text: { en: string, es: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type TranslationConfirmMutationVariables = Exact<{
  id: string | number;
}>;


export type TranslationConfirmMutation = { translationConfirm: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type TranslationSaveMutationVariables = Exact<{
  id: string | number;
  text: TranslationInput;
}>;


export type TranslationSaveMutation = { translationSave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const GapFragmentDoc = /*#__PURE__*/ gql`
    fragment Gap on TranslationGap {
  id
  kind
  name
  field
  language
  isMissing
  isComplete
  isEditable
  isOpenable
  lockedLanguages
  adminPath
  text {
    en
    es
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
export const TranslationGapsDocument = /*#__PURE__*/ gql`
    query TranslationGaps($search: String, $after: String, $before: String, $includeComplete: Boolean!) {
  translationGaps(
    search: $search
    after: $after
    before: $before
    includeComplete: $includeComplete
  ) {
    nodes {
      ...Gap
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${GapFragmentDoc}
${EdgesFragmentDoc}`;

export function useTranslationGapsQuery(options: Omit<Urql.UseQueryArgs<TranslationGapsQueryVariables>, 'query'>) {
  return Urql.useQuery<TranslationGapsQuery, TranslationGapsQueryVariables>({ query: TranslationGapsDocument, ...options });
};
export const TranslationConfirmDocument = /*#__PURE__*/ gql`
    mutation TranslationConfirm($id: ID!) {
  translationConfirm(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useTranslationConfirmMutation() {
  return Urql.useMutation<TranslationConfirmMutation, TranslationConfirmMutationVariables>(TranslationConfirmDocument);
};
export const TranslationSaveDocument = /*#__PURE__*/ gql`
    mutation TranslationSave($id: ID!, $text: TranslationInput!) {
  translationSave(id: $id, text: $text) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useTranslationSaveMutation() {
  return Urql.useMutation<TranslationSaveMutation, TranslationSaveMutationVariables>(TranslationSaveDocument);
};