import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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