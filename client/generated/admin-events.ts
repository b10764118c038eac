import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** The part of church life an event is in. */
export type EventCategory =
  | 'celebration'
  | 'fellowship'
  | 'outreach'
  | 'study'
  | 'worship'
  | 'youth';

/** A new time or place for the dates that a change reaches. */
export type EventDateChangeInput = {
  /** A word about the date given by `id` alone. */
  note?: TranslationInput | null | undefined;
  /** Omitted, unchanged. Blank is the event's own place. */
  place?: TranslationInput | null | undefined;
  /** The date given by `id` as it should be. What differs from today also changes the other dates reached. */
  schedule: EventScheduleInput;
};

/** An event's details. Omitted means unchanged; null clears. */
export type EventInput = {
  /** Seats on each date. Lowering it takes no seat back. */
  capacity?: number | null | undefined;
  /** What visitors filter by. */
  category?: EventCategory | null | undefined;
  /** RSVPs close at the end of the day that many days before a date. With null, when it begins. */
  closesDaysBefore?: number | null | undefined;
  /** What to expect, in Markdown. */
  description?: TranslationInput | null | undefined;
  /** A picture from `eventImageUpload`. */
  imageId?: string | number | null | undefined;
  /** The most people in one RSVP; 10 at first. */
  largestParty?: number | null | undefined;
  /** Where the price may be paid. */
  paymentChoice?: EventPaymentChoice | null | undefined;
  /** Where it is. Blank means at the church. */
  place?: TranslationInput | null | undefined;
  /** For each seat. Those who have signed up keep their price. */
  priceCents?: number | null | undefined;
  /** Omitted, a new event is a draft. */
  publishing?: PublishingInput | null | undefined;
  /** Up to 10. They replace the ones it has. */
  questions?: Array<EventQuestionInput> | null | undefined;
  /** Whether people can say that they are coming. */
  takesRsvps?: boolean | null | undefined;
  /** Its name. A new event needs one. */
  title?: TranslationInput | null | undefined;
};

/** Which sign-up an event has. Only `ordinary` takes RSVPs. */
export type EventKind =
  | 'classTerm'
  | 'fishFry'
  | 'ordinary';

/** Where an event's price may be paid. */
export type EventPaymentChoice =
  | 'door'
  | 'either'
  | 'online';

/** Something that each RSVP is asked. */
export type EventQuestionInput = {
  /** One on each line. With none, the answer is typed. */
  choices?: TranslationInput | null | undefined;
  /** Keeps an existing question, and the answers to it. */
  id?: string | number | null | undefined;
  /** Whether it must be answered. */
  isRequired?: boolean;
  /** The question. */
  label: TranslationInput;
};

/** Which dates a change reaches: this one, this and those after it, or all that are not yet over. */
export type EventReach =
  | 'all'
  | 'following'
  | 'one';

/** How an event repeats, always on its first date's weekday. `monthly` is as in “first Friday”. */
export type EventRepeat =
  | 'everyOtherWeek'
  | 'monthly'
  | 'monthlyLast'
  | 'once'
  | 'weekly';

/** When an event happens, on the church's wall clock. */
export type EventScheduleInput = {
  /** The day on which its first date begins. */
  day: string;
  /** The last day of that date, if it lasts more than one. */
  endDay?: string | null | undefined;
  /** Omitted, an hour after it starts. */
  endTime?: string | null | undefined;
  /** Omitted, it happens once. */
  repeat?: EventRepeat | null | undefined;
  /** Such as `19:00` or `7 PM`. Without it, it lasts all day. */
  startTime?: string | null | undefined;
  /** The last day on which a date may begin. Omitted, it has no end. */
  until?: string | null | undefined;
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

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type OfficeDateFragment = { id: string, version: number, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean, placeTranslation: { en: string, es: string }, noteTranslation: { en: string, es: string }, rule: { repeat: EventRepeat, day: string, until: string | null } | null, tally: { confirmed: number, held: number, waitlisted: number } };

export type OfficeEventFragment = { id: string, version: number, slug: string, kind: EventKind, category: EventCategory | null, status: PublishStatus, publishAt: string | null, isSample: boolean, cancelledAt: string | null, takesRsvps: boolean, capacity: number | null, largestParty: number, closesDaysBefore: number | null, priceCents: number, paymentChoice: EventPaymentChoice, title: { en: string, es: string }, description: { en: string, es: string }, place: { en: string, es: string }, image: { id: string, url: string, srcSet: string, width: number, height: number, color: string } | null, questions: Array<{ id: string, isRequired: boolean, label: { en: string, es: string }, choices: { en: string, es: string } }>, date: { id: string, version: number, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean, placeTranslation: { en: string, es: string }, noteTranslation: { en: string, es: string }, rule: { repeat: EventRepeat, day: string, until: string | null } | null, tally: { confirmed: number, held: number, waitlisted: number } } };

export type AdminEventsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  isPast?: boolean | null | undefined;
}>;


export type AdminEventsQuery = { adminEvents: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, kind: EventKind, status: PublishStatus, publishAt: string | null, isSample: boolean, cancelledAt: string | null, takesRsvps: boolean, capacity: number | null, title: { en: string, es: string }, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, date: { id: string, version: number, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean, placeTranslation: { en: string, es: string }, noteTranslation: { en: string, es: string }, rule: { repeat: EventRepeat, day: string, until: string | null } | null, tally: { confirmed: number, held: number, waitlisted: number } } }> } };

export type AdminEventQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminEventQuery = { adminEvent: { id: string, version: number, slug: string, kind: EventKind, category: EventCategory | null, status: PublishStatus, publishAt: string | null, isSample: boolean, cancelledAt: string | null, takesRsvps: boolean, capacity: number | null, largestParty: number, closesDaysBefore: number | null, priceCents: number, paymentChoice: EventPaymentChoice, title: { en: string, es: string }, description: { en: string, es: string }, place: { en: string, es: string }, image: { id: string, url: string, srcSet: string, width: number, height: number, color: string } | null, questions: Array<{ id: string, isRequired: boolean, label: { en: string, es: string }, choices: { en: string, es: string } }>, date: { id: string, version: number, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean, placeTranslation: { en: string, es: string }, noteTranslation: { en: string, es: string }, rule: { repeat: EventRepeat, day: string, until: string | null } | null, tally: { confirmed: number, held: number, waitlisted: number } } } | null };

export type DatesOfEventQueryVariables = Exact<{
  eventId: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
  isPast?: boolean | null | undefined;
}>;


export type DatesOfEventQuery = { adminEventDates: { pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, version: number, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean, placeTranslation: { en: string, es: string }, noteTranslation: { en: string, es: string }, rule: { repeat: EventRepeat, day: string, until: string | null } | null, tally: { confirmed: number, held: number, waitlisted: number } }> } };

export type CreateEventMutationVariables = Exact<{
  input: EventInput;
  schedule: EventScheduleInput;
}>;


export type CreateEventMutation = { eventCreate: { created: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UpdateEventMutationVariables = Exact<{
  id: string | number;
  input: EventInput;
  version?: number | null | undefined;
}>;


export type UpdateEventMutation = { eventUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CopyEventMutationVariables = Exact<{
  id: string | number;
  schedule: EventScheduleInput;
}>;


export type CopyEventMutation = { eventCopy: { event: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DeleteEventMutationVariables = Exact<{
  id: string | number;
}>;


export type DeleteEventMutation = { eventDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChangeEventDateMutationVariables = Exact<{
  id: string | number;
  reach: EventReach;
  input: EventDateChangeInput;
  version?: number | null | undefined;
}>;


export type ChangeEventDateMutation = { eventDateChange: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CancelEventDateMutationVariables = Exact<{
  id: string | number;
  reach: EventReach;
  reason?: TranslationInput | null | undefined;
}>;


export type CancelEventDateMutation = { eventDateCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RestoreEventDateMutationVariables = Exact<{
  id: string | number;
}>;


export type RestoreEventDateMutation = { eventDateRestore: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UploadEventPictureMutationVariables = Exact<{
  file: File;
}>;


export type UploadEventPictureMutation = { eventImageUpload: { image: { id: string, url: string, srcSet: string, width: number, height: number, color: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const OfficeDateFragmentDoc = /*#__PURE__*/ gql`
    fragment OfficeDate on EventDate {
  id
  version
  day
  endDay
  startTime
  endTime
  place
  note
  isCancelled
  isOver
  placeTranslation {
    en
    es
  }
  noteTranslation {
    en
    es
  }
  rule {
    repeat
    day
    until
  }
  tally {
    confirmed
    held
    waitlisted
  }
}
    `;
export const OfficeEventFragmentDoc = /*#__PURE__*/ gql`
    fragment OfficeEvent on AdminEvent {
  id
  version
  slug
  kind
  category
  status
  publishAt
  isSample
  cancelledAt
  takesRsvps
  capacity
  largestParty
  closesDaysBefore
  priceCents
  paymentChoice
  title {
    en
    es
  }
  description {
    en
    es
  }
  place {
    en
    es
  }
  image {
    id
    ...Picture
  }
  questions {
    id
    isRequired
    label {
      en
      es
    }
    choices {
      en
      es
    }
  }
  date {
    ...OfficeDate
  }
}
    ${PictureFragmentDoc}
${OfficeDateFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminEventsDocument = /*#__PURE__*/ gql`
    query AdminEvents($search: String, $after: String, $before: String, $isPast: Boolean) {
  adminEvents(search: $search, after: $after, before: $before, isPast: $isPast) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      id
      kind
      status
      publishAt
      isSample
      cancelledAt
      takesRsvps
      capacity
      title {
        en
        es
      }
      image {
        ...Picture
      }
      date {
        ...OfficeDate
      }
    }
  }
}
    ${EdgesFragmentDoc}
${PictureFragmentDoc}
${OfficeDateFragmentDoc}`;

export function useAdminEventsQuery(options?: Omit<Urql.UseQueryArgs<AdminEventsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminEventsQuery, AdminEventsQueryVariables>({ query: AdminEventsDocument, ...options });
};
export const AdminEventDocument = /*#__PURE__*/ gql`
    query AdminEvent($id: ID!) {
  adminEvent(id: $id) {
    ...OfficeEvent
  }
}
    ${OfficeEventFragmentDoc}`;

export function useAdminEventQuery(options: Omit<Urql.UseQueryArgs<AdminEventQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminEventQuery, AdminEventQueryVariables>({ query: AdminEventDocument, ...options });
};
export const DatesOfEventDocument = /*#__PURE__*/ gql`
    query DatesOfEvent($eventId: ID!, $after: String, $before: String, $isPast: Boolean) {
  adminEventDates(
    first: 6
    eventId: $eventId
    after: $after
    before: $before
    isPast: $isPast
  ) {
    pageInfo {
      ...Edges
    }
    nodes {
      ...OfficeDate
    }
  }
}
    ${EdgesFragmentDoc}
${OfficeDateFragmentDoc}`;

export function useDatesOfEventQuery(options: Omit<Urql.UseQueryArgs<DatesOfEventQueryVariables>, 'query'>) {
  return Urql.useQuery<DatesOfEventQuery, DatesOfEventQueryVariables>({ query: DatesOfEventDocument, ...options });
};
export const CreateEventDocument = /*#__PURE__*/ gql`
    mutation CreateEvent($input: EventInput!, $schedule: EventScheduleInput!) {
  eventCreate(input: $input, schedule: $schedule) {
    created: event {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCreateEventMutation() {
  return Urql.useMutation<CreateEventMutation, CreateEventMutationVariables>(CreateEventDocument);
};
export const UpdateEventDocument = /*#__PURE__*/ gql`
    mutation UpdateEvent($id: ID!, $input: EventInput!, $version: Int) {
  eventUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUpdateEventMutation() {
  return Urql.useMutation<UpdateEventMutation, UpdateEventMutationVariables>(UpdateEventDocument);
};
export const CopyEventDocument = /*#__PURE__*/ gql`
    mutation CopyEvent($id: ID!, $schedule: EventScheduleInput!) {
  eventCopy(id: $id, schedule: $schedule) {
    event {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCopyEventMutation() {
  return Urql.useMutation<CopyEventMutation, CopyEventMutationVariables>(CopyEventDocument);
};
export const DeleteEventDocument = /*#__PURE__*/ gql`
    mutation DeleteEvent($id: ID!) {
  eventDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDeleteEventMutation() {
  return Urql.useMutation<DeleteEventMutation, DeleteEventMutationVariables>(DeleteEventDocument);
};
export const ChangeEventDateDocument = /*#__PURE__*/ gql`
    mutation ChangeEventDate($id: ID!, $reach: EventReach!, $input: EventDateChangeInput!, $version: Int) {
  eventDateChange(id: $id, reach: $reach, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChangeEventDateMutation() {
  return Urql.useMutation<ChangeEventDateMutation, ChangeEventDateMutationVariables>(ChangeEventDateDocument);
};
export const CancelEventDateDocument = /*#__PURE__*/ gql`
    mutation CancelEventDate($id: ID!, $reach: EventReach!, $reason: TranslationInput) {
  eventDateCancel(id: $id, reach: $reach, reason: $reason) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCancelEventDateMutation() {
  return Urql.useMutation<CancelEventDateMutation, CancelEventDateMutationVariables>(CancelEventDateDocument);
};
export const RestoreEventDateDocument = /*#__PURE__*/ gql`
    mutation RestoreEventDate($id: ID!) {
  eventDateRestore(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRestoreEventDateMutation() {
  return Urql.useMutation<RestoreEventDateMutation, RestoreEventDateMutationVariables>(RestoreEventDateDocument);
};
export const UploadEventPictureDocument = /*#__PURE__*/ gql`
    mutation UploadEventPicture($file: Upload!) {
  eventImageUpload(file: $file) {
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

export function useUploadEventPictureMutation() {
  return Urql.useMutation<UploadEventPictureMutation, UploadEventPictureMutationVariables>(UploadEventPictureDocument);
};