import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Who is in a printed directory, and whose word their details rest on. */
export type DirectoryEdition =
  /** Also the rest of `people`, who agreed in some other way, from their records. */
  | 'agreed'
  /** Only those who added themselves to the member directory, with what each shares. */
  | 'listed'
  /** Every chosen adult, from their record. Each page is marked for staff only. */
  | 'office';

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

/** What a church enters in its register. */
export type MilestoneKind =
  | 'baptism'
  | 'dedication'
  | 'funeral'
  | 'membership'
  | 'wedding';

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

/** Why someone who was chosen is not printed. */
export type PrintOmission =
  /** They are marked as a child, or are under 18. */
  | 'child'
  /** They have died. */
  | 'deceased'
  /** They are inactive, and no list chose them. */
  | 'inactive'
  /** Their home lacks a street, or both a city and a ZIP code. */
  | 'noAddress'
  /** Their milestone has no date. */
  | 'noDate'
  /** Only an email address or a phone is known. */
  | 'noName'
  /** They have not added themselves to the member directory. */
  | 'notListed'
  /** It is not a person. */
  | 'organization';

/** What to print. Each kind reads only its own options. */
export type PrintoutInput = {
  /** Directory: `listed` by default. */
  edition?: DirectoryEdition | null | undefined;
  /** Labels: where to start on a used sheet, from 1 to 30, by rows. */
  firstLabel?: number | null | undefined;
  /** Certificates: for milestones on this day or later. */
  from?: string | null | undefined;
  /** Register: its first year. */
  fromYear?: number | null | undefined;
  /** Labels: false leaves out the small logo beside the address. */
  hasLogo?: boolean | null | undefined;
  /** Call list: also those who have an email or a mobile, but get no messages from the church. */
  hasUnreached?: boolean | null | undefined;
  /** Labels: in order of ZIP code, not last name. */
  isByPostalCode?: boolean | null | undefined;
  /** Labels: one for each person, not each household. */
  isPerPerson?: boolean | null | undefined;
  /** Which document. */
  kind: PrintoutKind;
  /** By default each person's own for labels and certificates, and otherwise the request's. */
  language?: Language | null | undefined;
  /** Register and certificates: all by default. Only baptism and membership have a certificate. */
  milestones?: Array<MilestoneKind> | null | undefined;
  /** Everyone by default. The annual report ignores it. */
  people?: PeopleSelectionInput | null | undefined;
  /** Certificates: for milestones on this day or earlier. */
  to?: string | null | undefined;
  /** Register: its last year. */
  toYear?: number | null | undefined;
  /** Annual report: keys of `annualReportSections` to leave out. */
  withoutSections?: Array<string> | null | undefined;
  /** Annual report: this year by default. */
  year?: number | null | undefined;
};

/** A document that the office prints. */
export type PrintoutKind =
  | 'annualReport'
  | 'callList'
  | 'certificates'
  | 'directory'
  | 'labels'
  | 'register';

export type PrintoutPreviewQueryVariables = Exact<{
  input: PrintoutInput;
}>;


export type PrintoutPreviewQuery = { printoutPreview: { count: number, leftOut: Array<{ reason: PrintOmission, count: number, people: Array<{ id: string, name: string }> }> } };

export type AnnualReportSectionsQueryVariables = Exact<{ [key: string]: never; }>;


export type AnnualReportSectionsQuery = { annualReportSections: Array<{ key: string, title: string }> };

export type CertifiedMilestonesQueryVariables = Exact<{
  id: string | number;
}>;


export type CertifiedMilestonesQuery = { person: { id: string, language: Language, milestones: Array<{ kind: MilestoneKind, date: string | null }> } | null };

export type PrintoutCreateMutationVariables = Exact<{
  input: PrintoutInput;
}>;


export type PrintoutCreateMutation = { printoutCreate: { fileName: string | null, filePath: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PrintoutPreviewDocument = /*#__PURE__*/ gql`
    query PrintoutPreview($input: PrintoutInput!) {
  printoutPreview(input: $input) {
    count
    leftOut {
      reason
      count
      people {
        id
        name
      }
    }
  }
}
    `;

export function usePrintoutPreviewQuery(options: Omit<Urql.UseQueryArgs<PrintoutPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<PrintoutPreviewQuery, PrintoutPreviewQueryVariables>({ query: PrintoutPreviewDocument, ...options });
};
export const AnnualReportSectionsDocument = /*#__PURE__*/ gql`
    query AnnualReportSections {
  annualReportSections {
    key
    title
  }
}
    `;

export function useAnnualReportSectionsQuery(options?: Omit<Urql.UseQueryArgs<AnnualReportSectionsQueryVariables>, 'query'>) {
  return Urql.useQuery<AnnualReportSectionsQuery, AnnualReportSectionsQueryVariables>({ query: AnnualReportSectionsDocument, ...options });
};
export const CertifiedMilestonesDocument = /*#__PURE__*/ gql`
    query CertifiedMilestones($id: ID!) {
  person(id: $id) {
    id
    language
    milestones {
      kind
      date
    }
  }
}
    `;

export function useCertifiedMilestonesQuery(options: Omit<Urql.UseQueryArgs<CertifiedMilestonesQueryVariables>, 'query'>) {
  return Urql.useQuery<CertifiedMilestonesQuery, CertifiedMilestonesQueryVariables>({ query: CertifiedMilestonesDocument, ...options });
};
export const PrintoutCreateDocument = /*#__PURE__*/ gql`
    mutation PrintoutCreate($input: PrintoutInput!) {
  printoutCreate(input: $input) {
    fileName
    filePath
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePrintoutCreateMutation() {
  return Urql.useMutation<PrintoutCreateMutation, PrintoutCreateMutationVariables>(PrintoutCreateDocument);
};