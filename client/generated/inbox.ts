import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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

/** Changes to a follow-up. Omitted means unchanged, and null clears. */
export type FollowUpChangesInput = {
  /** One of the inbox's assignees, who is told. */
  assigneeId?: string | number | null | undefined;
  /** The amount of a benevolence request. */
  cents?: number | null | undefined;
  /** The last day for following up. */
  dueOn?: string | null | undefined;
  /** Closes it to all without admin:pastoral, the caller too. */
  isConfidential?: boolean | null | undefined;
  /** Details for staff, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** Taking a held form out of spam adds its person to the directory. */
  status?: InboxStatus | null | undefined;
  /** What to do, in up to 120 characters. */
  title?: string | null | undefined;
};

/** How an item is followed up. Omitted means unchanged, and null clears. */
export type FollowUpInput = {
  /** One of the inbox's assignees, who is told. */
  assigneeId?: string | number | null | undefined;
  /** The last day for following up. */
  dueOn?: string | null | undefined;
  /** Taking a held form out of spam adds its person to the directory. */
  status?: InboxStatus | null | undefined;
};

/** Where a follow-up is kept. */
export type Inbox =
  | 'followUps'
  | 'meetings'
  | 'prayers'
  | 'signUps';

/** A text from the person, a message from staff, a confirmation of a form, or a note that only staff see. */
export type InboxEntryKind =
  | 'automatic'
  | 'note'
  | 'received'
  | 'reply';

/** What an item is. `textHome`: someone texted the keyword. `text`: any other text. `firstVisit`: a step after one. */
export type InboxKind =
  | 'benevolence'
  | 'class'
  | 'event'
  | 'firstVisit'
  | 'funeral'
  | 'hospital'
  | 'join'
  | 'meeting'
  | 'other'
  | 'text'
  | 'textHome'
  | 'visit'
  | 'visitorCard'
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

/** A part of an inbox. `all` leaves out spam. `unassigned` includes those whose assignee can no longer see them. */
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
  /** Also tells them where others read. */
  allowsShared?: boolean | null | undefined;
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

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

/** A message to the person behind an item. */
export type ReplyInput = {
  /** Lets a confidential reply go where others read. */
  allowsShared?: boolean | null | undefined;
  /** Plain text: up to 10,000 characters by email, or 1,200 by text. */
  body: string;
  /** The item's `recipient` must have an address for it. */
  channel: Channel;
  /** Refuses the message if `recipient` no longer has this address. */
  to?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type InboxRowFragment = { id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null };

export type InboxPageFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null }> };

export type InboxDetailFragment = { version: number, createdAt: string, email: string | null, phone: string | null, language: Language, wantsTexts: boolean, message: string | null, startsAt: string | null, partySize: number | null, rosterPath: string | null, adults: number | null, children: number | null, childrenAges: string | null, joinPath: JoinPath | null, meetingWay: MeetingWay | null, availability: string | null, id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, person: { id: string, status: PersonStatus } | null, recipient: { email: string | null, phone: string | null, isHomePhone: boolean, language: Language, held: Array<Channel>, shared: Array<Channel>, noticeChannels: Array<Channel> }, thread: Array<{ id: string, createdAt: string, kind: InboxEntryKind, channel: Channel | null, address: string | null, body: string, authorName: string | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null };

export type InboxOutcomeFragment = { userErrors: Array<{ code: string, field: string | null, message: string }> };

export type InboxListQueryVariables = Exact<{
  isSignUp: boolean;
  isMeeting: boolean;
  isFollowUp: boolean;
  view: InboxView;
  sort: InboxSort;
  kind?: InboxKind | null | undefined;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type InboxListQuery = { signUps?: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null }> }, meetingRequests?: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null }> }, followUps?: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null }> } };

export type InboxItemQueryVariables = Exact<{
  isSignUp: boolean;
  isMeeting: boolean;
  isFollowUp: boolean;
  id: string | number;
}>;


export type InboxItemQuery = { signUp?: { version: number, createdAt: string, email: string | null, phone: string | null, language: Language, wantsTexts: boolean, message: string | null, startsAt: string | null, partySize: number | null, rosterPath: string | null, adults: number | null, children: number | null, childrenAges: string | null, joinPath: JoinPath | null, meetingWay: MeetingWay | null, availability: string | null, id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, person: { id: string, status: PersonStatus } | null, recipient: { email: string | null, phone: string | null, isHomePhone: boolean, language: Language, held: Array<Channel>, shared: Array<Channel>, noticeChannels: Array<Channel> }, thread: Array<{ id: string, createdAt: string, kind: InboxEntryKind, channel: Channel | null, address: string | null, body: string, authorName: string | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null } | null, meetingRequest?: { version: number, createdAt: string, email: string | null, phone: string | null, language: Language, wantsTexts: boolean, message: string | null, startsAt: string | null, partySize: number | null, rosterPath: string | null, adults: number | null, children: number | null, childrenAges: string | null, joinPath: JoinPath | null, meetingWay: MeetingWay | null, availability: string | null, id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, person: { id: string, status: PersonStatus } | null, recipient: { email: string | null, phone: string | null, isHomePhone: boolean, language: Language, held: Array<Channel>, shared: Array<Channel>, noticeChannels: Array<Channel> }, thread: Array<{ id: string, createdAt: string, kind: InboxEntryKind, channel: Channel | null, address: string | null, body: string, authorName: string | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null } | null, followUp?: { version: number, createdAt: string, email: string | null, phone: string | null, language: Language, wantsTexts: boolean, message: string | null, startsAt: string | null, partySize: number | null, rosterPath: string | null, adults: number | null, children: number | null, childrenAges: string | null, joinPath: JoinPath | null, meetingWay: MeetingWay | null, availability: string | null, id: string, kind: InboxKind, name: string, status: InboxStatus, isUnread: boolean, isConfidential: boolean, cents: number | null, isOverdue: boolean, dueOn: string | null, lastHeardAt: string, lastWords: string | null, subject: string | null, person: { id: string, status: PersonStatus } | null, recipient: { email: string | null, phone: string | null, isHomePhone: boolean, language: Language, held: Array<Channel>, shared: Array<Channel>, noticeChannels: Array<Channel> }, thread: Array<{ id: string, createdAt: string, kind: InboxEntryKind, channel: Channel | null, address: string | null, body: string, authorName: string | null, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null }>, assignee: { id: string, name: string } | null, appointment: { startsAt: string, minutes: number, place: string | null, isCancelled: boolean, calendarUrl: string } | null } | null, signUpAssignees?: Array<{ id: string, name: string }>, followUpAssignees?: Array<{ id: string, name: string }>, pastors?: Array<{ id: string, name: string }>, meetingRequestAssignees?: Array<{ id: string, name: string }> };

export type InboxUpdateMutationVariables = Exact<{
  isMeeting: boolean;
  id: string | number;
  input: FollowUpInput;
  version?: number | null | undefined;
}>;


export type InboxUpdateMutation = { signUpUpdate?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestUpdate?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FollowUpUpdateMutationVariables = Exact<{
  id: string | number;
  input: FollowUpChangesInput;
  version?: number | null | undefined;
}>;


export type FollowUpUpdateMutation = { followUpUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FollowUpDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type FollowUpDeleteMutation = { followUpDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InboxMarkReadMutationVariables = Exact<{
  isSignUp: boolean;
  isMeeting: boolean;
  isFollowUp: boolean;
  id: string | number;
  isRead: boolean;
}>;


export type InboxMarkReadMutation = { signUpMarkRead?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestMarkRead?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, followUpMarkRead?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InboxNoteAddMutationVariables = Exact<{
  isSignUp: boolean;
  isMeeting: boolean;
  isFollowUp: boolean;
  id: string | number;
  body: string;
}>;


export type InboxNoteAddMutation = { signUpNoteAdd?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestNoteAdd?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, followUpNoteAdd?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InboxReplyMutationVariables = Exact<{
  isSignUp: boolean;
  isMeeting: boolean;
  isFollowUp: boolean;
  id: string | number;
  input: ReplyInput;
}>;


export type InboxReplyMutation = { signUpReply?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, meetingRequestReply?: { userErrors: Array<{ code: string, field: string | null, message: string }> }, followUpReply?: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type MeetingRequestAcceptMutationVariables = Exact<{
  id: string | number;
  input: MeetingInput;
}>;


export type MeetingRequestAcceptMutation = { meetingRequestAccept: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type MeetingRequestCancelMutationVariables = Exact<{
  id: string | number;
  note?: string | null | undefined;
  allowsShared?: boolean | null | undefined;
}>;


export type MeetingRequestCancelMutation = { meetingRequestCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type MyFollowUpsQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type MyFollowUpsQuery = { myFollowUps: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, inbox: Inbox, title: string, name: string | null, summary: string | null, phone: string | null, dueOn: string | null, isOverdue: boolean, isConfidential: boolean, isUnread: boolean, adminPath: string }> } };

export type MyFollowUpRowFragment = { id: string, inbox: Inbox, title: string, name: string | null, summary: string | null, phone: string | null, dueOn: string | null, isOverdue: boolean, isConfidential: boolean, isUnread: boolean, adminPath: string };

export type MyPrayerFinishMutationVariables = Exact<{
  id: string | number;
}>;


export type MyPrayerFinishMutation = { prayerFollowUp: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonFollowUpsQueryVariables = Exact<{
  personId: string | number;
}>;


export type PersonFollowUpsQuery = { followUps: { totalCount: number, nodes: Array<{ id: string, kind: InboxKind, subject: string | null, cents: number | null, dueOn: string | null, isOverdue: boolean, isConfidential: boolean, assignee: { id: string, name: string } | null }> } };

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
  isConfidential
  cents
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
    status
  }
  recipient {
    email
    phone
    isHomePhone
    language
    held
    shared
    noticeChannels
  }
  thread {
    id
    createdAt
    kind
    channel
    address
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
export const MyFollowUpRowFragmentDoc = /*#__PURE__*/ gql`
    fragment MyFollowUpRow on MyFollowUp {
  id
  inbox
  title
  name
  summary
  phone
  dueOn
  isOverdue
  isConfidential
  isUnread
  adminPath
}
    `;
export const InboxListDocument = /*#__PURE__*/ gql`
    query InboxList($isSignUp: Boolean!, $isMeeting: Boolean!, $isFollowUp: Boolean!, $view: InboxView!, $sort: InboxSort!, $kind: InboxKind, $search: String, $after: String, $before: String) {
  signUps(
    kind: $kind
    view: $view
    sort: $sort
    search: $search
    after: $after
    before: $before
  ) @include(if: $isSignUp) {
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
  followUps(
    kind: $kind
    view: $view
    sort: $sort
    search: $search
    after: $after
    before: $before
  ) @include(if: $isFollowUp) {
    ...InboxPage
  }
}
    ${InboxPageFragmentDoc}`;

export function useInboxListQuery(options: Omit<Urql.UseQueryArgs<InboxListQueryVariables>, 'query'>) {
  return Urql.useQuery<InboxListQuery, InboxListQueryVariables>({ query: InboxListDocument, ...options });
};
export const InboxItemDocument = /*#__PURE__*/ gql`
    query InboxItem($isSignUp: Boolean!, $isMeeting: Boolean!, $isFollowUp: Boolean!, $id: ID!) {
  signUp(id: $id) @include(if: $isSignUp) {
    ...InboxDetail
  }
  meetingRequest(id: $id) @include(if: $isMeeting) {
    ...InboxDetail
  }
  followUp(id: $id) @include(if: $isFollowUp) {
    ...InboxDetail
  }
  signUpAssignees @include(if: $isSignUp) {
    id
    name
  }
  followUpAssignees @include(if: $isFollowUp) {
    id
    name
  }
  pastors: followUpAssignees(isConfidential: true) @include(if: $isFollowUp) {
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
export const FollowUpUpdateDocument = /*#__PURE__*/ gql`
    mutation FollowUpUpdate($id: ID!, $input: FollowUpChangesInput!, $version: Int) {
  followUpUpdate(id: $id, input: $input, version: $version) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useFollowUpUpdateMutation() {
  return Urql.useMutation<FollowUpUpdateMutation, FollowUpUpdateMutationVariables>(FollowUpUpdateDocument);
};
export const FollowUpDeleteDocument = /*#__PURE__*/ gql`
    mutation FollowUpDelete($id: ID!) {
  followUpDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFollowUpDeleteMutation() {
  return Urql.useMutation<FollowUpDeleteMutation, FollowUpDeleteMutationVariables>(FollowUpDeleteDocument);
};
export const InboxMarkReadDocument = /*#__PURE__*/ gql`
    mutation InboxMarkRead($isSignUp: Boolean!, $isMeeting: Boolean!, $isFollowUp: Boolean!, $id: ID!, $isRead: Boolean!) {
  signUpMarkRead(id: $id, isRead: $isRead) @include(if: $isSignUp) {
    ...InboxOutcome
  }
  meetingRequestMarkRead(id: $id, isRead: $isRead) @include(if: $isMeeting) {
    ...InboxOutcome
  }
  followUpMarkRead(id: $id, isRead: $isRead) @include(if: $isFollowUp) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useInboxMarkReadMutation() {
  return Urql.useMutation<InboxMarkReadMutation, InboxMarkReadMutationVariables>(InboxMarkReadDocument);
};
export const InboxNoteAddDocument = /*#__PURE__*/ gql`
    mutation InboxNoteAdd($isSignUp: Boolean!, $isMeeting: Boolean!, $isFollowUp: Boolean!, $id: ID!, $body: String!) {
  signUpNoteAdd(id: $id, body: $body) @include(if: $isSignUp) {
    ...InboxOutcome
  }
  meetingRequestNoteAdd(id: $id, body: $body) @include(if: $isMeeting) {
    ...InboxOutcome
  }
  followUpNoteAdd(id: $id, body: $body) @include(if: $isFollowUp) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useInboxNoteAddMutation() {
  return Urql.useMutation<InboxNoteAddMutation, InboxNoteAddMutationVariables>(InboxNoteAddDocument);
};
export const InboxReplyDocument = /*#__PURE__*/ gql`
    mutation InboxReply($isSignUp: Boolean!, $isMeeting: Boolean!, $isFollowUp: Boolean!, $id: ID!, $input: ReplyInput!) {
  signUpReply(id: $id, input: $input) @include(if: $isSignUp) {
    ...InboxOutcome
  }
  meetingRequestReply(id: $id, input: $input) @include(if: $isMeeting) {
    ...InboxOutcome
  }
  followUpReply(id: $id, input: $input) @include(if: $isFollowUp) {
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
    mutation MeetingRequestCancel($id: ID!, $note: String, $allowsShared: Boolean) {
  meetingRequestCancel(id: $id, note: $note, allowsShared: $allowsShared) {
    ...InboxOutcome
  }
}
    ${InboxOutcomeFragmentDoc}`;

export function useMeetingRequestCancelMutation() {
  return Urql.useMutation<MeetingRequestCancelMutation, MeetingRequestCancelMutationVariables>(MeetingRequestCancelDocument);
};
export const MyFollowUpsDocument = /*#__PURE__*/ gql`
    query MyFollowUps($after: String, $before: String) {
  myFollowUps(after: $after, before: $before) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      ...MyFollowUpRow
    }
  }
}
    ${EdgesFragmentDoc}
${MyFollowUpRowFragmentDoc}`;

export function useMyFollowUpsQuery(options?: Omit<Urql.UseQueryArgs<MyFollowUpsQueryVariables>, 'query'>) {
  return Urql.useQuery<MyFollowUpsQuery, MyFollowUpsQueryVariables>({ query: MyFollowUpsDocument, ...options });
};
export const MyPrayerFinishDocument = /*#__PURE__*/ gql`
    mutation MyPrayerFinish($id: ID!) {
  prayerFollowUp(id: $id, input: {isFollowedUp: true}) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useMyPrayerFinishMutation() {
  return Urql.useMutation<MyPrayerFinishMutation, MyPrayerFinishMutationVariables>(MyPrayerFinishDocument);
};
export const PersonFollowUpsDocument = /*#__PURE__*/ gql`
    query PersonFollowUps($personId: ID!) {
  followUps(personId: $personId, sort: due, first: 20) {
    totalCount
    nodes {
      id
      kind
      subject
      cents
      dueOn
      isOverdue
      isConfidential
      assignee {
        id
        name
      }
    }
  }
}
    `;

export function usePersonFollowUpsQuery(options: Omit<Urql.UseQueryArgs<PersonFollowUpsQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonFollowUpsQuery, PersonFollowUpsQueryVariables>({ query: PersonFollowUpsDocument, ...options });
};