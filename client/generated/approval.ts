import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type WelcomeCodeRedeemMutationVariables = Exact<{
  code: string;
}>;


export type WelcomeCodeRedeemMutation = { welcomeCodeRedeem: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const WelcomeCodeRedeemDocument = /*#__PURE__*/ gql`
    mutation WelcomeCodeRedeem($code: String!) {
  welcomeCodeRedeem(code: $code) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useWelcomeCodeRedeemMutation() {
  return Urql.useMutation<WelcomeCodeRedeemMutation, WelcomeCodeRedeemMutationVariables>(WelcomeCodeRedeemDocument);
};