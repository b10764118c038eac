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

/** Changes to the follow-up of a request. What is omitted stays as it is. */
export type PrayerFollowUpInput = {
  /** One of the request's `assignees`. */
  assigneeId?: string | number | null | undefined;
  /** The last day for following up. */
  dueOn?: string | null | undefined;
  /** Whether the follow-up is done. */
  isFollowedUp?: boolean | null | undefined;
};

/** A part of the prayer inbox. `following`: assigned or given a due day, and not yet followed up. */
export type PrayerInboxView =
  | 'all'
  | 'declined'
  | 'following'
  | 'mine'
  | 'overdue'
  | 'urgent'
  | 'waiting';

/** Its audience sees a request only while it is `approved`. */
export type PrayerReview =
  | 'approved'
  | 'declined'
  | 'waiting';

/** A translation, shown beside the original to the same readers. */
export type PrayerTranslationInput = {
  /** Its language. The original is taken to be in the other. */
  into: Language;
  /** Plain text. Blank removes it. */
  translation?: string | null | undefined;
};

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PrayerRowFragment = { id: string, version: number, askedOn: string, body: string, language: Language, audience: PrayerAudience, groupName: string | null, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, needsReview: boolean, isForAnotherReviewer: boolean, dueOn: string | null, isOverdue: boolean, isFollowedUp: boolean, isPhonedIn: boolean, author: { name: string } | null, assignee: { id: string, name: string } | null };

export type PrayerUnderReviewFragment = { translation: string | null, reviewNote: string | null, prayedCount: number, id: string, version: number, askedOn: string, body: string, language: Language, audience: PrayerAudience, groupName: string | null, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, needsReview: boolean, isForAnotherReviewer: boolean, dueOn: string | null, isOverdue: boolean, isFollowedUp: boolean, isPhonedIn: boolean, assignees: Array<{ id: string, name: string }>, contact?: { email: string | null, phone: string | null, language: Language | null, isHeld: boolean, isEmailShared: boolean, personId: string | null } | null, entries: Array<{ id: string, writtenOn: string, kind: PrayerEntryKind, body: string, isApproved: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null }>, author: { name: string } | null, assignee: { id: string, name: string } | null };

export type ReviewOutcomeFragment = { userErrors: Array<{ code: string, field: string | null, message: string }> };

export type PrayerInboxQueryVariables = Exact<{
  view: PrayerInboxView;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type PrayerInboxQuery = { adminPrayers: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, version: number, askedOn: string, body: string, language: Language, audience: PrayerAudience, groupName: string | null, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, needsReview: boolean, isForAnotherReviewer: boolean, dueOn: string | null, isOverdue: boolean, isFollowedUp: boolean, isPhonedIn: boolean, author: { name: string } | null, assignee: { id: string, name: string } | null }> } };

export type PrayerReviewQueryVariables = Exact<{
  id: string | number;
  isPastor: boolean;
}>;


export type PrayerReviewQuery = { adminPrayer: { translation: string | null, reviewNote: string | null, prayedCount: number, id: string, version: number, askedOn: string, body: string, language: Language, audience: PrayerAudience, groupName: string | null, isUrgent: boolean, answeredOn: string | null, review: PrayerReview, needsReview: boolean, isForAnotherReviewer: boolean, dueOn: string | null, isOverdue: boolean, isFollowedUp: boolean, isPhonedIn: boolean, assignees: Array<{ id: string, name: string }>, contact?: { email: string | null, phone: string | null, language: Language | null, isHeld: boolean, isEmailShared: boolean, personId: string | null } | null, entries: Array<{ id: string, writtenOn: string, kind: PrayerEntryKind, body: string, isApproved: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null }>, author: { name: string } | null, assignee: { id: string, name: string } | null } | null };

export type PrayerApproveMutationVariables = Exact<{
  id: string | number;
  version: number;
}>;


export type PrayerApproveMutation = { prayerApprove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerDeclineMutationVariables = Exact<{
  id: string | number;
  note?: string | null | undefined;
}>;


export type PrayerDeclineMutation = { prayerDecline: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerTranslateMutationVariables = Exact<{
  id: string | number;
  version: number;
  input: PrayerTranslationInput;
}>;


export type PrayerTranslateMutation = { prayerTranslate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerFollowUpMutationVariables = Exact<{
  id: string | number;
  input: PrayerFollowUpInput;
}>;


export type PrayerFollowUpMutation = { prayerFollowUp: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerEntryTakeDownMutationVariables = Exact<{
  id: string | number;
}>;


export type PrayerEntryTakeDownMutation = { prayerEntryTakeDown: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerReplyMutationVariables = Exact<{
  id: string | number;
  body: string;
  allowsShared: boolean;
}>;


export type PrayerReplyMutation = { prayerReply: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerNoteAddMutationVariables = Exact<{
  id: string | number;
  body: string;
}>;


export type PrayerNoteAddMutation = { prayerNoteAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PrayerRowFragmentDoc = /*#__PURE__*/ gql`
    fragment PrayerRow on AdminPrayer {
  id
  version
  askedOn
  body
  language
  audience
  groupName
  isUrgent
  answeredOn
  review
  needsReview
  isForAnotherReviewer
  dueOn
  isOverdue
  isFollowedUp
  isPhonedIn
  author {
    name
  }
  assignee {
    id
    name
  }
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
export const PrayerUnderReviewFragmentDoc = /*#__PURE__*/ gql`
    fragment PrayerUnderReview on AdminPrayer {
  ...PrayerRow
  translation
  reviewNote
  prayedCount
  assignees {
    id
    name
  }
  contact @include(if: $isPastor) {
    email
    phone
    language
    isHeld
    isEmailShared
    personId
  }
  entries {
    id
    writtenOn
    kind
    body
    isApproved
    author {
      name
      initials
      isStaff
      photo {
        ...Picture
      }
    }
  }
}
    ${PrayerRowFragmentDoc}
${PictureFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const ReviewOutcomeFragmentDoc = /*#__PURE__*/ gql`
    fragment ReviewOutcome on AdminPrayerPayload {
  userErrors {
    ...Problem
  }
}
    ${ProblemFragmentDoc}`;
export const PrayerInboxDocument = /*#__PURE__*/ gql`
    query PrayerInbox($view: PrayerInboxView!, $search: String, $after: String, $before: String) {
  adminPrayers(view: $view, search: $search, after: $after, before: $before) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      ...PrayerRow
    }
  }
}
    ${EdgesFragmentDoc}
${PrayerRowFragmentDoc}`;

export function usePrayerInboxQuery(options: Omit<Urql.UseQueryArgs<PrayerInboxQueryVariables>, 'query'>) {
  return Urql.useQuery<PrayerInboxQuery, PrayerInboxQueryVariables>({ query: PrayerInboxDocument, ...options });
};
export const PrayerReviewDocument = /*#__PURE__*/ gql`
    query PrayerReview($id: ID!, $isPastor: Boolean!) {
  adminPrayer(id: $id) {
    ...PrayerUnderReview
  }
}
    ${PrayerUnderReviewFragmentDoc}`;

export function usePrayerReviewQuery(options: Omit<Urql.UseQueryArgs<PrayerReviewQueryVariables>, 'query'>) {
  return Urql.useQuery<PrayerReviewQuery, PrayerReviewQueryVariables>({ query: PrayerReviewDocument, ...options });
};
export const PrayerApproveDocument = /*#__PURE__*/ gql`
    mutation PrayerApprove($id: ID!, $version: Int!) {
  prayerApprove(id: $id, version: $version) {
    ...ReviewOutcome
  }
}
    ${ReviewOutcomeFragmentDoc}`;

export function usePrayerApproveMutation() {
  return Urql.useMutation<PrayerApproveMutation, PrayerApproveMutationVariables>(PrayerApproveDocument);
};
export const PrayerDeclineDocument = /*#__PURE__*/ gql`
    mutation PrayerDecline($id: ID!, $note: String) {
  prayerDecline(id: $id, note: $note) {
    ...ReviewOutcome
  }
}
    ${ReviewOutcomeFragmentDoc}`;

export function usePrayerDeclineMutation() {
  return Urql.useMutation<PrayerDeclineMutation, PrayerDeclineMutationVariables>(PrayerDeclineDocument);
};
export const PrayerTranslateDocument = /*#__PURE__*/ gql`
    mutation PrayerTranslate($id: ID!, $version: Int!, $input: PrayerTranslationInput!) {
  prayerTranslate(id: $id, version: $version, input: $input) {
    ...ReviewOutcome
  }
}
    ${ReviewOutcomeFragmentDoc}`;

export function usePrayerTranslateMutation() {
  return Urql.useMutation<PrayerTranslateMutation, PrayerTranslateMutationVariables>(PrayerTranslateDocument);
};
export const PrayerFollowUpDocument = /*#__PURE__*/ gql`
    mutation PrayerFollowUp($id: ID!, $input: PrayerFollowUpInput!) {
  prayerFollowUp(id: $id, input: $input) {
    ...ReviewOutcome
  }
}
    ${ReviewOutcomeFragmentDoc}`;

export function usePrayerFollowUpMutation() {
  return Urql.useMutation<PrayerFollowUpMutation, PrayerFollowUpMutationVariables>(PrayerFollowUpDocument);
};
export const PrayerEntryTakeDownDocument = /*#__PURE__*/ gql`
    mutation PrayerEntryTakeDown($id: ID!) {
  prayerEntryTakeDown(id: $id) {
    ...ReviewOutcome
  }
}
    ${ReviewOutcomeFragmentDoc}`;

export function usePrayerEntryTakeDownMutation() {
  return Urql.useMutation<PrayerEntryTakeDownMutation, PrayerEntryTakeDownMutationVariables>(PrayerEntryTakeDownDocument);
};
export const PrayerReplyDocument = /*#__PURE__*/ gql`
    mutation PrayerReply($id: ID!, $body: String!, $allowsShared: Boolean!) {
  prayerReply(id: $id, body: $body, allowsShared: $allowsShared) {
    ...ReviewOutcome
  }
}
    ${ReviewOutcomeFragmentDoc}`;

export function usePrayerReplyMutation() {
  return Urql.useMutation<PrayerReplyMutation, PrayerReplyMutationVariables>(PrayerReplyDocument);
};
export const PrayerNoteAddDocument = /*#__PURE__*/ gql`
    mutation PrayerNoteAdd($id: ID!, $body: String!) {
  prayerNoteAdd(id: $id, body: $body) {
    ...ReviewOutcome
  }
}
    ${ReviewOutcomeFragmentDoc}`;

export function usePrayerNoteAddMutation() {
  return Urql.useMutation<PrayerNoteAddMutation, PrayerNoteAddMutationVariables>(PrayerNoteAddDocument);
};