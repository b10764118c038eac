import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Who or what cancelled an order. */
export type OrderCancelReason =
  | 'buyer'
  | 'paymentFailed'
  | 'refunded'
  | 'soldOut'
  | 'staff'
  | 'unclaimed';

/** How an order reaches its buyer. */
export type OrderDelivery =
  | 'pickup'
  | 'shipping';

/** How an order's money stands. `processing` is a slow bank payment. */
export type OrderPayment =
  | 'disputed'
  | 'paid'
  | 'partlyRefunded'
  | 'processing'
  | 'refunded'
  | 'refunding'
  | 'unpaid';

/** Being paid online, placed, ready to pick up, handed over or shipped, cancelled, or a checkout that was never paid. */
export type OrderStatus =
  | 'abandoned'
  | 'cancelled'
  | 'checkout'
  | 'completed'
  | 'open'
  | 'ready';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type BuyersOrderFragment = { id: string, token: string, number: number, createdAt: string, status: OrderStatus, payment: OrderPayment, paysOnline: boolean, cancelReason: OrderCancelReason | null, hasRefundFailed: boolean, canWithdraw: boolean, firstName: string, delivery: OrderDelivery, tracking: string | null, heldUntil: string | null, subtotalCents: number, shippingCents: number, taxPercent: string, taxCents: number, totalCents: number, refundedCents: number, address: { street: string, city: string, region: string, postalCode: string } | null, lines: Array<{ id: string, name: string, quantity: number, unitCents: number, restocked: number }> };

export type OrderByLinkQueryVariables = Exact<{
  token: string;
}>;


export type OrderByLinkQuery = { order: { id: string, token: string, number: number, createdAt: string, status: OrderStatus, payment: OrderPayment, paysOnline: boolean, cancelReason: OrderCancelReason | null, hasRefundFailed: boolean, canWithdraw: boolean, firstName: string, delivery: OrderDelivery, tracking: string | null, heldUntil: string | null, subtotalCents: number, shippingCents: number, taxPercent: string, taxCents: number, totalCents: number, refundedCents: number, address: { street: string, city: string, region: string, postalCode: string } | null, lines: Array<{ id: string, name: string, quantity: number, unitCents: number, restocked: number }> } | null, store: { howToPickUp: string } };

export type OwnOrdersQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type OwnOrdersQuery = { viewer: { id: string, orders: { nodes: Array<{ id: string, token: string, number: number, createdAt: string, status: OrderStatus, payment: OrderPayment, delivery: OrderDelivery, totalCents: number, lines: Array<{ id: string, name: string, quantity: number }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } };

export type OrderWithdrawMutationVariables = Exact<{
  token: string;
}>;


export type OrderWithdrawMutation = { orderWithdraw: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const BuyersOrderFragmentDoc = /*#__PURE__*/ gql`
    fragment BuyersOrder on Order {
  id
  token
  number
  createdAt
  status
  payment
  paysOnline
  cancelReason
  hasRefundFailed
  canWithdraw
  firstName
  delivery
  address {
    street
    city
    region
    postalCode
  }
  tracking
  heldUntil
  subtotalCents
  shippingCents
  taxPercent
  taxCents
  totalCents
  refundedCents
  lines {
    id
    name
    quantity
    unitCents
    restocked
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
export const OrderByLinkDocument = /*#__PURE__*/ gql`
    query OrderByLink($token: String!) {
  order(token: $token) {
    ...BuyersOrder
  }
  store {
    howToPickUp
  }
}
    ${BuyersOrderFragmentDoc}`;

export function useOrderByLinkQuery(options: Omit<Urql.UseQueryArgs<OrderByLinkQueryVariables>, 'query'>) {
  return Urql.useQuery<OrderByLinkQuery, OrderByLinkQueryVariables>({ query: OrderByLinkDocument, ...options });
};
export const OwnOrdersDocument = /*#__PURE__*/ gql`
    query OwnOrders($first: Int!, $after: String, $before: String) {
  viewer {
    id
    orders(first: $first, after: $after, before: $before) {
      nodes {
        id
        token
        number
        createdAt
        status
        payment
        delivery
        totalCents
        lines {
          id
          name
          quantity
        }
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useOwnOrdersQuery(options: Omit<Urql.UseQueryArgs<OwnOrdersQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnOrdersQuery, OwnOrdersQueryVariables>({ query: OwnOrdersDocument, ...options });
};
export const OrderWithdrawDocument = /*#__PURE__*/ gql`
    mutation OrderWithdraw($token: String!) {
  orderWithdraw(token: $token) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOrderWithdrawMutation() {
  return Urql.useMutation<OrderWithdrawMutation, OrderWithdrawMutationVariables>(OrderWithdrawDocument);
};