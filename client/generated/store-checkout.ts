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

/** How an order reaches its buyer. */
export type OrderDelivery =
  | 'pickup'
  | 'shipping';

/** An order from the store. The server sets its prices. */
export type OrderInput = {
  /** Where to ship it. */
  address?: ShippingAddressInput | null | undefined;
  /** Shipping needs an address, and payment online. */
  delivery: OrderDelivery;
  /** This or `phone` is needed. */
  email?: string | null | undefined;
  /** Given names. */
  firstName: string;
  /** A trusted relative orders for this person. The name and addresses then come from their record. */
  forPersonId?: string | number | null | undefined;
  /** Up to 50 lines. */
  items: Array<CartItemInput>;
  /** Family names. */
  lastName: string;
  /** Anything that they want to say, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** False to pay at pickup. */
  paysOnline: boolean;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** From 16 to 100 random characters. Sending the same key again returns the first order. */
  requestKey: string;
  /** The total that was shown. The order is refused if it would now come to another. */
  totalCents?: number | null | undefined;
  /** The person ticked the box that agrees to church news by text. */
  wantsTexts?: boolean;
  /** Leave it out. A form that fills it in is held as spam. */
  website?: string | null | undefined;
};

/** An address in the United States. */
export type ShippingAddressInput = {
  /** The city. */
  city: string;
  /** The ZIP code. */
  postalCode: string;
  /** The state's two letters. */
  region: string;
  /** With any apartment number. */
  street: string;
};

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type PricedCartQueryVariables = Exact<{
  items: Array<CartItemInput> | CartItemInput;
  delivery: OrderDelivery;
}>;


export type PricedCartQuery = { cart: { subtotalCents: number, shippingCents: number, taxCents: number, totalCents: number, goneIds: Array<string>, lines: Array<{ variantId: string, productId: string, name: string, quantity: number, unitCents: number, stock: number | null, picture: { url: string, srcSet: string, width: number, height: number, color: string } | null }> }, store: { shippingCents: number | null, taxPercent: string, howToPickUp: string, pickupDays: number, allowsPayingAtPickup: boolean, canPayOnline: boolean } };

export type OrderPlaceMutationVariables = Exact<{
  input: OrderInput;
}>;


export type OrderPlaceMutation = { orderPlace: { checkoutUrl: string | null, order: { token: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PricedCartDocument = /*#__PURE__*/ gql`
    query PricedCart($items: [CartItemInput!]!, $delivery: OrderDelivery!) {
  cart(items: $items, delivery: $delivery) {
    subtotalCents
    shippingCents
    taxCents
    totalCents
    goneIds
    lines {
      variantId
      productId
      name
      quantity
      unitCents
      stock
      picture {
        ...Picture
      }
    }
  }
  store {
    shippingCents
    taxPercent
    howToPickUp
    pickupDays
    allowsPayingAtPickup
    canPayOnline
  }
}
    ${PictureFragmentDoc}`;

export function usePricedCartQuery(options: Omit<Urql.UseQueryArgs<PricedCartQueryVariables>, 'query'>) {
  return Urql.useQuery<PricedCartQuery, PricedCartQueryVariables>({ query: PricedCartDocument, ...options });
};
export const OrderPlaceDocument = /*#__PURE__*/ gql`
    mutation OrderPlace($input: OrderInput!) {
  orderPlace(input: $input) {
    checkoutUrl
    order {
      token
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOrderPlaceMutation() {
  return Urql.useMutation<OrderPlaceMutation, OrderPlaceMutationVariables>(OrderPlaceDocument);
};