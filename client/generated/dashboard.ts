import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A kind of thing that waits for staff. */
export type AttentionTopic =
  | 'countedBatches'
  | 'detailChanges'
  | 'failedJobs'
  | 'failedPayments'
  | 'failedRefunds'
  | 'failingGifts'
  | 'groupRequests'
  | 'missedMessages'
  | 'myFollowUps'
  | 'openBatches'
  | 'overdueFollowUps'
  | 'overdueMeetings'
  | 'overduePrayers'
  | 'overdueSignUps'
  | 'recordChanges'
  | 'reportedMessages'
  | 'reportedPosts'
  | 'translations'
  | 'unassignedFollowUps'
  | 'unreadFollowUps'
  | 'unreadMeetings'
  | 'unreadSignUps'
  | 'urgentPrayers'
  | 'waitingAccounts'
  | 'waitingOrders'
  | 'waitingPrayers';

/** Which sign-up an event has. Only `ordinary` takes RSVPs. */
export type EventKind =
  | 'classTerm'
  | 'fishFry'
  | 'ordinary';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type AttentionQueryVariables = Exact<{ [key: string]: never; }>;


export type AttentionQuery = { attentionItems: Array<{ topic: AttentionTopic, count: number, isUrgent: boolean, adminPath: string }> };

export type DashboardWeekQueryVariables = Exact<{
  events: boolean;
  people: boolean;
}>;


export type DashboardWeekQuery = { eventDatesThisWeek?: Array<{ id: string, day: string, startTime: string | null, isCancelled: boolean, tally: { confirmed: number }, event: { id: string, title: string, kind: EventKind, takesRsvps: boolean, capacity: number | null } }>, people?: { totalCount: number, nodes: Array<{ id: string, name: string, birthDate: string | null, nextBirthday: string | null }> } };

export type DashboardTrendsQueryVariables = Exact<{
  giving: boolean;
  people: boolean;
  groups: boolean;
  events: boolean;
}>;


export type DashboardTrendsQuery = { givingTrend?: { from: string, to: string, weeks: Array<number> }, visitorTrend?: { from: string, weeks: Array<number> }, groupAttendanceTrend?: { from: string, weeks: Array<number> }, eventAttendanceTrend?: { from: string, weeks: Array<number> } };

export type QuickSearchQueryVariables = Exact<{
  search: string;
  people: boolean;
  donors: boolean;
  events: boolean;
}>;


export type QuickSearchQuery = { people?: { nodes: Array<{ id: string, name: string, email: string | null, phone: string | null }> }, donorSearch?: Array<{ id: string, name: string, email: string | null }>, coming?: { nodes: Array<{ id: string, title: { en: string, es: string }, date: { id: string, day: string } }> }, past?: { nodes: Array<{ id: string, title: { en: string, es: string }, date: { id: string, day: string } }> } };

export type FoundEventFragment = { id: string, title: { en: string, es: string }, date: { id: string, day: string } };

export type GatheringsQueryVariables = Exact<{
  ofGroups: boolean;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type GatheringsQuery = { groupGatherings?: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, day: string, presentCount: number, adminPath: string, name: { en: string, es: string } }> }, eventGatherings?: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, day: string, presentCount: number, adminPath: string, name: { en: string, es: string } }> } };

export type GatheringPageFragment = { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, day: string, presentCount: number, adminPath: string, name: { en: string, es: string } }> };

export const FoundEventFragmentDoc = /*#__PURE__*/ gql`
    fragment FoundEvent on AdminEvent {
  id
  title {
    en
    es
  }
  date {
    id
    day
  }
}
    `;
export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const GatheringPageFragmentDoc = /*#__PURE__*/ gql`
    fragment GatheringPage on GatheringConnection {
  totalCount
  pageInfo {
    ...Edges
  }
  nodes {
    id
    day
    name {
      en
      es
    }
    presentCount
    adminPath
  }
}
    ${EdgesFragmentDoc}`;
export const AttentionDocument = /*#__PURE__*/ gql`
    query Attention {
  attentionItems {
    topic
    count
    isUrgent
    adminPath
  }
}
    `;

export function useAttentionQuery(options?: Omit<Urql.UseQueryArgs<AttentionQueryVariables>, 'query'>) {
  return Urql.useQuery<AttentionQuery, AttentionQueryVariables>({ query: AttentionDocument, ...options });
};
export const DashboardWeekDocument = /*#__PURE__*/ gql`
    query DashboardWeek($events: Boolean!, $people: Boolean!) {
  eventDatesThisWeek @include(if: $events) {
    id
    day
    startTime
    isCancelled
    tally {
      confirmed
    }
    event {
      id
      title
      kind
      takesRsvps
      capacity
    }
  }
  people(hasBirthdayThisWeek: true, sort: birthday, first: 5) @include(if: $people) {
    totalCount
    nodes {
      id
      name
      birthDate
      nextBirthday
    }
  }
}
    `;

export function useDashboardWeekQuery(options: Omit<Urql.UseQueryArgs<DashboardWeekQueryVariables>, 'query'>) {
  return Urql.useQuery<DashboardWeekQuery, DashboardWeekQueryVariables>({ query: DashboardWeekDocument, ...options });
};
export const DashboardTrendsDocument = /*#__PURE__*/ gql`
    query DashboardTrends($giving: Boolean!, $people: Boolean!, $groups: Boolean!, $events: Boolean!) {
  givingTrend @include(if: $giving) {
    from
    to
    weeks
  }
  visitorTrend @include(if: $people) {
    from
    weeks
  }
  groupAttendanceTrend @include(if: $groups) {
    from
    weeks
  }
  eventAttendanceTrend @include(if: $events) {
    from
    weeks
  }
}
    `;

export function useDashboardTrendsQuery(options: Omit<Urql.UseQueryArgs<DashboardTrendsQueryVariables>, 'query'>) {
  return Urql.useQuery<DashboardTrendsQuery, DashboardTrendsQueryVariables>({ query: DashboardTrendsDocument, ...options });
};
export const QuickSearchDocument = /*#__PURE__*/ gql`
    query QuickSearch($search: String!, $people: Boolean!, $donors: Boolean!, $events: Boolean!) {
  people(search: $search, first: 6) @include(if: $people) {
    nodes {
      id
      name
      email
      phone
    }
  }
  donorSearch(search: $search) @include(if: $donors) {
    id
    name
    email
  }
  coming: adminEvents(search: $search, first: 4) @include(if: $events) {
    nodes {
      ...FoundEvent
    }
  }
  past: adminEvents(search: $search, first: 2, isPast: true) @include(if: $events) {
    nodes {
      ...FoundEvent
    }
  }
}
    ${FoundEventFragmentDoc}`;

export function useQuickSearchQuery(options: Omit<Urql.UseQueryArgs<QuickSearchQueryVariables>, 'query'>) {
  return Urql.useQuery<QuickSearchQuery, QuickSearchQueryVariables>({ query: QuickSearchDocument, ...options });
};
export const GatheringsDocument = /*#__PURE__*/ gql`
    query Gatherings($ofGroups: Boolean!, $after: String, $before: String) {
  groupGatherings(after: $after, before: $before) @include(if: $ofGroups) {
    ...GatheringPage
  }
  eventGatherings(after: $after, before: $before) @skip(if: $ofGroups) {
    ...GatheringPage
  }
}
    ${GatheringPageFragmentDoc}`;

export function useGatheringsQuery(options: Omit<Urql.UseQueryArgs<GatheringsQueryVariables>, 'query'>) {
  return Urql.useQuery<GatheringsQuery, GatheringsQueryVariables>({ query: GatheringsDocument, ...options });
};