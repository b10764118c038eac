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

/** How an event repeats, always on its first date's weekday. `monthly` is as in “first Friday”. */
export type EventRepeat =
  | 'everyOtherWeek'
  | 'monthly'
  | 'monthlyLast'
  | 'once'
  | 'weekly';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedDateFragment = { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, isCancelled: boolean, isRsvpOpen: boolean, seatsLeft: number | null, rule: { repeat: EventRepeat, day: string } | null, event: { id: string, slug: string, title: string, summary: string, category: EventCategory | null, priceCents: number, image: { url: string, srcSet: string, width: number, height: number, color: string } | null } };

export type EventListQueryVariables = Exact<{
  search?: string | null | undefined;
  category?: EventCategory | null | undefined;
  from?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type EventListQuery = { eventCategories: Array<EventCategory>, eventDates: { nodes: Array<{ id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, isCancelled: boolean, isRsvpOpen: boolean, seatsLeft: number | null, rule: { repeat: EventRepeat, day: string } | null, event: { id: string, slug: string, title: string, summary: string, category: EventCategory | null, priceCents: number, image: { url: string, srcSet: string, width: number, height: number, color: string } | null } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type EventMonthQueryVariables = Exact<{
  month?: string | null | undefined;
  search?: string | null | undefined;
  category?: EventCategory | null | undefined;
}>;


export type EventMonthQuery = { eventCategories: Array<EventCategory>, eventMonth: { month: string, today: string, dates: Array<{ id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, isCancelled: boolean, isRsvpOpen: boolean, seatsLeft: number | null, rule: { repeat: EventRepeat, day: string } | null, event: { id: string, slug: string, title: string, summary: string, category: EventCategory | null, priceCents: number, image: { url: string, srcSet: string, width: number, height: number, color: string } | null } }> } };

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
export const ListedDateFragmentDoc = /*#__PURE__*/ gql`
    fragment ListedDate on EventDate {
  id
  day
  endDay
  startTime
  endTime
  place
  isCancelled
  isRsvpOpen
  seatsLeft
  rule {
    repeat
    day
  }
  event {
    id
    slug
    title
    summary
    category
    priceCents
    image {
      ...Picture
    }
  }
}
    ${PictureFragmentDoc}`;
export const EventListDocument = /*#__PURE__*/ gql`
    query EventList($search: String, $category: EventCategory, $from: Day, $after: String, $before: String) {
  eventCategories
  eventDates(
    first: 12
    search: $search
    category: $category
    from: $from
    after: $after
    before: $before
  ) {
    nodes {
      ...ListedDate
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ListedDateFragmentDoc}
${EdgesFragmentDoc}`;

export function useEventListQuery(options?: Omit<Urql.UseQueryArgs<EventListQueryVariables>, 'query'>) {
  return Urql.useQuery<EventListQuery, EventListQueryVariables>({ query: EventListDocument, ...options });
};
export const EventMonthDocument = /*#__PURE__*/ gql`
    query EventMonth($month: String, $search: String, $category: EventCategory) {
  eventCategories
  eventMonth(month: $month, search: $search, category: $category) {
    month
    today
    dates {
      ...ListedDate
    }
  }
}
    ${ListedDateFragmentDoc}`;

export function useEventMonthQuery(options?: Omit<Urql.UseQueryArgs<EventMonthQueryVariables>, 'query'>) {
  return Urql.useQuery<EventMonthQuery, EventMonthQueryVariables>({ query: EventMonthDocument, ...options });
};