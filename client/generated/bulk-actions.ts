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

/** One question about a person. `listCriteria` says which can be asked. */
export type ListConditionInput = {
  /** For an activity: only at these of its options. */
  among?: Array<string> | null | undefined;
  /** A criterion’s `key`, such as `age`. */
  criterion: string;
  /** For an activity: only in this period. */
  during?: ListPeriodInput | null | undefined;
  /** Everyone else, including those whose value is unknown. */
  isNegated?: boolean | null | undefined;
  /** One of the criterion’s `comparisons`. */
  operator: ListOperator;
  /** As many as the operator takes, such as `["60"]`. */
  values?: Array<string> | null | undefined;
};

/** How a list’s conditions combine. */
export type ListMatch =
  /** A person must meet every condition. */
  | 'all'
  /** One condition is enough. */
  | 'any';

/** How a condition compares. */
export type ListOperator =
  /** The day is later than the value. */
  | 'after'
  /** The times, or the cents, add up to the value or more. */
  | 'atLeast'
  /** The day is earlier than the value. */
  | 'before'
  /** It is from the first value to the second, both included. */
  | 'between'
  /** The text holds the value, in any case or accents. */
  | 'contains'
  /** The day is today, or at most that many days ago. */
  | 'inLastDays'
  /** The yearly day falls in one of the months, `01` to `12`. */
  | 'inMonth'
  /** The day is today, or at most that many days ahead. */
  | 'inNextDays'
  /** It equals the value, or one of the choices. */
  | 'is'
  /** The day is earlier than today. */
  | 'isPast'
  /** It has a value, is true, or happened at least once. */
  | 'isSet'
  /** The day is in the calendar year before this one. */
  | 'lastYear'
  /** The number is greater than the value. */
  | 'over'
  /** The text begins with the value, in any case or accents. */
  | 'startsWith'
  /** The yearly day falls in this month. */
  | 'thisMonth'
  /** The day is in this calendar year. */
  | 'thisYear'
  /** The number is less than the value. */
  | 'under';

/** When an activity counts. */
export type ListPeriodInput = {
  /** One of the criterion’s `periods`. */
  operator: ListOperator;
  /** As many as the operator takes. */
  values?: Array<string> | null | undefined;
};

/** Who is on a list. */
export type ListRulesInput = {
  /** Up to 20. None means everyone. */
  conditions: Array<ListConditionInput>;
  /** `all`, unless given. */
  match?: ListMatch | null | undefined;
};

/** Why a change to many people passed someone over. */
export type PassedOverReason =
  /** They have died. */
  | 'deceased'
  /** The record was deleted or merged away. */
  | 'gone'
  /** It is an organization. */
  | 'organization'
  /** They would have more tags than a record can hold. */
  | 'tooManyTags'
  /** They were already as asked. */
  | 'unchanged';

/** What to change for many people at once. Their other tags stay. */
export type PeopleChangeInput = {
  /** One already in use keeps its spelling. */
  addTags?: Array<string> | null | undefined;
  /** The language of their emails, texts and letters. */
  language?: Language | null | undefined;
  /** Whatever their case or accents. */
  removeTags?: Array<string> | null | undefined;
};

/** The search and filters of `people`, with the same meanings. */
export type PeopleFilterInput = {
  /** Only birthdays today or in the next six days. */
  hasBirthdayThisWeek?: boolean | null | undefined;
  /** Only visitors who were added on this day or later. */
  newVisitorsSince?: string | null | undefined;
  /** Words of a name, email address or phone. */
  search?: string | null | undefined;
  /** Only people of this status. */
  status?: PersonStatus | null | undefined;
  /** Only people with this tag. */
  tag?: string | null | undefined;
};

/** Some people. A person must pass each part that is given, so none means everyone. */
export type PeopleSelectionInput = {
  /** Those whom this search finds. */
  filter?: PeopleFilterInput | null | undefined;
  /** Those on this saved list now. */
  listId?: string | number | null | undefined;
  /** Up to 1,000. An empty list is nobody. */
  personIds?: Array<string | number> | null | undefined;
  /** Those who meet these rules. */
  rules?: ListRulesInput | null | undefined;
};

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

export type PassedOverFragment = { reason: PassedOverReason, count: number, names: Array<string> };

export type PeopleUpdateMutationVariables = Exact<{
  selection: PeopleSelectionInput;
  input: PeopleChangeInput;
}>;


export type PeopleUpdateMutation = { peopleUpdate: { changedCount: number | null, leftOut: Array<{ reason: PassedOverReason, count: number, names: Array<string> }> | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupMembersAddMutationVariables = Exact<{
  groupId: string | number;
  selection: PeopleSelectionInput;
  joinsWaitlist: boolean;
}>;


export type GroupMembersAddMutation = { adminGroupMembersAdd: { changedCount: number | null, waitlistedCount: number | null, leftOut: Array<{ reason: PassedOverReason, count: number, names: Array<string> }> | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const PassedOverFragmentDoc = /*#__PURE__*/ gql`
    fragment PassedOver on PassedOver {
  reason
  count
  names
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PeopleUpdateDocument = /*#__PURE__*/ gql`
    mutation PeopleUpdate($selection: PeopleSelectionInput!, $input: PeopleChangeInput!) {
  peopleUpdate(selection: $selection, input: $input) {
    changedCount
    leftOut {
      ...PassedOver
    }
    userErrors {
      ...Problem
    }
  }
}
    ${PassedOverFragmentDoc}
${ProblemFragmentDoc}`;

export function usePeopleUpdateMutation() {
  return Urql.useMutation<PeopleUpdateMutation, PeopleUpdateMutationVariables>(PeopleUpdateDocument);
};
export const GroupMembersAddDocument = /*#__PURE__*/ gql`
    mutation GroupMembersAdd($groupId: ID!, $selection: PeopleSelectionInput!, $joinsWaitlist: Boolean!) {
  adminGroupMembersAdd(
    groupId: $groupId
    selection: $selection
    joinsWaitlist: $joinsWaitlist
  ) {
    changedCount
    waitlistedCount
    leftOut {
      ...PassedOver
    }
    userErrors {
      ...Problem
    }
  }
}
    ${PassedOverFragmentDoc}
${ProblemFragmentDoc}`;

export function useGroupMembersAddMutation() {
  return Urql.useMutation<GroupMembersAddMutation, GroupMembersAddMutationVariables>(GroupMembersAddDocument);
};