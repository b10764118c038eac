/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Email, or a text message to a phone. */
export type Channel =
  | 'email'
  | 'text';

/** How far an email or text has come. */
export type DeliveryStatus =
  /** The carrier reported that the text reached the phone. */
  | 'delivered'
  /** It did not arrive, and will not be tried again. */
  | 'failed'
  /** No provider is configured, so it was printed in the server's terminal. */
  | 'printed'
  /** Waiting for its turn, or for another attempt. */
  | 'queued'
  /** Being handed to the provider. */
  | 'sending'
  /** The provider took it. Email goes no further than this. */
  | 'sent'
  /** The provider may or may not have taken it. It is never repeated automatically. */
  | 'uncertain'
  /** Held back: after a STOP, an opt-out, a death or a cancellation, or with no provider on a public address. */
  | 'withheld';

/** How an item is followed up. Omitted means unchanged, and null clears. */
export type FollowUpInput = {
  /** One of the inbox's assignees, who is told. */
  assigneeId?: string | number | null | undefined;
  /** The last day for following up. */
  dueOn?: string | null | undefined;
  /** Taking a held form out of spam adds its person to the directory. */
  status?: InboxStatus | null | undefined;
};

/** A text from the person, a message from staff, a confirmation of a form, or a note that only staff see. */
export type InboxEntryKind =
  | 'automatic'
  | 'note'
  | 'received'
  | 'reply';

/** What an item is. `textHome`: someone texted the keyword. `text`: any other text. */
export type InboxKind =
  | 'class'
  | 'event'
  | 'join'
  | 'meeting'
  | 'text'
  | 'textHome'
  | 'visit'
  | 'volunteer';

/** Most recently heard from first, or earliest due date first. */
export type InboxSort =
  | 'due'
  | 'newest';

/** How far the follow-up has come. */
export type InboxStatus =
  | 'done'
  | 'inProgress'
  | 'new'
  | 'spam';

/** A part of an inbox. `all` leaves out spam. */
export type InboxView =
  | 'all'
  | 'done'
  | 'mine'
  | 'open'
  | 'overdue'
  | 'spam'
  | 'unassigned'
  | 'unread';

/** Joining by baptism, by profession of faith, by transfer from another church, or undecided. */
export type JoinPath =
  | 'baptism'
  | 'profession'
  | 'transfer'
  | 'unsure';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** The time and place of a meeting. */
export type MeetingInput = {
  /** The day at the church. */
  day: string;
  /** How long it lasts, from 10 to 480. */
  minutes?: number;
  /** Up to 600 characters to send along. */
  note?: string | null | undefined;
  /** Null means the church's address. */
  place?: string | null | undefined;
  /** On the church's wall clock, such as `15:30` or `3:30 PM`. */
  time: string;
};

/** Where someone would like to meet a pastor. */
export type MeetingWay =
  | 'atChurch'
  | 'atHome'
  | 'byPhone';

/** A message to the person behind an item. */
export type ReplyInput = {
  /** Plain text: up to 10,000 characters by email, or 1,200 by text. */
  body: string;
  /** The item must have an address for it. */
  channel: Channel;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type InboxRowFragment = { id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null };

export type InboxPageFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null }> };

export type InboxDetailFragment = { version: number, createdAt: string, email: string | null, phone: string | null, language: Language, wantsTexts: boolean, message: string | null, startsAt: string | null, partySize: number | null, rosterPath: string | null, adults: number | null, children: number | null, childrenAges: string | null, joinPath: JoinPath | null, meetingWay: MeetingWay | null, availability: string | null, id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, person: { id: string } | null, thread: Array<{ id: string, createdAt: string, kind: InboxEntryKind, channel: Channel | null, body: string, authorName: string | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null };

export type InboxOutcomeFragment = { userErrors: Array<{ code: string, field: string | null, message: string }> };

export type InboxListQueryVariables = Exact<{
  isMeeting: boolean;
  view: InboxView;
  sort: InboxSort;
  kind?: InboxKind | null | undefined;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type InboxListQuery = { signUps?: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null }> }, meetingRequests?: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null }> } };

export type InboxItemQueryVariables = Exact<{
  isMeeting: boolean;
  id: string | number;
}>;


export type InboxItemQuery = { signUp?: { version: number, createdAt: string, email: string | null, phone: string | null, language: Language, wantsTexts: boolean, message: string | null, startsAt: string | null, partySize: number | null, rosterPath: string | null, adults: number | null, children: number | null, childrenAges: string | null, joinPath: JoinPath | null, meetingWay: MeetingWay | null, availability: string | null, id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, person: { id: string } | null, thread: Array<{ id: string, createdAt: string, kind: InboxEntryKind, channel: Channel | null, body: string, authorName: string | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null } | null, meetingRequest?: { version: number, createdAt: string, email: string | null, phone: string | null, language: Language, wantsTexts: boolean, message: string | null, startsAt: string | null, partySize: number | null, rosterPath: string | null, adults: number | null, children: number | null, childrenAges: string | null, joinPath: JoinPath | null, meetingWay: MeetingWay | null, availability: string | null, id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, person: { id: string } | null, thread: Array<{ id: string, createdAt: string, kind: InboxEntryKind, channel: Channel | null, body: string, authorName: string | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null } | null, signUpAssignees?: Array<{ id: string, name: string }>, meetingRequestAssignees?: Array<{ id: string, name: string }> };

export type InboxUpdateMutationVariables = Exact<{
  isMeeting: boolean;
  id: string | number;
  input: FollowUpInput;
  version?: number | null | undefined;
}>;


export type InboxUpdateMutation = { signUpUpdate?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestUpdate?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InboxMarkReadMutationVariables = Exact<{
  isMeeting: boolean;
  id: string | number;
  isRead: boolean;
}>;


export type InboxMarkReadMutation = { signUpMarkRead?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestMarkRead?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InboxNoteAddMutationVariables = Exact<{
  isMeeting: boolean;
  id: string | number;
  body: string;
}>;


export type InboxNoteAddMutation = { signUpNoteAdd?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestNoteAdd?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InboxReplyMutationVariables = Exact<{
  isMeeting: boolean;
  id: string | number;
  input: ReplyInput;
}>;


export type InboxReplyMutation = { signUpReply?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestReply?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type MeetingRequestAcceptMutationVariables = Exact<{
  id: string | number;
  input: MeetingInput;
}>;


export type MeetingRequestAcceptMutation = { meetingRequestAccept: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type MeetingRequestCancelMutationVariables = Exact<{
  id: string | number;
  note?: string | null | undefined;
}>;


export type MeetingRequestCancelMutation = { meetingRequestCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const InboxRowFragmentDoc = /*#__PURE__*/ gql`
    fragment InboxRow on InboxItem {
  id
  kind
  name
  status
  isUnread
  isOverdue
  dueOn
  lastHeardAt
  lastWords
  subject
  assignee {
    id
    name
  }
  appointment {
    startsAt
    minutes
    place
    isCancelled
    calendarUrl
  }
}
    `;
export const InboxPageFragmentDoc = /*#__PURE__*/ gql`
    fragment InboxPage on InboxItemConnection {
  totalCount
  pageInfo {
    ...Edges
  }
  nodes {
    ...InboxRow
  }
}
    ${EdgesFragmentDoc}
${InboxRowFragmentDoc}`;
export const InboxDetailFragmentDoc = /*#__PURE__*/ gql`
    fragment InboxDetail on InboxItem {
  ...InboxRow
  version
  createdAt
  email
  phone
  language
  wantsTexts
  message
  startsAt
  partySize
  rosterPath
  adults
  children
  childrenAges
  joinPath
  meetingWay
  availability
  person {
    id
  }
  thread {
    id
    createdAt
    kind
    channel
    body
    authorName
    delivery {
      status
      label
      explanation
    }
  }
}
    ${InboxRowFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const InboxOutcomeFragmentDoc = /*#__PURE__*/ gql`
    fragment InboxOutcome on InboxItemPayload {
  userErrors {
    ...Problem
  }
}
    ${ProblemFragmentDoc}`;
export const InboxListDocument = /*#__PURE__*/ gql`
    query InboxList($isMeeting: Boolean!, $view: InboxView!, $sort: InboxSort!, $kind: InboxKind, $search: String, $after: String, $before: String) {
  signUps(
    kind: $kind
    view: $view
    sort: $sort
    search: $search
    after: $after
    before: $before
  ) @skip(if: $isMeeting) {
    ...InboxPage
  }
  meetingRequests(
    view: $view
    sort: $sort
    search: $search
    after: $after
    before: $before
  ) @include(if: $isMeeting) {
    ...InboxPage
  }
}
    ${InboxPageFragmentDoc}`;

export function useInboxListQuery(options: Omit<Urql.UseQueryArgs<InboxListQueryVariables>, 'query'>) {
  return Urql.useQuery<InboxListQuery, InboxListQueryVariables>({ query: InboxListDocument, ...options });
};
export const InboxItemDocument = /*#__PURE__*/ gql`
    query InboxItem($isMeeting: Boolean!, $id: ID!) {
  signUp(id: $id) @skip(if: $isMeeting) {
    ...InboxDetail
  }
  meetingRequest(id: $id) @include(if: $isMeeting) {
    ...InboxDetail
  }
  signUpAssignees @skip(if: $isMeeting) {
    id
    name
  }
  meetingRequestAssignees @include(if: $isMeeting) {
    id
    name
  }
}
    ${InboxDetailFragmentDoc}`;

export function useInboxItemQuery(options: Omit<Urql.UseQueryArgs<InboxItemQueryVariables>, 'query'>) {
  return Urql.useQuery<InboxItemQuery, InboxItemQueryVariables>({ query: InboxItemDocument, ...options });
};
export const InboxUpdateDocument = /*#__PURE__*/ gql`
    mutation InboxUpdate($isMeeting: Boolean!, $id: ID!, $input: FollowUpInput!, $version: Int) {
  signUpUpdate(id: $id, input: $input, version: $version) @skip(if: $isMeeting) {
    ...InboxOutcome
  }
  meetingRequestUpdate(id: $id, input: $input, version: $version) @include(if: $isMeeting) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useInboxUpdateMutation() {
  return Urql.useMutation<InboxUpdateMutation, InboxUpdateMutationVariables>(InboxUpdateDocument);
};
export const InboxMarkReadDocument = /*#__PURE__*/ gql`
    mutation InboxMarkRead($isMeeting: Boolean!, $id: ID!, $isRead: Boolean!) {
  signUpMarkRead(id: $id, isRead: $isRead) @skip(if: $isMeeting) {
    ...InboxOutcome
  }
  meetingRequestMarkRead(id: $id, isRead: $isRead) @include(if: $isMeeting) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useInboxMarkReadMutation() {
  return Urql.useMutation<InboxMarkReadMutation, InboxMarkReadMutationVariables>(InboxMarkReadDocument);
};
export const InboxNoteAddDocument = /*#__PURE__*/ gql`
    mutation InboxNoteAdd($isMeeting: Boolean!, $id: ID!, $body: String!) {
  signUpNoteAdd(id: $id, body: $body) @skip(if: $isMeeting) {
    ...InboxOutcome
  }
  meetingRequestNoteAdd(id: $id, body: $body) @include(if: $isMeeting) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useInboxNoteAddMutation() {
  return Urql.useMutation<InboxNoteAddMutation, InboxNoteAddMutationVariables>(InboxNoteAddDocument);
};
export const InboxReplyDocument = /*#__PURE__*/ gql`
    mutation InboxReply($isMeeting: Boolean!, $id: ID!, $input: ReplyInput!) {
  signUpReply(id: $id, input: $input) @skip(if: $isMeeting) {
    ...InboxOutcome
  }
  meetingRequestReply(id: $id, input: $input) @include(if: $isMeeting) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useInboxReplyMutation() {
  return Urql.useMutation<InboxReplyMutation, InboxReplyMutationVariables>(InboxReplyDocument);
};
export const MeetingRequestAcceptDocument = /*#__PURE__*/ gql`
    mutation MeetingRequestAccept($id: ID!, $input: MeetingInput!) {
  meetingRequestAccept(id: $id, input: $input) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useMeetingRequestAcceptMutation() {
  return Urql.useMutation<MeetingRequestAcceptMutation, MeetingRequestAcceptMutationVariables>(MeetingRequestAcceptDocument);
};
export const MeetingRequestCancelDocument = /*#__PURE__*/ gql`
    mutation MeetingRequestCancel($id: ID!, $note: String) {
  meetingRequestCancel(id: $id, note: $note) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useMeetingRequestCancelMutation() {
  return Urql.useMutation<MeetingRequestCancelMutation, MeetingRequestCancelMutationVariables>(MeetingRequestCancelDocument);
};