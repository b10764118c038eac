import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** One line of a cart. */
export type CartItemInput = {
  /** From 1 to 99. */
  quantity: number;
  /** What to buy. */
  variantId: string | number;
};

/** A sale in person, or an order that was phoned in. */
export type CounterSaleInput = {
  /** Where the receipt goes. */
  email?: string | null | undefined;
  /** False sets the items aside for pickup, which needs a name. */
  isHandedOver?: boolean;
  /** Up to 50 lines. */
  items: Array<CartItemInput>;
  /** The buyer's language. Omitted, the request's. */
  language?: Language | null | undefined;
  /** The buyer's name. */
  name?: string | null | undefined;
  /** Gets a text when there is no email. */
  phone?: string | null | undefined;
  /** From 16 to 100 random characters. Sending the same key again returns the first order. */
  requestKey: string;
  /** How it was paid. Null is to be paid at pickup. */
  tender?: OrderTender | null | undefined;
  /** The total that was shown. The order is refused if it would now come to another. */
  totalCents?: number | null | undefined;
};

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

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

/** Money to return, items to put back in stock, or both. */
export type OrderRefundInput = {
  /** Returned through Stripe, or by hand if it was paid in person. */
  cents?: number | null | undefined;
  /** What can be sold again. */
  restock?: Array<RestockInput> | null | undefined;
};

/** Being paid online, placed, ready to pick up, handed over or shipped, cancelled, or a checkout that was never paid. */
export type OrderStatus =
  | 'abandoned'
  | 'cancelled'
  | 'checkout'
  | 'completed'
  | 'open'
  | 'ready';

/** Something that happened to an order. */
export type OrderStepKind =
  | 'abandoned'
  | 'cancelled'
  | 'completed'
  | 'paid'
  | 'placed'
  | 'ready'
  | 'refundAsked'
  | 'refunded'
  | 'restocked';

/** How an order is paid in person. */
export type OrderTender =
  | 'cash'
  | 'check'
  | 'other'
  | 'zelle';

/** A list of orders. `waiting` need something from staff; `unfinished` are checkouts, which `all` leaves out. */
export type OrderView =
  | 'all'
  | 'cancelled'
  | 'completed'
  | 'unfinished'
  | 'unpaid'
  | 'waiting';

/** Items of an order that go back in stock. */
export type RestockInput = {
  /** The order's line. */
  lineId: string | number;
  /** How many. */
  quantity: number;
};

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type StaffOrderFragment = { id: string, number: number, version: number, createdAt: string, status: OrderStatus, payment: OrderPayment, paysOnline: boolean, tender: OrderTender | null, cancelReason: OrderCancelReason | null, firstName: string, lastName: string, email: string | null, phone: string | null, message: string | null, delivery: OrderDelivery, tracking: string | null, heldUntil: string | null, subtotalCents: number, shippingCents: number, taxPercent: string, taxCents: number, totalCents: number, refundedCents: number, refundableCents: number, hasRefundFailed: boolean, address: { street: string, city: string, region: string, postalCode: string } | null, lines: Array<{ id: string, name: string, quantity: number, unitCents: number, taxCents: number, restocked: number }>, steps: Array<{ at: string, kind: OrderStepKind, cents: number | null, by: string | null }> };

export type AdminOrdersQueryVariables = Exact<{
  view: OrderView;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminOrdersQuery = { adminOrders: { totalCount: number, nodes: Array<{ id: string, number: number, createdAt: string, status: OrderStatus, payment: OrderPayment, hasRefundFailed: boolean, delivery: OrderDelivery, firstName: string, lastName: string, totalCents: number, lines: Array<{ id: string, name: string, quantity: number }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminOrderQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminOrderQuery = { adminOrder: { id: string, number: number, version: number, createdAt: string, status: OrderStatus, payment: OrderPayment, paysOnline: boolean, tender: OrderTender | null, cancelReason: OrderCancelReason | null, firstName: string, lastName: string, email: string | null, phone: string | null, message: string | null, delivery: OrderDelivery, tracking: string | null, heldUntil: string | null, subtotalCents: number, shippingCents: number, taxPercent: string, taxCents: number, totalCents: number, refundedCents: number, refundableCents: number, hasRefundFailed: boolean, address: { street: string, city: string, region: string, postalCode: string } | null, lines: Array<{ id: string, name: string, quantity: number, unitCents: number, taxCents: number, restocked: number }>, steps: Array<{ at: string, kind: OrderStepKind, cents: number | null, by: string | null }> } | null };

export type StoreSalesQueryVariables = Exact<{
  from: string;
  to: string;
}>;


export type StoreSalesQuery = { storeSales: Array<{ tender: OrderTender | null, orders: number, subtotalCents: number, shippingCents: number, taxCents: number, totalCents: number, refundedCents: number }> };

export type CounterShelfQueryVariables = Exact<{
  search?: string | null | undefined;
}>;


export type CounterShelfQuery = { products: { nodes: Array<{ id: string, name: string, pictures: Array<{ url: string, srcSet: string, width: number, height: number, color: string }>, variants: Array<{ id: string, name: string, priceCents: number, stock: number | null }> }> } };

export type CounterSaleRecordMutationVariables = Exact<{
  input: CounterSaleInput;
}>;


export type CounterSaleRecordMutation = { counterSaleRecord: { order: { id: string, number: number, totalCents: number } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OrderMarkReadyMutationVariables = Exact<{
  id: string | number;
}>;


export type OrderMarkReadyMutation = { orderMarkReady: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OrderPaymentRecordMutationVariables = Exact<{
  id: string | number;
  tender: OrderTender;
}>;


export type OrderPaymentRecordMutation = { orderPaymentRecord: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OrderCompleteMutationVariables = Exact<{
  id: string | number;
  tender?: OrderTender | null | undefined;
  tracking?: string | null | undefined;
}>;


export type OrderCompleteMutation = { orderComplete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OrderCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type OrderCancelMutation = { orderCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OrderRefundMutationVariables = Exact<{
  id: string | number;
  input: OrderRefundInput;
  version?: number | null | undefined;
}>;


export type OrderRefundMutation = { orderRefund: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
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
export const StaffOrderFragmentDoc = /*#__PURE__*/ gql`
    fragment StaffOrder on Order {
  id
  number
  version
  createdAt
  status
  payment
  paysOnline
  tender
  cancelReason
  firstName
  lastName
  email
  phone
  message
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
  refundableCents
  hasRefundFailed
  lines {
    id
    name
    quantity
    unitCents
    taxCents
    restocked
  }
  steps {
    at
    kind
    cents
    by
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
export const AdminOrdersDocument = /*#__PURE__*/ gql`
    query AdminOrders($view: OrderView!, $search: String, $after: String, $before: String) {
  adminOrders(view: $view, search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      id
      number
      createdAt
      status
      payment
      hasRefundFailed
      delivery
      firstName
      lastName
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
    ${EdgesFragmentDoc}`;

export function useAdminOrdersQuery(options: Omit<Urql.UseQueryArgs<AdminOrdersQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminOrdersQuery, AdminOrdersQueryVariables>({ query: AdminOrdersDocument, ...options });
};
export const AdminOrderDocument = /*#__PURE__*/ gql`
    query AdminOrder($id: ID!) {
  adminOrder(id: $id) {
    ...StaffOrder
  }
}
    ${StaffOrderFragmentDoc}`;

export function useAdminOrderQuery(options: Omit<Urql.UseQueryArgs<AdminOrderQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminOrderQuery, AdminOrderQueryVariables>({ query: AdminOrderDocument, ...options });
};
export const StoreSalesDocument = /*#__PURE__*/ gql`
    query StoreSales($from: Day!, $to: Day!) {
  storeSales(from: $from, to: $to) {
    tender
    orders
    subtotalCents
    shippingCents
    taxCents
    totalCents
    refundedCents
  }
}
    `;

export function useStoreSalesQuery(options: Omit<Urql.UseQueryArgs<StoreSalesQueryVariables>, 'query'>) {
  return Urql.useQuery<StoreSalesQuery, StoreSalesQueryVariables>({ query: StoreSalesDocument, ...options });
};
export const CounterShelfDocument = /*#__PURE__*/ gql`
    query CounterShelf($search: String) {
  products(first: 100, search: $search) {
    nodes {
      id
      name
      pictures {
        ...Picture
      }
      variants {
        id
        name
        priceCents
        stock
      }
    }
  }
}
    ${PictureFragmentDoc}`;

export function useCounterShelfQuery(options?: Omit<Urql.UseQueryArgs<CounterShelfQueryVariables>, 'query'>) {
  return Urql.useQuery<CounterShelfQuery, CounterShelfQueryVariables>({ query: CounterShelfDocument, ...options });
};
export const CounterSaleRecordDocument = /*#__PURE__*/ gql`
    mutation CounterSaleRecord($input: CounterSaleInput!) {
  counterSaleRecord(input: $input) {
    order {
      id
      number
      totalCents
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCounterSaleRecordMutation() {
  return Urql.useMutation<CounterSaleRecordMutation, CounterSaleRecordMutationVariables>(CounterSaleRecordDocument);
};
export const OrderMarkReadyDocument = /*#__PURE__*/ gql`
    mutation OrderMarkReady($id: ID!) {
  orderMarkReady(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOrderMarkReadyMutation() {
  return Urql.useMutation<OrderMarkReadyMutation, OrderMarkReadyMutationVariables>(OrderMarkReadyDocument);
};
export const OrderPaymentRecordDocument = /*#__PURE__*/ gql`
    mutation OrderPaymentRecord($id: ID!, $tender: OrderTender!) {
  orderPaymentRecord(id: $id, tender: $tender) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOrderPaymentRecordMutation() {
  return Urql.useMutation<OrderPaymentRecordMutation, OrderPaymentRecordMutationVariables>(OrderPaymentRecordDocument);
};
export const OrderCompleteDocument = /*#__PURE__*/ gql`
    mutation OrderComplete($id: ID!, $tender: OrderTender, $tracking: String) {
  orderComplete(id: $id, tender: $tender, tracking: $tracking) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOrderCompleteMutation() {
  return Urql.useMutation<OrderCompleteMutation, OrderCompleteMutationVariables>(OrderCompleteDocument);
};
export const OrderCancelDocument = /*#__PURE__*/ gql`
    mutation OrderCancel($id: ID!) {
  orderCancel(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOrderCancelMutation() {
  return Urql.useMutation<OrderCancelMutation, OrderCancelMutationVariables>(OrderCancelDocument);
};
export const OrderRefundDocument = /*#__PURE__*/ gql`
    mutation OrderRefund($id: ID!, $input: OrderRefundInput!, $version: Int) {
  orderRefund(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOrderRefundMutation() {
  return Urql.useMutation<OrderRefundMutation, OrderRefundMutationVariables>(OrderRefundDocument);
};