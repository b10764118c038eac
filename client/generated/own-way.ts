import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A code that the office gave in person, and the password that it sets. */
export type OfficeCodeInput = {
  /** The six digits. Five wrong guesses end it. */
  code: string;
  /** As for `passwordChange`. */
  password: string;
  /** If given, it must equal the password. */
  passwordConfirmation?: string | null | undefined;
};

export type OfficeCodeRedeemMutationVariables = Exact<{
  input: OfficeCodeInput;
}>;


export type OfficeCodeRedeemMutation = { officeCodeRedeem: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const OfficeCodeRedeemDocument = /*#__PURE__*/ gql`
    mutation OfficeCodeRedeem($input: OfficeCodeInput!) {
  officeCodeRedeem(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOfficeCodeRedeemMutation() {
  return Urql.useMutation<OfficeCodeRedeemMutation, OfficeCodeRedeemMutationVariables>(OfficeCodeRedeemDocument);
};