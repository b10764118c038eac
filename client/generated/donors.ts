import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A mailing address. */
export type DonorAddressInput = {
  /** The city. */
  city?: string | null | undefined;
  /** The ZIP code. */
  postalCode?: string | null | undefined;
  /** The state. */
  region?: string | null | undefined;
  /** With any apartment. */
  street?: string | null | undefined;
};

/** Someone who gave and is not in the directory yet. */
export type DonorInput = {
  /** The city. */
  city?: string | null | undefined;
  /** For their statement. */
  email?: string | null | undefined;
  /** Given names, or a business's name. */
  firstName: string;
  /** True for a business or foundation, whose name stays as written. */
  isOrganization?: boolean | null | undefined;
  /** Of their statement. Omitted, the request's. */
  language?: Language | null | undefined;
  /** Family names. */
  lastName?: string | null | undefined;
  /** The ZIP code. */
  postalCode?: string | null | undefined;
  /** The state. */
  region?: string | null | undefined;
  /** With any apartment. */
  street?: string | null | undefined;
};

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type DonorCardFragment = { id: string, name: string, email: string | null, address: string | null, isDeleted: boolean };

export type DonorSearchQueryVariables = Exact<{
  search: string;
}>;


export type DonorSearchQuery = { donorSearch: Array<{ id: string, name: string, email: string | null, address: string | null, isDeleted: boolean }> };

export type DonorRowFragment = { id: string, name: string, email: string | null, address: string | null, isDeleted: boolean, giving: { thisYearCents: number, lastYearCents: number } };

export type DonorsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DonorsQuery = { donors: { totalCount: number, nodes: Array<{ id: string, name: string, email: string | null, address: string | null, isDeleted: boolean, giving: { thisYearCents: number, lastYearCents: number } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type DonorGivingQueryVariables = Exact<{
  id: string | number;
}>;


export type DonorGivingQuery = { donor: { id: string, name: string, email: string | null, address: string | null, isDeleted: boolean, giving: { cents: number, thisYearCents: number, lastYearCents: number, years: Array<{ year: number, cents: number }> } } | null };

export type DonorCreateMutationVariables = Exact<{
  input: DonorInput;
}>;


export type DonorCreateMutation = { donorCreate: { donor: { id: string, name: string, email: string | null, address: string | null, isDeleted: boolean } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DonorAddressAddMutationVariables = Exact<{
  id: string | number;
  input: DonorAddressInput;
}>;


export type DonorAddressAddMutation = { donorAddressAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DonorMergeMutationVariables = Exact<{
  fromId: string | number;
  intoId: string | number;
}>;


export type DonorMergeMutation = { donorMerge: { donor: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const DonorCardFragmentDoc = /*#__PURE__*/ gql`
    fragment DonorCard on Donor {
  id
  name
  email
  address
  isDeleted
}
    `;
export const DonorRowFragmentDoc = /*#__PURE__*/ gql`
    fragment DonorRow on Donor {
  ...DonorCard
  giving {
    thisYearCents
    lastYearCents
  }
}
    ${DonorCardFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const DonorSearchDocument = /*#__PURE__*/ gql`
    query DonorSearch($search: String!) {
  donorSearch(search: $search) {
    ...DonorCard
  }
}
    ${DonorCardFragmentDoc}`;

export function useDonorSearchQuery(options: Omit<Urql.UseQueryArgs<DonorSearchQueryVariables>, 'query'>) {
  return Urql.useQuery<DonorSearchQuery, DonorSearchQueryVariables>({ query: DonorSearchDocument, ...options });
};
export const DonorsDocument = /*#__PURE__*/ gql`
    query Donors($search: String, $after: String, $before: String) {
  donors(search: $search, after: $after, before: $before) {
    nodes {
      ...DonorRow
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${DonorRowFragmentDoc}
${EdgesFragmentDoc}`;

export function useDonorsQuery(options?: Omit<Urql.UseQueryArgs<DonorsQueryVariables>, 'query'>) {
  return Urql.useQuery<DonorsQuery, DonorsQueryVariables>({ query: DonorsDocument, ...options });
};
export const DonorGivingDocument = /*#__PURE__*/ gql`
    query DonorGiving($id: ID!) {
  donor(id: $id) {
    ...DonorCard
    giving {
      cents
      thisYearCents
      lastYearCents
      years {
        year
        cents
      }
    }
  }
}
    ${DonorCardFragmentDoc}`;

export function useDonorGivingQuery(options: Omit<Urql.UseQueryArgs<DonorGivingQueryVariables>, 'query'>) {
  return Urql.useQuery<DonorGivingQuery, DonorGivingQueryVariables>({ query: DonorGivingDocument, ...options });
};
export const DonorCreateDocument = /*#__PURE__*/ gql`
    mutation DonorCreate($input: DonorInput!) {
  donorCreate(input: $input) {
    donor {
      ...DonorCard
    }
    userErrors {
      ...Problem
    }
  }
}
    ${DonorCardFragmentDoc}
${ProblemFragmentDoc}`;

export function useDonorCreateMutation() {
  return Urql.useMutation<DonorCreateMutation, DonorCreateMutationVariables>(DonorCreateDocument);
};
export const DonorAddressAddDocument = /*#__PURE__*/ gql`
    mutation DonorAddressAdd($id: ID!, $input: DonorAddressInput!) {
  donorAddressAdd(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDonorAddressAddMutation() {
  return Urql.useMutation<DonorAddressAddMutation, DonorAddressAddMutationVariables>(DonorAddressAddDocument);
};
export const DonorMergeDocument = /*#__PURE__*/ gql`
    mutation DonorMerge($fromId: ID!, $intoId: ID!) {
  donorMerge(fromId: $fromId, intoId: $intoId) {
    donor {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDonorMergeMutation() {
  return Urql.useMutation<DonorMergeMutation, DonorMergeMutationVariables>(DonorMergeDocument);
};