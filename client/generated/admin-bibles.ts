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

export type AdminBiblesQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminBiblesQuery = { bibleTranslations: Array<{ name: string, language: Language, verseCount: number, id: string }>, missingBibles: Array<{ code: string, name: string }> };

export type BibleInstallMutationVariables = Exact<{
  code: string;
}>;


export type BibleInstallMutation = { bibleInstall: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type BibleUploadMutationVariables = Exact<{
  file: File;
}>;


export type BibleUploadMutation = { bibleUpload: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type BibleRemoveMutationVariables = Exact<{
  code: string;
}>;


export type BibleRemoveMutation = { bibleRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminBiblesDocument = /*#__PURE__*/ gql`
    query AdminBibles {
  bibleTranslations {
    id: code
    name
    language
    verseCount
  }
  missingBibles {
    code
    name
  }
}
    `;

export function useAdminBiblesQuery(options?: Omit<Urql.UseQueryArgs<AdminBiblesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminBiblesQuery, AdminBiblesQueryVariables>({ query: AdminBiblesDocument, ...options });
};
export const BibleInstallDocument = /*#__PURE__*/ gql`
    mutation BibleInstall($code: String!) {
  bibleInstall(translation: $code) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useBibleInstallMutation() {
  return Urql.useMutation<BibleInstallMutation, BibleInstallMutationVariables>(BibleInstallDocument);
};
export const BibleUploadDocument = /*#__PURE__*/ gql`
    mutation BibleUpload($file: Upload!) {
  bibleUpload(file: $file) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useBibleUploadMutation() {
  return Urql.useMutation<BibleUploadMutation, BibleUploadMutationVariables>(BibleUploadDocument);
};
export const BibleRemoveDocument = /*#__PURE__*/ gql`
    mutation BibleRemove($code: String!) {
  bibleRemove(translation: $code) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useBibleRemoveMutation() {
  return Urql.useMutation<BibleRemoveMutation, BibleRemoveMutationVariables>(BibleRemoveDocument);
};