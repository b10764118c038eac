import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type CheckoutQueryVariables = Exact<{
  token: string;
}>;


export type CheckoutQuery = { checkout: { heldUntil: string | null, dueCents: number, canPayOnline: boolean, canPayInPerson: boolean } | null };

export type CheckoutContinueMutationVariables = Exact<{
  token: string;
  paysOnline: boolean;
}>;


export type CheckoutContinueMutation = { checkoutContinue: { checkoutUrl: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const CheckoutDocument = /*#__PURE__*/ gql`
    query Checkout($token: String!) {
  checkout(token: $token) {
    heldUntil
    dueCents
    canPayOnline
    canPayInPerson
  }
}
    `;

export function useCheckoutQuery(options: Omit<Urql.UseQueryArgs<CheckoutQueryVariables>, 'query'>) {
  return Urql.useQuery<CheckoutQuery, CheckoutQueryVariables>({ query: CheckoutDocument, ...options });
};
export const CheckoutContinueDocument = /*#__PURE__*/ gql`
    mutation CheckoutContinue($token: String!, $paysOnline: Boolean!) {
  checkoutContinue(token: $token, paysOnline: $paysOnline) {
    checkoutUrl
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCheckoutContinueMutation() {
  return Urql.useMutation<CheckoutContinueMutation, CheckoutContinueMutationVariables>(CheckoutContinueDocument);
};