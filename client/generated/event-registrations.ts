import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** An answer to one of an event's questions. */
export type EventAnswerInput = {
  /** The question. */
  questionId: string | number;
  /** The text, or one of the choices in either language. */
  value?: string | null | undefined;
};

/** An RSVP that the office takes for someone. */
export type EventRegistrationInput = {
  /** Even a required question may be left open. */
  answers?: Array<EventAnswerInput> | null | undefined;
  /** Without `personId`, a class or a shift needs this or `phone`. */
  email?: string | null | undefined;
  /** Needed without `personId`. */
  firstName?: string | null | undefined;
  /** Of their messages. Omitted, the request's. */
  language?: Language | null | undefined;
  /** Needed without `personId`, except for an RSVP. */
  lastName?: string | null | undefined;
  /** A note for the list. They do not see it. */
  message?: string | null | undefined;
  /** How many people, up to 100. */
  partySize?: number;
  /** Someone on record, in place of a name. It needs `admin:people`. */
  personId?: string | number | null | undefined;
  /** Texted when there is no email. */
  phone?: string | null | undefined;
  /** `admit` goes over capacity. */
  whenFull?: EventWhenFull;
};

/** A change to an RSVP. Omitted means unchanged. */
export type EventRsvpChangeInput = {
  /** They replace all of its answers. */
  answers?: Array<EventAnswerInput> | null | undefined;
  /** How many people. */
  partySize?: number | null | undefined;
};

/** Why an RSVP is cancelled. */
export type EventRsvpEnding =
  | 'byHolder'
  | 'byOffice'
  | 'dateCancelled'
  | 'unpaid';

/** How an RSVP stands. `held` has seats while it is being paid for. */
export type EventRsvpStatus =
  | 'cancelled'
  | 'confirmed'
  | 'held'
  | 'waitlisted';

/** What to do with a party that does not fit. */
export type EventWhenFull =
  | 'admit'
  | 'refuse'
  | 'waitlist';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** UTF-8 text with commas, or an Excel workbook. */
export type SpreadsheetFormat =
  | 'csv'
  | 'xlsx';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type RosterDateFragment = { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, seatsLeft: number | null, tally: { confirmed: number, held: number, waitlisted: number, checkedIn: number }, event: { id: string, title: string, capacity: number | null, priceCents: number, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }> } };

export type AttendeeFragment = { id: string, name: string, status: EventRsvpStatus, ending: EventRsvpEnding | null, partySize: number, email: string | null, phone: string | null, personId: string | null, message: string | null, checkedInAt: string | null, waitlistPlace: number | null, isRepeated: boolean, answers: Array<{ questionId: string, question: string, value: string }>, balance: { priceCents: number, onlineCents: number, doorCents: number, dueCents: number, overpaidCents: number, refundedCents: number, refundingCents: number, hasRefundFailed: boolean } };

export type DatesWithRsvpsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  isPast?: boolean | null | undefined;
}>;


export type DatesWithRsvpsQuery = { adminEventDates: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, seatsLeft: number | null, tally: { confirmed: number, held: number, waitlisted: number, checkedIn: number }, event: { id: string, title: string, capacity: number | null, priceCents: number, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }> } }> } };

export type RosterDateQueryVariables = Exact<{
  id: string | number;
}>;


export type RosterDateQuery = { adminEventDate: { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, seatsLeft: number | null, tally: { confirmed: number, held: number, waitlisted: number, checkedIn: number }, event: { id: string, title: string, capacity: number | null, priceCents: number, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }> } } | null };

export type AttendeesQueryVariables = Exact<{
  dateId: string | number;
  status?: EventRsvpStatus | null | undefined;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AttendeesQuery = { eventRegistrations: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, name: string, status: EventRsvpStatus, ending: EventRsvpEnding | null, partySize: number, email: string | null, phone: string | null, personId: string | null, message: string | null, checkedInAt: string | null, waitlistPlace: number | null, isRepeated: boolean, answers: Array<{ questionId: string, question: string, value: string }>, balance: { priceCents: number, onlineCents: number, doorCents: number, dueCents: number, overpaidCents: number, refundedCents: number, refundingCents: number, hasRefundFailed: boolean } }> } };

export type WholeRosterQueryVariables = Exact<{
  dateId: string | number;
}>;


export type WholeRosterQuery = { eventRoster: Array<{ id: string, name: string, status: EventRsvpStatus, ending: EventRsvpEnding | null, partySize: number, email: string | null, phone: string | null, personId: string | null, message: string | null, checkedInAt: string | null, waitlistPlace: number | null, isRepeated: boolean, answers: Array<{ questionId: string, question: string, value: string }>, balance: { priceCents: number, onlineCents: number, doorCents: number, dueCents: number, overpaidCents: number, refundedCents: number, refundingCents: number, hasRefundFailed: boolean } }> };

export type ScannedRsvpQueryVariables = Exact<{
  id: string | number;
}>;


export type ScannedRsvpQuery = { eventRegistration: { id: string, name: string, status: EventRsvpStatus, ending: EventRsvpEnding | null, partySize: number, email: string | null, phone: string | null, personId: string | null, message: string | null, checkedInAt: string | null, waitlistPlace: number | null, isRepeated: boolean, date: { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, isCancelled: boolean, isOver: boolean, seatsLeft: number | null, tally: { confirmed: number, held: number, waitlisted: number, checkedIn: number }, event: { id: string, title: string, capacity: number | null, priceCents: number, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }> } }, answers: Array<{ questionId: string, question: string, value: string }>, balance: { priceCents: number, onlineCents: number, doorCents: number, dueCents: number, overpaidCents: number, refundedCents: number, refundingCents: number, hasRefundFailed: boolean } } | null };

export type AddRegistrationMutationVariables = Exact<{
  dateId: string | number;
  input: EventRegistrationInput;
}>;


export type AddRegistrationMutation = { eventRegistrationAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UpdateRegistrationMutationVariables = Exact<{
  id: string | number;
  input: EventRsvpChangeInput;
  mayOverfill?: boolean | null | undefined;
}>;


export type UpdateRegistrationMutation = { eventRegistrationUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CancelRegistrationMutationVariables = Exact<{
  id: string | number;
}>;


export type CancelRegistrationMutation = { eventRegistrationCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ConfirmRegistrationMutationVariables = Exact<{
  id: string | number;
}>;


export type ConfirmRegistrationMutation = { eventRegistrationConfirm: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CheckInRegistrationMutationVariables = Exact<{
  id: string | number;
  isHere: boolean;
}>;


export type CheckInRegistrationMutation = { eventRegistrationCheckIn: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SettleRegistrationMutationVariables = Exact<{
  id: string | number;
  isSettled: boolean;
  cents?: number | null | undefined;
}>;


export type SettleRegistrationMutation = { eventRegistrationSettle: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RefundRegistrationMutationVariables = Exact<{
  id: string | number;
}>;


export type RefundRegistrationMutation = { eventRegistrationRefund: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ExportRegistrationsMutationVariables = Exact<{
  dateId: string | number;
  format: SpreadsheetFormat;
}>;


export type ExportRegistrationsMutation = { eventRegistrationsExport: { file: { name: string, mediaType: string, base64: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type MessageRegistrationsMutationVariables = Exact<{
  dateId: string | number;
  text: TranslationInput;
  withWaitlist?: boolean | null | undefined;
}>;


export type MessageRegistrationsMutation = { eventRegistrationsMessage: { reached: number | null, unreachable: Array<string> | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const RosterDateFragmentDoc = /*#__PURE__*/ gql`
    fragment RosterDate on EventDate {
  id
  day
  endDay
  startTime
  endTime
  isCancelled
  isOver
  seatsLeft
  tally {
    confirmed
    held
    waitlisted
    checkedIn
  }
  event {
    id
    title
    capacity
    priceCents
    questions {
      id
      label
      choices
      isRequired
    }
  }
}
    `;
export const AttendeeFragmentDoc = /*#__PURE__*/ gql`
    fragment Attendee on EventRegistration {
  id
  name
  status
  ending
  partySize
  email
  phone
  personId
  message
  checkedInAt
  waitlistPlace
  isRepeated
  answers {
    questionId
    question
    value
  }
  balance {
    priceCents
    onlineCents
    doorCents
    dueCents
    overpaidCents
    refundedCents
    refundingCents
    hasRefundFailed
  }
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const DatesWithRsvpsDocument = /*#__PURE__*/ gql`
    query DatesWithRsvps($search: String, $after: String, $before: String, $isPast: Boolean) {
  adminEventDates(
    withRsvps: true
    search: $search
    after: $after
    before: $before
    isPast: $isPast
  ) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      ...RosterDate
    }
  }
}
    ${EdgesFragmentDoc}
${RosterDateFragmentDoc}`;

export function useDatesWithRsvpsQuery(options?: Omit<Urql.UseQueryArgs<DatesWithRsvpsQueryVariables>, 'query'>) {
  return Urql.useQuery<DatesWithRsvpsQuery, DatesWithRsvpsQueryVariables>({ query: DatesWithRsvpsDocument, ...options });
};
export const RosterDateDocument = /*#__PURE__*/ gql`
    query RosterDate($id: ID!) {
  adminEventDate(id: $id) {
    ...RosterDate
  }
}
    ${RosterDateFragmentDoc}`;

export function useRosterDateQuery(options: Omit<Urql.UseQueryArgs<RosterDateQueryVariables>, 'query'>) {
  return Urql.useQuery<RosterDateQuery, RosterDateQueryVariables>({ query: RosterDateDocument, ...options });
};
export const AttendeesDocument = /*#__PURE__*/ gql`
    query Attendees($dateId: ID!, $status: EventRsvpStatus, $search: String, $after: String, $before: String) {
  eventRegistrations(
    first: 50
    dateId: $dateId
    status: $status
    search: $search
    after: $after
    before: $before
  ) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      ...Attendee
    }
  }
}
    ${EdgesFragmentDoc}
${AttendeeFragmentDoc}`;

export function useAttendeesQuery(options: Omit<Urql.UseQueryArgs<AttendeesQueryVariables>, 'query'>) {
  return Urql.useQuery<AttendeesQuery, AttendeesQueryVariables>({ query: AttendeesDocument, ...options });
};
export const WholeRosterDocument = /*#__PURE__*/ gql`
    query WholeRoster($dateId: ID!) {
  eventRoster(dateId: $dateId) {
    ...Attendee
  }
}
    ${AttendeeFragmentDoc}`;

export function useWholeRosterQuery(options: Omit<Urql.UseQueryArgs<WholeRosterQueryVariables>, 'query'>) {
  return Urql.useQuery<WholeRosterQuery, WholeRosterQueryVariables>({ query: WholeRosterDocument, ...options });
};
export const ScannedRsvpDocument = /*#__PURE__*/ gql`
    query ScannedRsvp($id: ID!) {
  eventRegistration(id: $id) {
    ...Attendee
    date {
      ...RosterDate
    }
  }
}
    ${AttendeeFragmentDoc}
${RosterDateFragmentDoc}`;

export function useScannedRsvpQuery(options: Omit<Urql.UseQueryArgs<ScannedRsvpQueryVariables>, 'query'>) {
  return Urql.useQuery<ScannedRsvpQuery, ScannedRsvpQueryVariables>({ query: ScannedRsvpDocument, ...options });
};
export const AddRegistrationDocument = /*#__PURE__*/ gql`
    mutation AddRegistration($dateId: ID!, $input: EventRegistrationInput!) {
  eventRegistrationAdd(dateId: $dateId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAddRegistrationMutation() {
  return Urql.useMutation<AddRegistrationMutation, AddRegistrationMutationVariables>(AddRegistrationDocument);
};
export const UpdateRegistrationDocument = /*#__PURE__*/ gql`
    mutation UpdateRegistration($id: ID!, $input: EventRsvpChangeInput!, $mayOverfill: Boolean) {
  eventRegistrationUpdate(id: $id, input: $input, mayOverfill: $mayOverfill) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUpdateRegistrationMutation() {
  return Urql.useMutation<UpdateRegistrationMutation, UpdateRegistrationMutationVariables>(UpdateRegistrationDocument);
};
export const CancelRegistrationDocument = /*#__PURE__*/ gql`
    mutation CancelRegistration($id: ID!) {
  eventRegistrationCancel(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCancelRegistrationMutation() {
  return Urql.useMutation<CancelRegistrationMutation, CancelRegistrationMutationVariables>(CancelRegistrationDocument);
};
export const ConfirmRegistrationDocument = /*#__PURE__*/ gql`
    mutation ConfirmRegistration($id: ID!) {
  eventRegistrationConfirm(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useConfirmRegistrationMutation() {
  return Urql.useMutation<ConfirmRegistrationMutation, ConfirmRegistrationMutationVariables>(ConfirmRegistrationDocument);
};
export const CheckInRegistrationDocument = /*#__PURE__*/ gql`
    mutation CheckInRegistration($id: ID!, $isHere: Boolean!) {
  eventRegistrationCheckIn(id: $id, isHere: $isHere) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCheckInRegistrationMutation() {
  return Urql.useMutation<CheckInRegistrationMutation, CheckInRegistrationMutationVariables>(CheckInRegistrationDocument);
};
export const SettleRegistrationDocument = /*#__PURE__*/ gql`
    mutation SettleRegistration($id: ID!, $isSettled: Boolean!, $cents: Cents) {
  eventRegistrationSettle(id: $id, isSettled: $isSettled, cents: $cents) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSettleRegistrationMutation() {
  return Urql.useMutation<SettleRegistrationMutation, SettleRegistrationMutationVariables>(SettleRegistrationDocument);
};
export const RefundRegistrationDocument = /*#__PURE__*/ gql`
    mutation RefundRegistration($id: ID!) {
  eventRegistrationRefund(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRefundRegistrationMutation() {
  return Urql.useMutation<RefundRegistrationMutation, RefundRegistrationMutationVariables>(RefundRegistrationDocument);
};
export const ExportRegistrationsDocument = /*#__PURE__*/ gql`
    mutation ExportRegistrations($dateId: ID!, $format: SpreadsheetFormat!) {
  eventRegistrationsExport(dateId: $dateId, format: $format) {
    file {
      name
      mediaType
      base64
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useExportRegistrationsMutation() {
  return Urql.useMutation<ExportRegistrationsMutation, ExportRegistrationsMutationVariables>(ExportRegistrationsDocument);
};
export const MessageRegistrationsDocument = /*#__PURE__*/ gql`
    mutation MessageRegistrations($dateId: ID!, $text: TranslationInput!, $withWaitlist: Boolean) {
  eventRegistrationsMessage(
    dateId: $dateId
    text: $text
    withWaitlist: $withWaitlist
  ) {
    reached
    unreachable
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useMessageRegistrationsMutation() {
  return Urql.useMutation<MessageRegistrationsMutation, MessageRegistrationsMutationVariables>(MessageRegistrationsDocument);
};