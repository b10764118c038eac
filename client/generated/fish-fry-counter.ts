import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** How many of one item. */
export type FishFryLineInput = {
  /** An item of the menu. */
  itemId: string | number;
  /** Zero leaves it out. */
  quantity: number;
};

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

/** A sale for cash at the counter. */
export type FishFryWalkUpInput = {
  /** The total that the buyer saw. The order is refused if it has changed. */
  expectedCents?: number | null | undefined;
  /** What is ordered. */
  lines: Array<FishFryLineInput>;
  /** A long random text. The same order sent again with it is made once. */
  requestKey?: string | null | undefined;
};

export type CounterOrderFragment = { id: string, number: number, status: FishFryOrderStatus, source: FishFryOrderSource, name: string, totalCents: number, pickupTime: string | null, message: string | null, pickedUpAt: string | null, money: FishFryMoneyState, refundedCents: number, lines: Array<{ name: string, quantity: number, priceCents: number }> };

export type CounterFragment = { cashCents: number, date: { day: string, event: { title: string } }, items: Array<{ id: string, name: string, description: string, priceCents: number, isPlate: boolean, left: number | null }>, orders: Array<{ id: string, number: number, status: FishFryOrderStatus, source: FishFryOrderSource, name: string, totalCents: number, pickupTime: string | null, message: string | null, pickedUpAt: string | null, money: FishFryMoneyState, refundedCents: number, lines: Array<{ name: string, quantity: number, priceCents: number }> }>, kitchen: Array<{ name: string, sold: number, waiting: number, left: number | null }>, batches: Array<{ time: string | null, lines: Array<{ name: string, quantity: number }> }> };

export type FishFryCounterQueryVariables = Exact<{
  token: string;
}>;


export type FishFryCounterQuery = { fishFryCounter: { cashCents: number, date: { day: string, event: { title: string } }, items: Array<{ id: string, name: string, description: string, priceCents: number, isPlate: boolean, left: number | null }>, orders: Array<{ id: string, number: number, status: FishFryOrderStatus, source: FishFryOrderSource, name: string, totalCents: number, pickupTime: string | null, message: string | null, pickedUpAt: string | null, money: FishFryMoneyState, refundedCents: number, lines: Array<{ name: string, quantity: number, priceCents: number }> }>, kitchen: Array<{ name: string, sold: number, waiting: number, left: number | null }>, batches: Array<{ time: string | null, lines: Array<{ name: string, quantity: number }> }> } | null };

export type FishFryHandOverMutationVariables = Exact<{
  token: string;
  id: string | number;
}>;


export type FishFryHandOverMutation = { fishFryHandOver: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryHandOverUndoMutationVariables = Exact<{
  token: string;
  id: string | number;
}>;


export type FishFryHandOverUndoMutation = { fishFryHandOverUndo: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FishFryWalkUpSellMutationVariables = Exact<{
  token: string;
  input: FishFryWalkUpInput;
}>;


export type FishFryWalkUpSellMutation = { fishFryWalkUpSell: { order: { number: number, totalCents: number } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const CounterOrderFragmentDoc = /*#__PURE__*/ gql`
    fragment CounterOrder on FishFryOrder {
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
    `;
export const CounterFragmentDoc = /*#__PURE__*/ gql`
    fragment Counter on FishFryCounter {
  cashCents
  date {
    day
    event {
      title
    }
  }
  items {
    id
    name
    description
    priceCents
    isPlate
    left
  }
  orders {
    ...CounterOrder
  }
  kitchen {
    name
    sold
    waiting
    left
  }
  batches {
    time
    lines {
      name
      quantity
    }
  }
}
    ${CounterOrderFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const FishFryCounterDocument = /*#__PURE__*/ gql`
    query FishFryCounter($token: String!) {
  fishFryCounter(token: $token) {
    ...Counter
  }
}
    ${CounterFragmentDoc}`;

export function useFishFryCounterQuery(options: Omit<Urql.UseQueryArgs<FishFryCounterQueryVariables>, 'query'>) {
  return Urql.useQuery<FishFryCounterQuery, FishFryCounterQueryVariables>({ query: FishFryCounterDocument, ...options });
};
export const FishFryHandOverDocument = /*#__PURE__*/ gql`
    mutation FishFryHandOver($token: String!, $id: ID!) {
  fishFryHandOver(token: $token, id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryHandOverMutation() {
  return Urql.useMutation<FishFryHandOverMutation, FishFryHandOverMutationVariables>(FishFryHandOverDocument);
};
export const FishFryHandOverUndoDocument = /*#__PURE__*/ gql`
    mutation FishFryHandOverUndo($token: String!, $id: ID!) {
  fishFryHandOverUndo(token: $token, id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryHandOverUndoMutation() {
  return Urql.useMutation<FishFryHandOverUndoMutation, FishFryHandOverUndoMutationVariables>(FishFryHandOverUndoDocument);
};
export const FishFryWalkUpSellDocument = /*#__PURE__*/ gql`
    mutation FishFryWalkUpSell($token: String!, $input: FishFryWalkUpInput!) {
  fishFryWalkUpSell(token: $token, input: $input) {
    order {
      number
      totalCents
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryWalkUpSellMutation() {
  return Urql.useMutation<FishFryWalkUpSellMutation, FishFryWalkUpSellMutationVariables>(FishFryWalkUpSellDocument);
};