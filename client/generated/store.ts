import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ShownProductFragment = { id: string, name: string, description: string, isSample: boolean, pictures: Array<{ url: string, srcSet: string, width: number, height: number, color: string }>, variants: Array<{ id: string, name: string, priceCents: number, stock: number | null }> };

export type StoreTermsFragment = { shippingCents: number | null, taxPercent: string, howToPickUp: string, pickupDays: number, allowsPayingAtPickup: boolean, canPayOnline: boolean };

export type StorePageQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type StorePageQuery = { products: { nodes: Array<{ id: string, name: string, description: string, isSample: boolean, pictures: Array<{ url: string, srcSet: string, width: number, height: number, color: string }>, variants: Array<{ id: string, name: string, priceCents: number, stock: number | null }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } }, store: { shippingCents: number | null, taxPercent: string, howToPickUp: string, pickupDays: number, allowsPayingAtPickup: boolean, canPayOnline: boolean } };

export type ProductPageQueryVariables = Exact<{
  id: string | number;
}>;


export type ProductPageQuery = { product: { id: string, name: string, description: string, isSample: boolean, pictures: Array<{ url: string, srcSet: string, width: number, height: number, color: string }>, variants: Array<{ id: string, name: string, priceCents: number, stock: number | null }> } | null, store: { shippingCents: number | null, taxPercent: string, howToPickUp: string, pickupDays: number, allowsPayingAtPickup: boolean, canPayOnline: boolean } };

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
export const ShownProductFragmentDoc = /*#__PURE__*/ gql`
    fragment ShownProduct on Product {
  id
  name
  description
  isSample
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
    ${PictureFragmentDoc}`;
export const StoreTermsFragmentDoc = /*#__PURE__*/ gql`
    fragment StoreTerms on Store {
  shippingCents
  taxPercent
  howToPickUp
  pickupDays
  allowsPayingAtPickup
  canPayOnline
}
    `;
export const StorePageDocument = /*#__PURE__*/ gql`
    query StorePage($after: String, $before: String) {
  products(first: 24, after: $after, before: $before) {
    nodes {
      ...ShownProduct
    }
    pageInfo {
      ...Edges
    }
  }
  store {
    ...StoreTerms
  }
}
    ${ShownProductFragmentDoc}
${EdgesFragmentDoc}
${StoreTermsFragmentDoc}`;

export function useStorePageQuery(options?: Omit<Urql.UseQueryArgs<StorePageQueryVariables>, 'query'>) {
  return Urql.useQuery<StorePageQuery, StorePageQueryVariables>({ query: StorePageDocument, ...options });
};
export const ProductPageDocument = /*#__PURE__*/ gql`
    query ProductPage($id: ID!) {
  product(id: $id) {
    ...ShownProduct
  }
  store {
    ...StoreTerms
  }
}
    ${ShownProductFragmentDoc}
${StoreTermsFragmentDoc}`;

export function useProductPageQuery(options: Omit<Urql.UseQueryArgs<ProductPageQueryVariables>, 'query'>) {
  return Urql.useQuery<ProductPageQuery, ProductPageQueryVariables>({ query: ProductPageDocument, ...options });
};