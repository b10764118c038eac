import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A code from an authenticator app, or a passkey. */
export type SecondFactorKind =
  | 'app'
  | 'passkey';

export type SecondFactorKindsQueryVariables = Exact<{ [key: string]: never; }>;


export type SecondFactorKindsQuery = { secondFactorKinds: Array<SecondFactorKind> };

export type SecondFactorVerifyMutationVariables = Exact<{
  code?: string | null | undefined;
  passkey?: Record<string, unknown> | null | undefined;
}>;


export type SecondFactorVerifyMutation = { secondFactorVerify: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const SecondFactorKindsDocument = /*#__PURE__*/ gql`
    query SecondFactorKinds {
  secondFactorKinds
}
    `;

export function useSecondFactorKindsQuery(options?: Omit<Urql.UseQueryArgs<SecondFactorKindsQueryVariables>, 'query'>) {
  return Urql.useQuery<SecondFactorKindsQuery, SecondFactorKindsQueryVariables>({ query: SecondFactorKindsDocument, ...options });
};
export const SecondFactorVerifyDocument = /*#__PURE__*/ gql`
    mutation SecondFactorVerify($code: String, $passkey: JSONObject) {
  secondFactorVerify(code: $code, passkey: $passkey) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSecondFactorVerifyMutation() {
  return Urql.useMutation<SecondFactorVerifyMutation, SecondFactorVerifyMutationVariables>(SecondFactorVerifyDocument);
};