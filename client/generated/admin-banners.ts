import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A banner's details. Omitted means unchanged; a new one needs a message and both days. */
export type BannerInput = {
  /** The first day it shows, in the church's time zone. */
  firstDay?: string | null | undefined;
  /** The last day it shows. */
  lastDay?: string | null | undefined;
  /** A path such as `/events`, or a web address; null clears. */
  link?: string | null | undefined;
  /** What it says. */
  message?: TranslationInput | null | undefined;
  /** Omitted, a new one is published at once. */
  publishing?: PublishingInput | null | undefined;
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

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type EditableBannerFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, link: string | null, firstDay: string, lastDay: string, title: { en: string, es: string } };

export type AdminBannersQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminBannersQuery = { adminBanners: { totalCount: number, nodes: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, link: string | null, firstDay: string, lastDay: string, title: { en: string, es: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type BannerCreateMutationVariables = Exact<{
  input: BannerInput;
}>;


export type BannerCreateMutation = { bannerCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type BannerUpdateMutationVariables = Exact<{
  id: string | number;
  input: BannerInput;
  version?: number | null | undefined;
}>;


export type BannerUpdateMutation = { bannerUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type BannerDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type BannerDeleteMutation = { bannerDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const EditableBannerFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableBanner on AdminBanner {
  id
  version
  status
  publishAt
  title: message {
    en
    es
  }
  link
  firstDay
  lastDay
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminBannersDocument = /*#__PURE__*/ gql`
    query AdminBanners($after: String, $before: String) {
  adminBanners(first: 50, after: $after, before: $before) {
    nodes {
      ...EditableBanner
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${EditableBannerFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminBannersQuery(options?: Omit<Urql.UseQueryArgs<AdminBannersQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminBannersQuery, AdminBannersQueryVariables>({ query: AdminBannersDocument, ...options });
};
export const BannerCreateDocument = /*#__PURE__*/ gql`
    mutation BannerCreate($input: BannerInput!) {
  bannerCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useBannerCreateMutation() {
  return Urql.useMutation<BannerCreateMutation, BannerCreateMutationVariables>(BannerCreateDocument);
};
export const BannerUpdateDocument = /*#__PURE__*/ gql`
    mutation BannerUpdate($id: ID!, $input: BannerInput!, $version: Int) {
  bannerUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useBannerUpdateMutation() {
  return Urql.useMutation<BannerUpdateMutation, BannerUpdateMutationVariables>(BannerUpdateDocument);
};
export const BannerDeleteDocument = /*#__PURE__*/ gql`
    mutation BannerDelete($id: ID!) {
  bannerDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useBannerDeleteMutation() {
  return Urql.useMutation<BannerDeleteMutation, BannerDeleteMutationVariables>(BannerDeleteDocument);
};