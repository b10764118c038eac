import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** An email address or a phone number. */
export type ContactChannel =
  | 'email'
  | 'phone';

/** Where a phone or email address reaches someone. */
export type ContactKind =
  | 'home'
  | 'mobile'
  | 'work';

/** A person’s value for one of the church’s own fields. */
export type CustomValueInput = {
  /** One of `customFields`. */
  fieldId: string | number;
  /** Text, a number, `2027-03-28`, `true` or `false`, or a choice’s id or label. Blank clears. */
  value?: string | null | undefined;
};

/** As the church’s record has it. */
export type Gender =
  | 'female'
  | 'male';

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

/** As the church’s record has it. */
export type MaritalStatus =
  | 'divorced'
  | 'married'
  | 'separated'
  | 'single'
  | 'widowed';

/** A baptism, dedication, membership, wedding or funeral. */
export type MilestoneInput = {
  /** Null if unknown. It may be a day to come. */
  date?: string | null | undefined;
  /** Which it was. */
  kind: MilestoneKind;
  /** Who led it, as a certificate names them. */
  officiant?: string | null | undefined;
  /** Where it was, if not at this church. */
  place?: string | null | undefined;
};

/** What a church enters in its register. */
export type MilestoneKind =
  | 'baptism'
  | 'dedication'
  | 'funeral'
  | 'membership'
  | 'wedding';

/** One more phone or email address of a person. */
export type OtherContactInput = {
  /** Given in any usual spelling, and stored in lower case or E.164 form. */
  address: string;
  /** Which of the two `address` is. */
  channel: ContactChannel;
  /** Null if unknown. */
  kind?: ContactKind | null | undefined;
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

/** A person’s details. Omitted means unchanged; null clears. A name or an address is needed. */
export type PersonInput = {
  /** Needs admin:medical. */
  allergies?: string | null | undefined;
  /** Of their wedding, written as `birthDate` is. */
  anniversary?: string | null | undefined;
  /** Needs admin:screening. */
  backgroundCheckExpiresOn?: string | null | undefined;
  /** Needs admin:screening. */
  backgroundCheckedOn?: string | null | undefined;
  /** `1948-03-01`, or `--03-01` when the year is unknown. */
  birthDate?: string | null | undefined;
  /** Changes only the fields that it names. */
  customValues?: Array<CustomValueInput> | null | undefined;
  /** Makes the status `deceased`. Any other status clears it. */
  diedOn?: string | null | undefined;
  /** In any case. */
  email?: string | null | undefined;
  /** Given names. */
  firstName?: string | null | undefined;
  /** Replaces their ids in the systems that the church used before. */
  formerIds?: Array<string> | null | undefined;
  /** Null if unknown. */
  gender?: Gender | null | undefined;
  /** This school year’s: -1 is preschool, 0 kindergarten, and 12 the last. */
  grade?: number | null | undefined;
  /** A household that its last member leaves is deleted. */
  householdId?: string | number | null | undefined;
  /** At first false. A birthday with its year overrules it. */
  isChild?: boolean | null | undefined;
  /** At first false. Give its whole name as `lastName`. */
  isOrganization?: boolean | null | undefined;
  /** At first the language of the request. */
  language?: Language | null | undefined;
  /** Family names. */
  lastName?: string | null | undefined;
  /** Null if unknown. */
  maritalStatus?: MaritalStatus | null | undefined;
  /** Needs admin:medical. */
  medicalNotes?: string | null | undefined;
  /** Replaces all. A first funeral makes the status `deceased`, and a first wedding fills a blank anniversary. */
  milestones?: Array<MilestoneInput> | null | undefined;
  /** What friends call them. */
  nickname?: string | null | undefined;
  /** Replaces all but `email` and `phone`. Up to 30. */
  otherContacts?: Array<OtherContactInput> | null | undefined;
  /** In any usual spelling. Changing it ends consent to texts. */
  phone?: string | null | undefined;
  /** What kind of number `phone` is. */
  phoneKind?: ContactKind | null | undefined;
  /** At first `visitor`. */
  status?: PersonStatus | null | undefined;
  /** Such as "Jr." or "III". */
  suffix?: string | null | undefined;
  /** Replaces all tags. One already in use keeps its spelling. */
  tags?: Array<string> | null | undefined;
};

/** An order for people. `birthday` runs from January. */
export type PersonSort =
  | 'birthday'
  | 'firstName'
  | 'lastName'
  | 'newest';

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PersonRowFragment = { id: string, name: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, birthDate: string | null, isChild: boolean, isOrganization: boolean, tags: Array<string>, household: { id: string, name: string } | null };

export type HouseholdRowFragment = { id: string, name: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string }> };

export type PeopleQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  status?: PersonStatus | null | undefined;
  tag?: string | null | undefined;
  hasBirthdayThisWeek?: boolean;
  newVisitorsSince?: string | null | undefined;
  selection?: PeopleSelectionInput | null | undefined;
  sort?: PersonSort | null | undefined;
  first?: number | null | undefined;
}>;


export type PeopleQuery = { people: { totalCount: number, nodes: Array<{ id: string, name: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, birthDate: string | null, isChild: boolean, isOrganization: boolean, tags: Array<string>, household: { id: string, name: string } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type PersonTagsQueryVariables = Exact<{ [key: string]: never; }>;


export type PersonTagsQuery = { personTags: Array<string> };

export type HouseholdsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  first?: number | null | undefined;
}>;


export type HouseholdsQuery = { households: { totalCount: number, nodes: Array<{ id: string, name: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type DraftDuplicatesQueryVariables = Exact<{
  input: PersonInput;
}>;


export type DraftDuplicatesQuery = { likelyDuplicates: Array<{ id: string, name: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, birthDate: string | null, isChild: boolean, isOrganization: boolean, tags: Array<string>, household: { id: string, name: string } | null }> };

export type WaitingAccountsQueryVariables = Exact<{ [key: string]: never; }>;


export type WaitingAccountsQuery = { unlinkedAccounts: { totalCount: number, nodes: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null, candidates: Array<{ id: string, name: string }> }> } };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PersonRowFragmentDoc = /*#__PURE__*/ gql`
    fragment PersonRow on Person {
  id
  name
  nickname
  email
  phone
  status
  birthDate
  isChild
  isOrganization
  tags
  household {
    id
    name
  }
}
    `;
export const HouseholdRowFragmentDoc = /*#__PURE__*/ gql`
    fragment HouseholdRow on Household {
  id
  name
  street
  city
  region
  postalCode
  members {
    id
    name
  }
}
    `;
export const PeopleDocument = /*#__PURE__*/ gql`
    query People($search: String, $after: String, $before: String, $status: PersonStatus, $tag: String, $hasBirthdayThisWeek: Boolean! = false, $newVisitorsSince: Day, $selection: PeopleSelectionInput, $sort: PersonSort, $first: Int) {
  people(
    search: $search
    after: $after
    before: $before
    status: $status
    tag: $tag
    hasBirthdayThisWeek: $hasBirthdayThisWeek
    newVisitorsSince: $newVisitorsSince
    selection: $selection
    sort: $sort
    first: $first
  ) {
    totalCount
    nodes {
      ...PersonRow
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${PersonRowFragmentDoc}
${EdgesFragmentDoc}`;

export function usePeopleQuery(options?: Omit<Urql.UseQueryArgs<PeopleQueryVariables>, 'query'>) {
  return Urql.useQuery<PeopleQuery, PeopleQueryVariables>({ query: PeopleDocument, ...options });
};
export const PersonTagsDocument = /*#__PURE__*/ gql`
    query PersonTags {
  personTags
}
    `;

export function usePersonTagsQuery(options?: Omit<Urql.UseQueryArgs<PersonTagsQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonTagsQuery, PersonTagsQueryVariables>({ query: PersonTagsDocument, ...options });
};
export const HouseholdsDocument = /*#__PURE__*/ gql`
    query Households($search: String, $after: String, $before: String, $first: Int) {
  households(search: $search, after: $after, before: $before, first: $first) {
    totalCount
    nodes {
      ...HouseholdRow
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${HouseholdRowFragmentDoc}
${EdgesFragmentDoc}`;

export function useHouseholdsQuery(options?: Omit<Urql.UseQueryArgs<HouseholdsQueryVariables>, 'query'>) {
  return Urql.useQuery<HouseholdsQuery, HouseholdsQueryVariables>({ query: HouseholdsDocument, ...options });
};
export const DraftDuplicatesDocument = /*#__PURE__*/ gql`
    query DraftDuplicates($input: PersonInput!) {
  likelyDuplicates(input: $input) {
    ...PersonRow
  }
}
    ${PersonRowFragmentDoc}`;

export function useDraftDuplicatesQuery(options: Omit<Urql.UseQueryArgs<DraftDuplicatesQueryVariables>, 'query'>) {
  return Urql.useQuery<DraftDuplicatesQuery, DraftDuplicatesQueryVariables>({ query: DraftDuplicatesDocument, ...options });
};
export const WaitingAccountsDocument = /*#__PURE__*/ gql`
    query WaitingAccounts {
  unlinkedAccounts(withCandidates: true, first: 5) {
    totalCount
    nodes {
      id
      fullName
      email
      phone
      candidates {
        id
        name
      }
    }
  }
}
    `;

export function useWaitingAccountsQuery(options?: Omit<Urql.UseQueryArgs<WaitingAccountsQueryVariables>, 'query'>) {
  return Urql.useQuery<WaitingAccountsQuery, WaitingAccountsQueryVariables>({ query: WaitingAccountsDocument, ...options });
};