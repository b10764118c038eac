import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A new time or place for the dates that a change reaches. */
export type EventDateChangeInput = {
  /** A word about the date given by `id` alone. */
  note?: TranslationInput | null | undefined;
  /** Omitted, unchanged. Blank is the event's own place. */
  place?: TranslationInput | null | undefined;
  /** The date given by `id` as it should be. What differs from today also changes the other dates reached. */
  schedule: EventScheduleInput;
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

/** When and where a group usually meets. Omitted means unchanged. */
export type GroupArrangementsInput = {
  /** Shown only to those in the group; null clears. */
  homeAddress?: string | null | undefined;
  /** What anyone who finds the group may know of where. */
  place?: TranslationInput | null | undefined;
  /** On the church's wall clock, such as `19:00` or `7 PM`. */
  time?: string | null | undefined;
  /** 0 is Sunday. */
  weekday?: number | null | undefined;
  /** Such as `[1, 3]` for the first and third; empty is weekly. */
  weeksOfMonth?: Array<number> | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

/** A new shift needs every field. In an update, omitted means unchanged. */
export type VolunteerShiftInput = {
  /** Today or later. */
  day?: string | null | undefined;
  /** Later on the same day. */
  endTime?: string | null | undefined;
  /** How many volunteers it takes, from 1 to 200. */
  places?: number | null | undefined;
  /** On the church's wall clock, such as `09:00` or `9 AM`. */
  startTime?: string | null | undefined;
};

export type SlotFragment = { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string };

export type PreviewFragment = { notified: Array<string>, problem: string | null, dates: Array<{ isCancelled: boolean, before: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null, after: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null }> };

export type EventDatePreviewQueryVariables = Exact<{
  id: string | number;
  reach: EventReach;
  input: EventDateChangeInput;
}>;


export type EventDatePreviewQuery = { preview: { notified: Array<string>, problem: string | null, dates: Array<{ isCancelled: boolean, before: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null, after: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null }> } };

export type ShiftPreviewQueryVariables = Exact<{
  id: string | number;
  reach: EventReach;
  input: VolunteerShiftInput;
}>;


export type ShiftPreviewQuery = { preview: { notified: Array<string>, problem: string | null, dates: Array<{ isCancelled: boolean, before: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null, after: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null }> } };

export type GroupPreviewQueryVariables = Exact<{
  id: string | number;
  input: GroupArrangementsInput;
}>;


export type GroupPreviewQuery = { preview: { notified: Array<string>, problem: string | null, dates: Array<{ isCancelled: boolean, before: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null, after: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null }> } };

export type AdminGroupPreviewQueryVariables = Exact<{
  id: string | number;
  input: GroupArrangementsInput;
}>;


export type AdminGroupPreviewQuery = { preview: { notified: Array<string>, problem: string | null, dates: Array<{ isCancelled: boolean, before: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null, after: { day: string, endDay: string, startTime: string | null, endTime: string | null, place: string } | null }> } };

export const SlotFragmentDoc = /*#__PURE__*/ gql`
    fragment Slot on ScheduleSlot {
  day
  endDay
  startTime
  endTime
  place
}
    `;
export const PreviewFragmentDoc = /*#__PURE__*/ gql`
    fragment Preview on SchedulePreview {
  dates {
    before {
      ...Slot
    }
    after {
      ...Slot
    }
    isCancelled
  }
  notified
  problem
}
    ${SlotFragmentDoc}`;
export const EventDatePreviewDocument = /*#__PURE__*/ gql`
    query EventDatePreview($id: ID!, $reach: EventReach!, $input: EventDateChangeInput!) {
  preview: eventDateChangePreview(id: $id, reach: $reach, input: $input) {
    ...Preview
  }
}
    ${PreviewFragmentDoc}`;

export function useEventDatePreviewQuery(options: Omit<Urql.UseQueryArgs<EventDatePreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<EventDatePreviewQuery, EventDatePreviewQueryVariables>({ query: EventDatePreviewDocument, ...options });
};
export const ShiftPreviewDocument = /*#__PURE__*/ gql`
    query ShiftPreview($id: ID!, $reach: EventReach!, $input: VolunteerShiftInput!) {
  preview: volunteerShiftUpdatePreview(id: $id, reach: $reach, input: $input) {
    ...Preview
  }
}
    ${PreviewFragmentDoc}`;

export function useShiftPreviewQuery(options: Omit<Urql.UseQueryArgs<ShiftPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<ShiftPreviewQuery, ShiftPreviewQueryVariables>({ query: ShiftPreviewDocument, ...options });
};
export const GroupPreviewDocument = /*#__PURE__*/ gql`
    query GroupPreview($id: ID!, $input: GroupArrangementsInput!) {
  preview: groupRearrangePreview(id: $id, input: $input) {
    ...Preview
  }
}
    ${PreviewFragmentDoc}`;

export function useGroupPreviewQuery(options: Omit<Urql.UseQueryArgs<GroupPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<GroupPreviewQuery, GroupPreviewQueryVariables>({ query: GroupPreviewDocument, ...options });
};
export const AdminGroupPreviewDocument = /*#__PURE__*/ gql`
    query AdminGroupPreview($id: ID!, $input: GroupArrangementsInput!) {
  preview: adminGroupRearrangePreview(id: $id, input: $input) {
    ...Preview
  }
}
    ${PreviewFragmentDoc}`;

export function useAdminGroupPreviewQuery(options: Omit<Urql.UseQueryArgs<AdminGroupPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminGroupPreviewQuery, AdminGroupPreviewQueryVariables>({ query: AdminGroupPreviewDocument, ...options });
};