import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Where an order's money is. */
export type FishFryMoneyState =
  | 'awaitingOnline'
  | 'cashDue'
  | 'cashToReturn'
  | 'disputed'
  | 'nothingDue'
  | 'paidCash'
  | 'paidOnline'
  | 'refundOwed'
  | 'refunded'
  | 'refunding';

/** Where an order was placed. */
export type FishFryOrderSource =
  | 'office'
  | 'site'
  | 'walkUp';

/** `held` waits for its online payment, and is `abandoned` if that never comes. */
export type FishFryOrderStatus =
  | 'abandoned'
  | 'cancelled'
  | 'confirmed'
  | 'held';

export type FishFryTicketQueryVariables = Exact<{
  token: string;
}>;


export type FishFryTicketQuery = { fishFryTicket: { canCancel: boolean, path: string, order: { id: string, number: number, status: FishFryOrderStatus, source: FishFryOrderSource, name: string, totalCents: number, pickupTime: string | null, message: string | null, pickedUpAt: string | null, money: FishFryMoneyState, refundedCents: number, lines: Array<{ name: string, quantity: number, priceCents: number }> }, date: { id: string, day: string, place: string, note: string, isCancelled: boolean, event: { title: string, slug: string } } } | null };

export type FishFryTicketCancelMutationVariables = Exact<{
  token: string;
}>;


export type FishFryTicketCancelMutation = { fishFryTicketCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const FishFryTicketDocument = /*#__PURE__*/ gql`
    query FishFryTicket($token: String!) {
  fishFryTicket(token: $token) {
    canCancel
    path
    order {
      id
      number
      status
      source
      name
      totalCents
      pickupTime
      message
      pickedUpAt
      money
      refundedCents
      lines {
        name
        quantity
        priceCents
      }
    }
    date {
      id
      day
      place
      note
      isCancelled
      event {
        title
        slug
      }
    }
  }
}
    `;

export function useFishFryTicketQuery(options: Omit<Urql.UseQueryArgs<FishFryTicketQueryVariables>, 'query'>) {
  return Urql.useQuery<FishFryTicketQuery, FishFryTicketQueryVariables>({ query: FishFryTicketDocument, ...options });
};
export const FishFryTicketCancelDocument = /*#__PURE__*/ gql`
    mutation FishFryTicketCancel($token: String!) {
  fishFryTicketCancel(token: $token) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryTicketCancelMutation() {
  return Urql.useMutation<FishFryTicketCancelMutation, FishFryTicketCancelMutationVariables>(FishFryTicketCancelDocument);
};