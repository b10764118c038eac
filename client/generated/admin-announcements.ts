import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** An announcement. Omitted means unchanged; a new one needs a title and a body. */
export type AnnouncementInput = {
  /** Its text, in up to 2,000 characters. */
  body?: TranslationInput | null | undefined;
  /** Whether only members whom the church knows see it. */
  isForMembers?: boolean | null | undefined;
  /** Whether it stays above newer ones. */
  isPinned?: boolean | null | undefined;
  /** The last day it shows, in the church's time zone; null clears. */
  lastDay?: string | null | undefined;
  /** Omitted, a new one is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** Its headline. */
  title?: TranslationInput | null | undefined;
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

export type EditableAnnouncementFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, lastDay: string | null, isPinned: boolean, isForMembers: boolean, isSample: boolean, title: { en: string, es: string }, body: { en: string, es: string } };

export type AdminAnnouncementsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminAnnouncementsQuery = { adminAnnouncements: { totalCount: number, nodes: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, lastDay: string | null, isPinned: boolean, isForMembers: boolean, isSample: boolean, title: { en: string, es: string }, body: { en: string, es: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminAnnouncementQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminAnnouncementQuery = { adminAnnouncement: { id: string, version: number, status: PublishStatus, publishAt: string | null, lastDay: string | null, isPinned: boolean, isForMembers: boolean, isSample: boolean, title: { en: string, es: string }, body: { en: string, es: string } } | null };

export type AnnouncementCreateMutationVariables = Exact<{
  input: AnnouncementInput;
}>;


export type AnnouncementCreateMutation = { announcementCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AnnouncementUpdateMutationVariables = Exact<{
  id: string | number;
  input: AnnouncementInput;
  version?: number | null | undefined;
}>;


export type AnnouncementUpdateMutation = { announcementUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AnnouncementDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type AnnouncementDeleteMutation = { announcementDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const EditableAnnouncementFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableAnnouncement on AdminAnnouncement {
  id
  version
  status
  publishAt
  title {
    en
    es
  }
  body {
    en
    es
  }
  lastDay
  isPinned
  isForMembers
  isSample
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminAnnouncementsDocument = /*#__PURE__*/ gql`
    query AdminAnnouncements($search: String, $after: String, $before: String) {
  adminAnnouncements(search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      ...EditableAnnouncement
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EditableAnnouncementFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminAnnouncementsQuery(options?: Omit<Urql.UseQueryArgs<AdminAnnouncementsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminAnnouncementsQuery, AdminAnnouncementsQueryVariables>({ query: AdminAnnouncementsDocument, ...options });
};
export const AdminAnnouncementDocument = /*#__PURE__*/ gql`
    query AdminAnnouncement($id: ID!) {
  adminAnnouncement(id: $id) {
    ...EditableAnnouncement
  }
}
    ${EditableAnnouncementFragmentDoc}`;

export function useAdminAnnouncementQuery(options: Omit<Urql.UseQueryArgs<AdminAnnouncementQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminAnnouncementQuery, AdminAnnouncementQueryVariables>({ query: AdminAnnouncementDocument, ...options });
};
export const AnnouncementCreateDocument = /*#__PURE__*/ gql`
    mutation AnnouncementCreate($input: AnnouncementInput!) {
  announcementCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAnnouncementCreateMutation() {
  return Urql.useMutation<AnnouncementCreateMutation, AnnouncementCreateMutationVariables>(AnnouncementCreateDocument);
};
export const AnnouncementUpdateDocument = /*#__PURE__*/ gql`
    mutation AnnouncementUpdate($id: ID!, $input: AnnouncementInput!, $version: Int) {
  announcementUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAnnouncementUpdateMutation() {
  return Urql.useMutation<AnnouncementUpdateMutation, AnnouncementUpdateMutationVariables>(AnnouncementUpdateDocument);
};
export const AnnouncementDeleteDocument = /*#__PURE__*/ gql`
    mutation AnnouncementDelete($id: ID!) {
  announcementDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAnnouncementDeleteMutation() {
  return Urql.useMutation<AnnouncementDeleteMutation, AnnouncementDeleteMutationVariables>(AnnouncementDeleteDocument);
};