import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** Who sees a request: guests too, known members, one of the author's groups, or only the pastors. */
export type PrayerAudience =
  | 'everyone'
  | 'group'
  | 'members'
  | 'pastors';

/** The author's update, a member's encouragement, a pastor's reply to the author alone, or a note among pastors. */
export type PrayerEntryKind =
  | 'encouragement'
  | 'note'
  | 'reply'
  | 'update';

/** Its audience sees a request only while it is `approved`. */
export type PrayerReview =
  | 'approved'
  | 'declined'
  | 'waiting';

/** A part of the prayer wall. */
export type PrayerWallView =
  | 'all'
  | 'answered'
  | 'urgent';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PrayerDetailFragment = { id: string, askedOn: string, body: string, language: Language, translation: string | null, audience: PrayerAudience, groupId: string | null, groupName: string | null, isSharedWithPastors: boolean, isShown: boolean, isAnonymous: boolean, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, reviewNote: string | null, isMine: boolean, hasPrayed: boolean, prayedCount: number, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, entries: Array<{ id: string, writtenOn: string, kind: PrayerEntryKind, body: string, isApproved: boolean, isRemovable: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null }> };

export type PrayerWriterFragment = { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null };

export type PrayerListFragment = { pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, askedOn: string, body: string, language: Language, translation: string | null, audience: PrayerAudience, groupId: string | null, groupName: string | null, isSharedWithPastors: boolean, isShown: boolean, isAnonymous: boolean, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, reviewNote: string | null, isMine: boolean, hasPrayed: boolean, prayedCount: number, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, entries: Array<{ id: string, writtenOn: string, kind: PrayerEntryKind, body: string, isApproved: boolean, isRemovable: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null }> }> };

export type PrayerWallQueryVariables = Exact<{
  view: PrayerWallView;
  groupId?: string | number | null | undefined;
  first: number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type PrayerWallQuery = { prayerWall: { pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, askedOn: string, body: string, language: Language, translation: string | null, audience: PrayerAudience, groupId: string | null, groupName: string | null, isSharedWithPastors: boolean, isShown: boolean, isAnonymous: boolean, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, reviewNote: string | null, isMine: boolean, hasPrayed: boolean, prayedCount: number, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, entries: Array<{ id: string, writtenOn: string, kind: PrayerEntryKind, body: string, isApproved: boolean, isRemovable: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null }> }> } };

export type OwnPrayersQueryVariables = Exact<{
  first: number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type OwnPrayersQuery = { viewer: { id: string, prayers: { pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, askedOn: string, body: string, language: Language, translation: string | null, audience: PrayerAudience, groupId: string | null, groupName: string | null, isSharedWithPastors: boolean, isShown: boolean, isAnonymous: boolean, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, reviewNote: string | null, isMine: boolean, hasPrayed: boolean, prayedCount: number, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, entries: Array<{ id: string, writtenOn: string, kind: PrayerEntryKind, body: string, isApproved: boolean, isRemovable: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null }> }> } } };

export type OnePrayerQueryVariables = Exact<{
  id: string | number;
}>;


export type OnePrayerQuery = { prayer: { id: string, askedOn: string, body: string, language: Language, translation: string | null, audience: PrayerAudience, groupId: string | null, groupName: string | null, isSharedWithPastors: boolean, isShown: boolean, isAnonymous: boolean, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, reviewNote: string | null, isMine: boolean, hasPrayed: boolean, prayedCount: number, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, entries: Array<{ id: string, writtenOn: string, kind: PrayerEntryKind, body: string, isApproved: boolean, isRemovable: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null }> } | null };

export type PrayerChangedSubscriptionVariables = Exact<{
  groupId?: string | number | null | undefined;
}>;


export type PrayerChangedSubscription = { prayerChanged: { id: string, prayedCount: number | null } };

export type PrayerPrayMutationVariables = Exact<{
  id: string | number;
}>;


export type PrayerPrayMutation = { prayerPray: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const PrayerWriterFragmentDoc = /*#__PURE__*/ gql`
    fragment PrayerWriter on MemberProfile {
  name
  initials
  isStaff
  photo {
    ...Picture
  }
}
    ${PictureFragmentDoc}`;
export const PrayerDetailFragmentDoc = /*#__PURE__*/ gql`
    fragment PrayerDetail on Prayer {
  id
  askedOn
  body
  language
  translation
  audience
  groupId
  groupName
  isSharedWithPastors
  isShown
  isAnonymous
  isUrgent
  answeredOn
  review
  reviewNote
  isMine
  hasPrayed
  prayedCount
  author {
    ...PrayerWriter
  }
  entries {
    id
    writtenOn
    kind
    body
    isApproved
    isRemovable
    author {
      ...PrayerWriter
    }
  }
}
    ${PrayerWriterFragmentDoc}`;
export const PrayerListFragmentDoc = /*#__PURE__*/ gql`
    fragment PrayerList on PrayerConnection {
  pageInfo {
    ...Edges
  }
  nodes {
    ...PrayerDetail
  }
}
    ${EdgesFragmentDoc}
${PrayerDetailFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PrayerWallDocument = /*#__PURE__*/ gql`
    query PrayerWall($view: PrayerWallView!, $groupId: ID, $first: Int!, $after: String, $before: String) {
  prayerWall(
    view: $view
    groupId: $groupId
    first: $first
    after: $after
    before: $before
  ) {
    ...PrayerList
  }
}
    ${PrayerListFragmentDoc}`;

export function usePrayerWallQuery(options: Omit<Urql.UseQueryArgs<PrayerWallQueryVariables>, 'query'>) {
  return Urql.useQuery<PrayerWallQuery, PrayerWallQueryVariables>({ query: PrayerWallDocument, ...options });
};
export const OwnPrayersDocument = /*#__PURE__*/ gql`
    query OwnPrayers($first: Int!, $after: String, $before: String) {
  viewer {
    id
    prayers(first: $first, after: $after, before: $before) {
      ...PrayerList
    }
  }
}
    ${PrayerListFragmentDoc}`;

export function useOwnPrayersQuery(options: Omit<Urql.UseQueryArgs<OwnPrayersQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnPrayersQuery, OwnPrayersQueryVariables>({ query: OwnPrayersDocument, ...options });
};
export const OnePrayerDocument = /*#__PURE__*/ gql`
    query OnePrayer($id: ID!) {
  prayer(id: $id) {
    ...PrayerDetail
  }
}
    ${PrayerDetailFragmentDoc}`;

export function useOnePrayerQuery(options: Omit<Urql.UseQueryArgs<OnePrayerQueryVariables>, 'query'>) {
  return Urql.useQuery<OnePrayerQuery, OnePrayerQueryVariables>({ query: OnePrayerDocument, ...options });
};
export const PrayerChangedDocument = /*#__PURE__*/ gql`
    subscription PrayerChanged($groupId: ID) {
  prayerChanged(groupId: $groupId) {
    id
    prayedCount
  }
}
    `;

export function usePrayerChangedSubscription<TData = PrayerChangedSubscription>(options?: Omit<Urql.UseSubscriptionArgs<PrayerChangedSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<PrayerChangedSubscription, TData>) {
  return Urql.useSubscription<PrayerChangedSubscription, TData, PrayerChangedSubscriptionVariables>({ query: PrayerChangedDocument, ...options }, handler);
};
export const PrayerPrayDocument = /*#__PURE__*/ gql`
    mutation PrayerPray($id: ID!) {
  prayerPray(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePrayerPrayMutation() {
  return Urql.useMutation<PrayerPrayMutation, PrayerPrayMutationVariables>(PrayerPrayDocument);
};