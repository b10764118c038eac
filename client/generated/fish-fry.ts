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

/** A pre-order. `message` is a note for the kitchen. */
export type FishFryOrderInput = {
  /** This or `phone` is needed. */
  email?: string | null | undefined;
  /** The total that the buyer saw. The order is refused if it has changed. */
  expectedCents?: number | null | undefined;
  /** Given names. */
  firstName: string;
  /** A trusted relative orders for this person. The name and addresses then come from their record. */
  forPersonId?: string | number | null | undefined;
  /** Family names. */
  lastName: string;
  /** What is ordered, up to 60 items. */
  lines: Array<FishFryLineInput>;
  /** Anything that they want to say, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** False pays in cash at pickup. */
  paysOnline?: boolean;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** One of the menu's pickup times, if it has any. */
  pickupTime?: string | null | undefined;
  /** A long random text. The same order sent again with it is made once. */
  requestKey?: string | null | undefined;
  /** The person ticked the box that agrees to church news by text. */
  wantsTexts?: boolean;
  /** Leave it out. A form that fills it in is held as spam. */
  website?: string | null | undefined;
};

export type OfferFragment = { id: string, isOpen: boolean, closesAt: string, takesOnline: boolean, takesCash: boolean, items: Array<{ id: string, name: string, description: string, priceCents: number, isPlate: boolean, left: number | null }>, pickups: Array<{ time: string, platesLeft: number | null, isPast: boolean }> };

export type FishFryMenuQueryVariables = Exact<{
  dateId: string | number;
}>;


export type FishFryMenuQuery = { fishFryMenu: { id: string, isOpen: boolean, closesAt: string, takesOnline: boolean, takesCash: boolean, items: Array<{ id: string, name: string, description: string, priceCents: number, isPlate: boolean, left: number | null }>, pickups: Array<{ time: string, platesLeft: number | null, isPast: boolean }> } | null };

export type OwnFishFryTicketsQueryVariables = Exact<{
  forPersonId?: string | number | null | undefined;
}>;


export type OwnFishFryTicketsQuery = { viewer: { id: string, fishFryTickets: Array<{ path: string, order: { number: number }, date: { id: string } }> } };

export type FishFryOrderPlaceMutationVariables = Exact<{
  dateId: string | number;
  input: FishFryOrderInput;
}>;


export type FishFryOrderPlaceMutation = { fishFryOrderPlace: { checkoutUrl: string | null, ticket: { path: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const OfferFragmentDoc = /*#__PURE__*/ gql`
    fragment Offer on FishFryMenu {
  id
  isOpen
  closesAt
  takesOnline
  takesCash
  items {
    id
    name
    description
    priceCents
    isPlate
    left
  }
  pickups {
    time
    platesLeft
    isPast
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
export const FishFryMenuDocument = /*#__PURE__*/ gql`
    query FishFryMenu($dateId: ID!) {
  fishFryMenu(dateId: $dateId) {
    ...Offer
  }
}
    ${OfferFragmentDoc}`;

export function useFishFryMenuQuery(options: Omit<Urql.UseQueryArgs<FishFryMenuQueryVariables>, 'query'>) {
  return Urql.useQuery<FishFryMenuQuery, FishFryMenuQueryVariables>({ query: FishFryMenuDocument, ...options });
};
export const OwnFishFryTicketsDocument = /*#__PURE__*/ gql`
    query OwnFishFryTickets($forPersonId: ID) {
  viewer {
    id
    fishFryTickets(forPersonId: $forPersonId) {
      path
      order {
        number
      }
      date {
        id
      }
    }
  }
}
    `;

export function useOwnFishFryTicketsQuery(options?: Omit<Urql.UseQueryArgs<OwnFishFryTicketsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnFishFryTicketsQuery, OwnFishFryTicketsQueryVariables>({ query: OwnFishFryTicketsDocument, ...options });
};
export const FishFryOrderPlaceDocument = /*#__PURE__*/ gql`
    mutation FishFryOrderPlace($dateId: ID!, $input: FishFryOrderInput!) {
  fishFryOrderPlace(dateId: $dateId, input: $input) {
    checkoutUrl
    ticket {
      path
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFishFryOrderPlaceMutation() {
  return Urql.useMutation<FishFryOrderPlaceMutation, FishFryOrderPlaceMutationVariables>(FishFryOrderPlaceDocument);
};