/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Whether 7/4 is July 4 or 7 April. */
export type DateOrder =
  | 'dayFirst'
  | 'monthFirst';

/** Why a file's dates are read in their order, or in none. */
export type DateOrderBasis =
  | 'assumed'
  | 'chosen'
  | 'conflict'
  | 'evidence'
  | 'unclear'
  | 'unneeded';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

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

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string> }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const SheetShapeFragmentDoc = /*#__PURE__*/ gql`
    fragment SheetShape on SheetLayout {
  sheets
  sheet
  encoding
  headingRow
  topRows {
    number
    cells
  }
  passedOver {
    number
    cells
  }
  columns {
    index
    heading
    field
    samples
  }
  dates {
    order
    basis
    example
  }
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