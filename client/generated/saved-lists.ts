import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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

/** What a condition’s values are. Each is sent as a string. */
export type ListValueType =
  /** An amount of money, in cents. */
  | 'cents'
  /** A calendar day, such as `2027-03-28`. */
  | 'day'
  /** A whole number of days. */
  | 'days'
  /** Digits, with a sign or decimals if need be. */
  | 'number'
  /** One or more of the criterion’s options. */
  | 'options'
  /** Up to 200 characters. */
  | 'text'
  /** A whole number from 1. */
  | 'times';

/** A saved list. Omitted means unchanged. */
export type PeopleListInput = {
  /** Up to 100 characters. */
  name?: string | null | undefined;
  /** They replace all of its rules. */
  rules?: ListRulesInput | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ComparisonFragment = { operator: ListOperator, isNegated: boolean, label: string, takes: ListValueType | null, valueCount: number };

export type CriterionFragment = { key: string, label: string, section: string, hint: string | null, scopes: Array<string>, anyOption: string | null, comparisons: Array<{ operator: ListOperator, isNegated: boolean, label: string, takes: ListValueType | null, valueCount: number }>, periods: Array<{ operator: ListOperator, isNegated: boolean, label: string, takes: ListValueType | null, valueCount: number }> };

export type SavedListFragment = { id: string, version: number, name: string, description: string, uses: Array<{ name: string | null, adminPath: string | null, isScheduled: boolean }> };

export type OpenListFragment = { id: string, version: number, name: string, description: string, rules: { match: ListMatch, conditions: Array<{ criterion: string, operator: ListOperator, isNegated: boolean, values: Array<string>, among: Array<string>, during: { operator: ListOperator, values: Array<string> } | null }> }, uses: Array<{ name: string | null, adminPath: string | null, isScheduled: boolean }> };

export type ListCriteriaQueryVariables = Exact<{ [key: string]: never; }>;


export type ListCriteriaQuery = { listCriteria: Array<{ key: string, label: string, section: string, hint: string | null, scopes: Array<string>, anyOption: string | null, comparisons: Array<{ operator: ListOperator, isNegated: boolean, label: string, takes: ListValueType | null, valueCount: number }>, periods: Array<{ operator: ListOperator, isNegated: boolean, label: string, takes: ListValueType | null, valueCount: number }> }> };

export type ListOptionsQueryVariables = Exact<{
  key: string;
}>;


export type ListOptionsQuery = { listCriteria: Array<{ key: string, options: Array<{ value: string, label: string }> }> };

export type SavedListsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type SavedListsQuery = { peopleLists: { totalCount: number, nodes: Array<{ count: number | null, id: string, version: number, name: string, description: string, uses: Array<{ name: string | null, adminPath: string | null, isScheduled: boolean }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type OpenListQueryVariables = Exact<{
  id: string | number;
}>;


export type OpenListQuery = { peopleList: { id: string, version: number, name: string, description: string, rules: { match: ListMatch, conditions: Array<{ criterion: string, operator: ListOperator, isNegated: boolean, values: Array<string>, among: Array<string>, during: { operator: ListOperator, values: Array<string> } | null }> }, uses: Array<{ name: string | null, adminPath: string | null, isScheduled: boolean }> } | null };

export type PeopleListCreateMutationVariables = Exact<{
  input: PeopleListInput;
}>;


export type PeopleListCreateMutation = { peopleListCreate: { list: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PeopleListUpdateMutationVariables = Exact<{
  id: string | number;
  version?: number | null | undefined;
  input: PeopleListInput;
}>;


export type PeopleListUpdateMutation = { peopleListUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PeopleListDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type PeopleListDeleteMutation = { peopleListDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ComparisonFragmentDoc = /*#__PURE__*/ gql`
    fragment Comparison on ListComparison {
  operator
  isNegated
  label
  takes
  valueCount
}
    `;
export const CriterionFragmentDoc = /*#__PURE__*/ gql`
    fragment Criterion on ListCriterion {
  key
  label
  section
  hint
  scopes
  anyOption
  comparisons {
    ...Comparison
  }
  periods {
    ...Comparison
  }
}
    ${ComparisonFragmentDoc}`;
export const SavedListFragmentDoc = /*#__PURE__*/ gql`
    fragment SavedList on PeopleList {
  id
  version
  name
  description
  uses {
    name
    adminPath
    isScheduled
  }
}
    `;
export const OpenListFragmentDoc = /*#__PURE__*/ gql`
    fragment OpenList on PeopleList {
  ...SavedList
  rules {
    match
    conditions {
      criterion
      operator
      isNegated
      values
      among
      during {
        operator
        values
      }
    }
  }
}
    ${SavedListFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const ListCriteriaDocument = /*#__PURE__*/ gql`
    query ListCriteria {
  listCriteria {
    ...Criterion
  }
}
    ${CriterionFragmentDoc}`;

export function useListCriteriaQuery(options?: Omit<Urql.UseQueryArgs<ListCriteriaQueryVariables>, 'query'>) {
  return Urql.useQuery<ListCriteriaQuery, ListCriteriaQueryVariables>({ query: ListCriteriaDocument, ...options });
};
export const ListOptionsDocument = /*#__PURE__*/ gql`
    query ListOptions($key: String!) {
  listCriteria(key: $key) {
    key
    options {
      value
      label
    }
  }
}
    `;

export function useListOptionsQuery(options: Omit<Urql.UseQueryArgs<ListOptionsQueryVariables>, 'query'>) {
  return Urql.useQuery<ListOptionsQuery, ListOptionsQueryVariables>({ query: ListOptionsDocument, ...options });
};
export const SavedListsDocument = /*#__PURE__*/ gql`
    query SavedLists($search: String, $after: String, $before: String) {
  peopleLists(search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      ...SavedList
      count
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${SavedListFragmentDoc}
${EdgesFragmentDoc}`;

export function useSavedListsQuery(options?: Omit<Urql.UseQueryArgs<SavedListsQueryVariables>, 'query'>) {
  return Urql.useQuery<SavedListsQuery, SavedListsQueryVariables>({ query: SavedListsDocument, ...options });
};
export const OpenListDocument = /*#__PURE__*/ gql`
    query OpenList($id: ID!) {
  peopleList(id: $id) {
    ...OpenList
  }
}
    ${OpenListFragmentDoc}`;

export function useOpenListQuery(options: Omit<Urql.UseQueryArgs<OpenListQueryVariables>, 'query'>) {
  return Urql.useQuery<OpenListQuery, OpenListQueryVariables>({ query: OpenListDocument, ...options });
};
export const PeopleListCreateDocument = /*#__PURE__*/ gql`
    mutation PeopleListCreate($input: PeopleListInput!) {
  peopleListCreate(input: $input) {
    list {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleListCreateMutation() {
  return Urql.useMutation<PeopleListCreateMutation, PeopleListCreateMutationVariables>(PeopleListCreateDocument);
};
export const PeopleListUpdateDocument = /*#__PURE__*/ gql`
    mutation PeopleListUpdate($id: ID!, $version: Int, $input: PeopleListInput!) {
  peopleListUpdate(id: $id, version: $version, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleListUpdateMutation() {
  return Urql.useMutation<PeopleListUpdateMutation, PeopleListUpdateMutationVariables>(PeopleListUpdateDocument);
};
export const PeopleListDeleteDocument = /*#__PURE__*/ gql`
    mutation PeopleListDelete($id: ID!) {
  peopleListDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleListDeleteMutation() {
  return Urql.useMutation<PeopleListDeleteMutation, PeopleListDeleteMutationVariables>(PeopleListDeleteDocument);
};