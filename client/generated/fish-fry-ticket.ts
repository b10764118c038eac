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

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

export type FishFryTicketQueryVariables = Exact<{
  token: string;
}>;


export type FishFryTicketQuery = { fishFryTicket: { canCancel: boolean, path: string, order: { id: string, number: number, status: FishFryOrderStatus, source: FishFryOrderSource, name: string, totalCents: number, pickupTime: string | null, message: string | null, pickedUpAt: string | null, money: FishFryMoneyState, refundedCents: number, lines: Array<{ name: string, quantity: number, priceCents: number }> }, date: { id: string, day: string, place: string, note: string, isCancelled: boolean, event: { title: string, slug: string } } } | null };

export type FishFryTicketCancelMutationVariables = Exact<{
  token: string;
}>;


export type FishFryTicketCancelMutation = { fishFryTicketCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string> }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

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