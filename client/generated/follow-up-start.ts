import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What staff can start for a person. */
export type FollowUpKind =
  | 'benevolence'
  | 'funeral'
  | 'hospital'
  | 'other'
  | 'visitorCard';

/** A new follow-up. */
export type FollowUpStartInput = {
  /** One of `followUpAssignees`, who is told. */
  assigneeId: string | number;
  /** The amount asked for. `benevolence` needs it. */
  cents?: number | null | undefined;
  /** The last day for following up. */
  dueOn: string;
  /** Closes it to all without admin:pastoral, the caller too. */
  isConfidential?: boolean;
  /** A `visitorCard` also starts the first-visit steps, unless confidential. */
  kind: FollowUpKind;
  /** Details for staff, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** What to do, in up to 120 characters. `other` needs it. */
  title?: string | null | undefined;
  /** For a visitor's card, the day that steps count from. Null is today. */
  visitedOn?: string | null | undefined;
};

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

export type FollowUpAssigneesQueryVariables = Exact<{
  isConfidential: boolean;
}>;


export type FollowUpAssigneesQuery = { followUpAssignees: Array<{ id: string, name: string }> };

export type FollowUpStartMutationVariables = Exact<{
  personId: string | number;
  input: FollowUpStartInput;
}>;


export type FollowUpStartMutation = { followUpStart: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FollowUpsStartMutationVariables = Exact<{
  selection: PeopleSelectionInput;
  input: FollowUpStartInput;
}>;


export type FollowUpsStartMutation = { followUpsStart: { startedCount: number | null, skippedCount: number | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const FollowUpAssigneesDocument = /*#__PURE__*/ gql`
    query FollowUpAssignees($isConfidential: Boolean!) {
  followUpAssignees(isConfidential: $isConfidential) {
    id
    name
  }
}
    `;

export function useFollowUpAssigneesQuery(options: Omit<Urql.UseQueryArgs<FollowUpAssigneesQueryVariables>, 'query'>) {
  return Urql.useQuery<FollowUpAssigneesQuery, FollowUpAssigneesQueryVariables>({ query: FollowUpAssigneesDocument, ...options });
};
export const FollowUpStartDocument = /*#__PURE__*/ gql`
    mutation FollowUpStart($personId: ID!, $input: FollowUpStartInput!) {
  followUpStart(personId: $personId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFollowUpStartMutation() {
  return Urql.useMutation<FollowUpStartMutation, FollowUpStartMutationVariables>(FollowUpStartDocument);
};
export const FollowUpsStartDocument = /*#__PURE__*/ gql`
    mutation FollowUpsStart($selection: PeopleSelectionInput!, $input: FollowUpStartInput!) {
  followUpsStart(selection: $selection, input: $input) {
    startedCount
    skippedCount
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFollowUpsStartMutation() {
  return Urql.useMutation<FollowUpsStartMutation, FollowUpsStartMutationVariables>(FollowUpsStartDocument);
};