import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A product's details. Omitted means unchanged. */
export type ProductInput = {
  /** More about it. */
  description?: TranslationInput | null | undefined;
  /** Whether sales tax is added. It is at first. */
  isTaxable?: boolean | null | undefined;
  /** What it is called. */
  name?: TranslationInput | null | undefined;
  /** Up to 6 from `productImageUpload`, the main one first. */
  pictureIds?: Array<string | number> | null | undefined;
  /** Omitted, a new product is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** From 1 to 40, in order. Any left out is deleted. */
  variants?: Array<ProductVariantInput> | null | undefined;
};

/** One variant of a product. */
export type ProductVariantInput = {
  /** Omit it for a new variant. */
  id?: string | number | null | undefined;
  /** Needed when the product has several. */
  name?: TranslationInput | null | undefined;
  /** The price of one, up to $10,000. It is needed. */
  priceCents?: number | null | undefined;
  /** How many can be sold. Omitted is unchanged; null is not counted. */
  stock?: number | null | undefined;
  /** The stock that the editor saw. With it only the difference is applied, so no sale is forgotten. */
  stockSeen?: number | null | undefined;
};

/** Whether guests see it: not, later, or now. */
export type PublishStatus =
  | 'draft'
  | 'published'
  | 'scheduled';

/** When guests begin to see something. */
export type PublishingInput = {
  /** The day, in the church's time zone. */
  day?: string | null | undefined;
  /** `scheduled` needs a day and a time. */
  status: PublishStatus;
  /** The time on the church's wall clock, such as `18:00` or `6 PM`. */
  time?: string | null | undefined;
};

/** The store's settings. Omitted means unchanged. */
export type StoreSettingsInput = {
  /** Whether an order can be paid for when it is picked up. */
  allowsPayingAtPickup?: boolean | null | undefined;
  /** Whether sales tax is added to shipping. */
  isShippingTaxed?: boolean | null | undefined;
  /** For how many days, from 1 to 60, an unpaid order keeps its items. */
  pickupDays?: number | null | undefined;
  /** Where and when to pick up. */
  pickupInstructions?: TranslationInput | null | undefined;
  /** The flat rate for an order. Null turns shipping off. */
  shippingCents?: number | null | undefined;
  /** From 0 to 25 with up to three decimals, such as `8.375`. */
  taxPercent?: string | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type EditableProductFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, isTaxable: boolean, name: { en: string, es: string }, description: { en: string, es: string }, pictures: Array<{ id: string, url: string, srcSet: string, width: number, height: number, color: string }>, variants: Array<{ id: string, priceCents: number, stock: number | null, setAside: number, name: { en: string, es: string } }> };

export type AdminProductsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminProductsQuery = { adminProducts: { totalCount: number, nodes: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, isTaxable: boolean, name: { en: string, es: string }, description: { en: string, es: string }, pictures: Array<{ id: string, url: string, srcSet: string, width: number, height: number, color: string }>, variants: Array<{ id: string, priceCents: number, stock: number | null, setAside: number, name: { en: string, es: string } }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminProductQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminProductQuery = { adminProduct: { id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, isTaxable: boolean, name: { en: string, es: string }, description: { en: string, es: string }, pictures: Array<{ id: string, url: string, srcSet: string, width: number, height: number, color: string }>, variants: Array<{ id: string, priceCents: number, stock: number | null, setAside: number, name: { en: string, es: string } }> } | null };

export type StoreSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type StoreSettingsQuery = { store: { version: number, taxPercent: string, shippingCents: number | null, isShippingTaxed: boolean, allowsPayingAtPickup: boolean, pickupDays: number, canPayOnline: boolean, pickupInstructions: { en: string, es: string } } };

export type StoreUpdateMutationVariables = Exact<{
  input: StoreSettingsInput;
  version?: number | null | undefined;
}>;


export type StoreUpdateMutation = { storeUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProductImageUploadMutationVariables = Exact<{
  file: File;
}>;


export type ProductImageUploadMutation = { productImageUpload: { image: { id: string, url: string, srcSet: string, width: number, height: number, color: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProductCreateMutationVariables = Exact<{
  input: ProductInput;
}>;


export type ProductCreateMutation = { productCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProductUpdateMutationVariables = Exact<{
  id: string | number;
  input: ProductInput;
  version?: number | null | undefined;
}>;


export type ProductUpdateMutation = { productUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProductDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type ProductDeleteMutation = { productDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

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
export const EditableProductFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableProduct on AdminProduct {
  id
  version
  status
  publishAt
  isSample
  isTaxable
  name {
    en
    es
  }
  description {
    en
    es
  }
  pictures {
    id
    ...Picture
  }
  variants {
    id
    name {
      en
      es
    }
    priceCents
    stock
    setAside
  }
}
    ${PictureFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminProductsDocument = /*#__PURE__*/ gql`
    query AdminProducts($search: String, $after: String, $before: String) {
  adminProducts(search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      ...EditableProduct
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EditableProductFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminProductsQuery(options?: Omit<Urql.UseQueryArgs<AdminProductsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminProductsQuery, AdminProductsQueryVariables>({ query: AdminProductsDocument, ...options });
};
export const AdminProductDocument = /*#__PURE__*/ gql`
    query AdminProduct($id: ID!) {
  adminProduct(id: $id) {
    ...EditableProduct
  }
}
    ${EditableProductFragmentDoc}`;

export function useAdminProductQuery(options: Omit<Urql.UseQueryArgs<AdminProductQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminProductQuery, AdminProductQueryVariables>({ query: AdminProductDocument, ...options });
};
export const StoreSettingsDocument = /*#__PURE__*/ gql`
    query StoreSettings {
  store {
    version
    taxPercent
    shippingCents
    isShippingTaxed
    allowsPayingAtPickup
    pickupDays
    canPayOnline
    pickupInstructions {
      en
      es
    }
  }
}
    `;

export function useStoreSettingsQuery(options?: Omit<Urql.UseQueryArgs<StoreSettingsQueryVariables>, 'query'>) {
  return Urql.useQuery<StoreSettingsQuery, StoreSettingsQueryVariables>({ query: StoreSettingsDocument, ...options });
};
export const StoreUpdateDocument = /*#__PURE__*/ gql`
    mutation StoreUpdate($input: StoreSettingsInput!, $version: Int) {
  storeUpdate(input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStoreUpdateMutation() {
  return Urql.useMutation<StoreUpdateMutation, StoreUpdateMutationVariables>(StoreUpdateDocument);
};
export const ProductImageUploadDocument = /*#__PURE__*/ gql`
    mutation ProductImageUpload($file: Upload!) {
  productImageUpload(file: $file) {
    image {
      id
      ...Picture
    }
    userErrors {
      ...Problem
    }
  }
}
    ${PictureFragmentDoc}
${ProblemFragmentDoc}`;

export function useProductImageUploadMutation() {
  return Urql.useMutation<ProductImageUploadMutation, ProductImageUploadMutationVariables>(ProductImageUploadDocument);
};
export const ProductCreateDocument = /*#__PURE__*/ gql`
    mutation ProductCreate($input: ProductInput!) {
  productCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useProductCreateMutation() {
  return Urql.useMutation<ProductCreateMutation, ProductCreateMutationVariables>(ProductCreateDocument);
};
export const ProductUpdateDocument = /*#__PURE__*/ gql`
    mutation ProductUpdate($id: ID!, $input: ProductInput!, $version: Int) {
  productUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useProductUpdateMutation() {
  return Urql.useMutation<ProductUpdateMutation, ProductUpdateMutationVariables>(ProductUpdateDocument);
};
export const ProductDeleteDocument = /*#__PURE__*/ gql`
    mutation ProductDelete($id: ID!) {
  productDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useProductDeleteMutation() {
  return Urql.useMutation<ProductDeleteMutation, ProductDeleteMutationVariables>(ProductDeleteDocument);
};