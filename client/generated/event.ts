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

/** Which sign-up an event has. Only `ordinary` takes RSVPs. */
export type EventKind =
  | 'classTerm'
  | 'fishFry'
  | 'ordinary';

/** How an event repeats, always on its first date's weekday. `monthly` is as in “first Friday”. */
export type EventRepeat =
  | 'everyOtherWeek'
  | 'monthly'
  | 'monthlyLast'
  | 'once'
  | 'weekly';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type ShownEventFragment = { id: string, slug: string, kind: EventKind, title: string, summary: string, descriptionHtml: string, category: EventCategory | null, takesRsvps: boolean, capacity: number | null, largestParty: number, priceCents: number, takesOnlinePayment: boolean, takesDoorPayment: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }>, comingDates: Array<{ id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, isCancelled: boolean }>, date: { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, startsAt: string, endsAt: string, place: string, note: string, isCancelled: boolean, isOver: boolean, isRsvpOpen: boolean, rsvpDeadline: string | null, seatsLeft: number | null, rule: { repeat: EventRepeat, day: string, until: string | null } | null } };

export type EventPageQueryVariables = Exact<{
  slug: string;
  dateId?: string | number | null | undefined;
}>;


export type EventPageQuery = { event: { id: string, slug: string, kind: EventKind, title: string, summary: string, descriptionHtml: string, category: EventCategory | null, takesRsvps: boolean, capacity: number | null, largestParty: number, priceCents: number, takesOnlinePayment: boolean, takesDoorPayment: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }>, comingDates: Array<{ id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, isCancelled: boolean }>, date: { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, startsAt: string, endsAt: string, place: string, note: string, isCancelled: boolean, isOver: boolean, isRsvpOpen: boolean, rsvpDeadline: string | null, seatsLeft: number | null, rule: { repeat: EventRepeat, day: string, until: string | null } | null } } | null };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const ShownEventFragmentDoc = /*#__PURE__*/ gql`
    fragment ShownEvent on Event {
  id
  slug
  kind
  title
  summary
  descriptionHtml
  category
  takesRsvps
  capacity
  largestParty
  priceCents
  takesOnlinePayment
  takesDoorPayment
  image {
    ...Picture
  }
  questions {
    id
    label
    choices
    isRequired
  }
  comingDates(limit: 9) {
    id
    day
    endDay
    startTime
    endTime
    isCancelled
  }
  date(id: $dateId) {
    id
    day
    endDay
    startTime
    endTime
    startsAt
    endsAt
    place
    note
    isCancelled
    isOver
    isRsvpOpen
    rsvpDeadline
    seatsLeft
    rule {
      repeat
      day
      until
    }
  }
}
    ${PictureFragmentDoc}`;
export const EventPageDocument = /*#__PURE__*/ gql`
    query EventPage($slug: String!, $dateId: ID) {
  event(slug: $slug) {
    ...ShownEvent
  }
}
    ${ShownEventFragmentDoc}`;

export function useEventPageQuery(options: Omit<Urql.UseQueryArgs<EventPageQueryVariables>, 'query'>) {
  return Urql.useQuery<EventPageQuery, EventPageQueryVariables>({ query: EventPageDocument, ...options });
};