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

/** A fund's details. Omitted means unchanged. */
export type FundInput = {
  /** What it pays for. */
  description?: TranslationInput | null | undefined;
  /** A new fund needs one. */
  name?: TranslationInput | null | undefined;
  /** A new fund is open. */
  status?: FundStatus | null | undefined;
};

/** Offered to donors, used only by the treasurer, or kept only for its history. */
export type FundStatus =
  | 'closed'
  | 'office'
  | 'open';

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EditedFundFragment = { id: string, version: number, status: FundStatus, name: { en: string, es: string }, description: { en: string, es: string } };

export type AdminFundsQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminFundsQuery = { adminFunds: Array<{ id: string, version: number, status: FundStatus, name: { en: string, es: string }, description: { en: string, es: string } }> };

export type FundCreateMutationVariables = Exact<{
  input: FundInput;
}>;


export type FundCreateMutation = { fundCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FundUpdateMutationVariables = Exact<{
  id: string | number;
  input: FundInput;
  version?: number | null | undefined;
}>;


export type FundUpdateMutation = { fundUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FundMoveMutationVariables = Exact<{
  id: string | number;
  position: number;
}>;


export type FundMoveMutation = { fundMove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string> }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

export const EditedFundFragmentDoc = /*#__PURE__*/ gql`
    fragment EditedFund on AdminFund {
  id
  version
  status
  name {
    en
    es
  }
  description {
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
export const AdminFundsDocument = /*#__PURE__*/ gql`
    query AdminFunds {
  adminFunds {
    ...EditedFund
  }
}
    ${EditedFundFragmentDoc}`;

export function useAdminFundsQuery(options?: Omit<Urql.UseQueryArgs<AdminFundsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminFundsQuery, AdminFundsQueryVariables>({ query: AdminFundsDocument, ...options });
};
export const FundCreateDocument = /*#__PURE__*/ gql`
    mutation FundCreate($input: FundInput!) {
  fundCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFundCreateMutation() {
  return Urql.useMutation<FundCreateMutation, FundCreateMutationVariables>(FundCreateDocument);
};
export const FundUpdateDocument = /*#__PURE__*/ gql`
    mutation FundUpdate($id: ID!, $input: FundInput!, $version: Int) {
  fundUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFundUpdateMutation() {
  return Urql.useMutation<FundUpdateMutation, FundUpdateMutationVariables>(FundUpdateDocument);
};
export const FundMoveDocument = /*#__PURE__*/ gql`
    mutation FundMove($id: ID!, $position: Int!) {
  fundMove(id: $id, position: $position) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFundMoveMutation() {
  return Urql.useMutation<FundMoveMutation, FundMoveMutationVariables>(FundMoveDocument);
};