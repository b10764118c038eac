import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Whether 7/4 is July 4 or 7 April. */
export type DateOrder =
  | 'dayFirst'
  | 'monthFirst';

/** Why a file's dates are read in their order, or in none. */
export type DateOrderBasis =
  | 'assumed'
  | 'chosen'
  | 'conflict'
  | 'evidence'
  | 'unclear'
  | 'unneeded';

/** What a problem means for the import. */
export type ImportProblemEffect =
  | 'needsDecision'
  | 'rowLeftOut'
  | 'stopsImport'
  | 'valueLeftOut'
  | 'worthChecking';

/** Where an import stands. A failed one changed nothing. */
export type ImportStatus =
  | 'done'
  | 'draft'
  | 'failed'
  | 'running'
  | 'undone';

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

/** Whether a row is the same person, another, or left out. */
export type PeopleImportChoice =
  | 'another'
  | 'same'
  | 'skip';

/** How to import a file of people. */
export type PeopleImportInput = {
  /** Imports the rest when rows or values cannot be read. */
  acceptProblems?: boolean | null | undefined;
  /** Gives that language also to those already here, unless they have an account or theirs was edited. */
  isLanguageForAll?: boolean | null | undefined;
  /** For new people without one. The headings' by default. */
  language?: Language | null | undefined;
  /** Replaces details that differ. Otherwise only blanks are filled. */
  overwrite?: boolean | null | undefined;
  /** Corrections. A column's field is newField, one of the preview's ownFields, or one of firstName, lastName, secondLastName, fullName, suffix, organization, isOrganization, nickname, email, phone, phoneKind, otherEmails, otherPhones, gender, maritalStatus, anniversary, age, grade, graduationYear, birthDate, status, isDeceased, diedOn, isInactive, isActive, language, isChild, householdRole, tags, wantsEmail, refusesEmail, wantsTexts, refusesTexts, refusesContact, consentSource, consentDate, allergies, medicalNotes, backgroundCheckedOn, backgroundCheckExpiresOn, backgroundCheckCleared, baptism, baptismOfficiant, baptismPlace, dedication, membership, wedding, funeral, household, greeting, street, unit, city, region, postalCode, personId, formerIds, householdId. */
  reading?: SheetReadingInput | null | undefined;
  /** A doubtful row without one takes its likeliest. */
  rows?: Array<PeopleImportRowInput> | null | undefined;
  /** For new people without one. Visitor by default. */
  status?: PersonStatus | null | undefined;
};

/** What an import does with one person. */
export type PeopleImportOutcome =
  | 'added'
  | 'unchanged'
  | 'updated';

/** What to do with a doubtful row. Any row may be skipped. */
export type PeopleImportRowInput = {
  /** What the row is. */
  choice: PeopleImportChoice;
  /** With `same`, which of several candidates. */
  personId?: string | number | null | undefined;
  /** As a spreadsheet program numbers it. */
  row: number;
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

/** A part of one of a preview's lists, which are worked out afresh for each request. */
export type ProblemRangeInput = {
  /** How many, from 1 to 1000. */
  first?: number;
  /** How many to pass over. */
  skip?: number;
};

/** What one column means. */
export type SheetColumnInput = {
  /** One of the import's fields; null leaves the column out. */
  field?: string | null | undefined;
  /** Its place, from 0. */
  index: number;
};

/** Corrections to how a file is read. Whatever is omitted is worked out from the file. */
export type SheetReadingInput = {
  /** Only the columns to correct. */
  columns?: Array<SheetColumnInput> | null | undefined;
  /** How to read dates written in numbers. */
  dateOrder?: DateOrder | null | undefined;
  /** For a text file whose accents come out wrong. */
  encoding?: TextEncoding | null | undefined;
  /** The row that holds the headings; 0 for none. */
  headingRow?: number | null | undefined;
  /** The name of a workbook's sheet. */
  sheet?: string | null | undefined;
};

/** UTF-8 text with commas, or an Excel workbook. */
export type SpreadsheetFormat =
  | 'csv'
  | 'xlsx';

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ImportRunFragment = { id: string, createdAt: string, fileName: string, actorName: string, status: ImportStatus, progress: number, counts: { added: number, updated: number, unchanged: number, leftOut: number } | null, undoCounts: { removed: number, restored: number, kept: number } | null };

export type PeopleImportsQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type PeopleImportsQuery = { peopleImports: { totalCount: number, nodes: Array<{ id: string, createdAt: string, fileName: string, actorName: string, status: ImportStatus, progress: number, counts: { added: number, updated: number, unchanged: number, leftOut: number } | null, undoCounts: { removed: number, restored: number, kept: number } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type PeopleImportQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type PeopleImportQuery = { peopleImport: { id: string, createdAt: string, fileName: string, actorName: string, status: ImportStatus, progress: number, keptPeople: { nodes: Array<{ id: string, name: string }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } }, counts: { added: number, updated: number, unchanged: number, leftOut: number } | null, undoCounts: { removed: number, restored: number, kept: number } | null } | null };

export type PeopleImportPreviewQueryVariables = Exact<{
  id: string | number;
  input?: PeopleImportInput | null | undefined;
  problems?: ProblemRangeInput | null | undefined;
  changes?: ProblemRangeInput | null | undefined;
  doubts?: ProblemRangeInput | null | undefined;
}>;


export type PeopleImportPreviewQuery = { peopleImportPreview: { language: Language, canStart: boolean, lossCount: number, problemCount: number, doubtCount: number, textConsentCount: number, layout: { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string>, needsDecision: boolean, isWithheld: boolean }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } }, counts: { added: number, updated: number, unchanged: number, leftOut: number }, ownFields: Array<{ field: string, name: string }>, changes: Array<{ row: number, name: string, housemates: Array<string>, details: Array<{ label: string, before: string | null, after: string | null }> }>, doubts: Array<{ row: number, name: string, summary: string, message: string, choice: PeopleImportChoice, personId: string | null, sameRow: number | null, candidates: Array<{ id: string, name: string, summary: string }> }>, people: Array<{ row: number, outcome: PeopleImportOutcome, firstName: string, lastName: string, suffix: string | null, status: PersonStatus, isChild: boolean, wantsEmail: boolean, wantsTexts: boolean, email: string | null, phone: string | null, birthDate: string | null, household: string | null }>, problems: Array<{ row: number, effect: ImportProblemEffect, message: string }> } };

export type PeopleImportUploadMutationVariables = Exact<{
  file: File;
}>;


export type PeopleImportUploadMutation = { peopleImportUpload: { peopleImport: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PeopleImportStartMutationVariables = Exact<{
  id: string | number;
  input?: PeopleImportInput | null | undefined;
}>;


export type PeopleImportStartMutation = { peopleImportStart: { peopleImport: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PeopleImportDiscardMutationVariables = Exact<{
  id: string | number;
}>;


export type PeopleImportDiscardMutation = { peopleImportDiscard: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PeopleImportUndoMutationVariables = Exact<{
  id: string | number;
}>;


export type PeopleImportUndoMutation = { peopleImportUndo: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PeoplePhotoImportMutationVariables = Exact<{
  file: File;
  overwrite?: boolean | null | undefined;
  importId?: string | number | null | undefined;
}>;


export type PeoplePhotoImportMutation = { peoplePhotoImport: { importId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PeopleExportMutationVariables = Exact<{
  format: SpreadsheetFormat;
  status?: PersonStatus | null | undefined;
  selection?: PeopleSelectionInput | null | undefined;
}>;


export type PeopleExportMutation = { peopleExport: { file: { name: string, mediaType: string, base64: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string>, needsDecision: boolean, isWithheld: boolean }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ImportRunFragmentDoc = /*#__PURE__*/ gql`
    fragment ImportRun on PeopleImport {
  id
  createdAt
  fileName
  actorName
  status
  progress
  counts {
    added
    updated
    unchanged
    leftOut
  }
  undoCounts {
    removed
    restored
    kept
  }
}
    `;
export const SheetShapeFragmentDoc = /*#__PURE__*/ gql`
    fragment SheetShape on SheetLayout {
  sheets
  sheet
  encoding
  headingRow
  topRows {
    number
    cells
  }
  passedOver {
    number
    cells
  }
  columns {
    index
    heading
    field
    samples
    needsDecision
    isWithheld
  }
  dates {
    order
    basis
    example
  }
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PeopleImportsDocument = /*#__PURE__*/ gql`
    query PeopleImports($after: String, $before: String) {
  peopleImports(first: 10, after: $after, before: $before) {
    totalCount
    nodes {
      ...ImportRun
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ImportRunFragmentDoc}
${EdgesFragmentDoc}`;

export function usePeopleImportsQuery(options?: Omit<Urql.UseQueryArgs<PeopleImportsQueryVariables>, 'query'>) {
  return Urql.useQuery<PeopleImportsQuery, PeopleImportsQueryVariables>({ query: PeopleImportsDocument, ...options });
};
export const PeopleImportDocument = /*#__PURE__*/ gql`
    query PeopleImport($id: ID!, $after: String, $before: String) {
  peopleImport(id: $id) {
    ...ImportRun
    keptPeople(after: $after, before: $before) {
      nodes {
        id
        name
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${ImportRunFragmentDoc}
${EdgesFragmentDoc}`;

export function usePeopleImportQuery(options: Omit<Urql.UseQueryArgs<PeopleImportQueryVariables>, 'query'>) {
  return Urql.useQuery<PeopleImportQuery, PeopleImportQueryVariables>({ query: PeopleImportDocument, ...options });
};
export const PeopleImportPreviewDocument = /*#__PURE__*/ gql`
    query PeopleImportPreview($id: ID!, $input: PeopleImportInput, $problems: ProblemRangeInput, $changes: ProblemRangeInput, $doubts: ProblemRangeInput) {
  peopleImportPreview(id: $id, input: $input, hasDoubtsApart: true) {
    layout {
      ...SheetShape
    }
    counts {
      added
      updated
      unchanged
      leftOut
    }
    language
    canStart
    lossCount
    problemCount
    doubtCount
    textConsentCount
    ownFields {
      field
      name
    }
    changes(range: $changes) {
      row
      name
      housemates
      details {
        label
        before
        after
      }
    }
    doubts(range: $doubts) {
      row
      name
      summary
      message
      choice
      personId
      sameRow
      candidates {
        id
        name
        summary
      }
    }
    people {
      row
      outcome
      firstName
      lastName
      suffix
      status
      isChild
      wantsEmail
      wantsTexts
      email
      phone
      birthDate
      household
    }
    problems(range: $problems) {
      row
      effect
      message
    }
  }
}
    ${SheetShapeFragmentDoc}`;

export function usePeopleImportPreviewQuery(options: Omit<Urql.UseQueryArgs<PeopleImportPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<PeopleImportPreviewQuery, PeopleImportPreviewQueryVariables>({ query: PeopleImportPreviewDocument, ...options });
};
export const PeopleImportUploadDocument = /*#__PURE__*/ gql`
    mutation PeopleImportUpload($file: Upload!) {
  peopleImportUpload(file: $file) {
    peopleImport {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleImportUploadMutation() {
  return Urql.useMutation<PeopleImportUploadMutation, PeopleImportUploadMutationVariables>(PeopleImportUploadDocument);
};
export const PeopleImportStartDocument = /*#__PURE__*/ gql`
    mutation PeopleImportStart($id: ID!, $input: PeopleImportInput) {
  peopleImportStart(id: $id, input: $input) {
    peopleImport {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleImportStartMutation() {
  return Urql.useMutation<PeopleImportStartMutation, PeopleImportStartMutationVariables>(PeopleImportStartDocument);
};
export const PeopleImportDiscardDocument = /*#__PURE__*/ gql`
    mutation PeopleImportDiscard($id: ID!) {
  peopleImportDiscard(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleImportDiscardMutation() {
  return Urql.useMutation<PeopleImportDiscardMutation, PeopleImportDiscardMutationVariables>(PeopleImportDiscardDocument);
};
export const PeopleImportUndoDocument = /*#__PURE__*/ gql`
    mutation PeopleImportUndo($id: ID!) {
  peopleImportUndo(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleImportUndoMutation() {
  return Urql.useMutation<PeopleImportUndoMutation, PeopleImportUndoMutationVariables>(PeopleImportUndoDocument);
};
export const PeoplePhotoImportDocument = /*#__PURE__*/ gql`
    mutation PeoplePhotoImport($file: Upload!, $overwrite: Boolean, $importId: ID) {
  peoplePhotoImport(file: $file, overwrite: $overwrite, importId: $importId) {
    importId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeoplePhotoImportMutation() {
  return Urql.useMutation<PeoplePhotoImportMutation, PeoplePhotoImportMutationVariables>(PeoplePhotoImportDocument);
};
export const PeopleExportDocument = /*#__PURE__*/ gql`
    mutation PeopleExport($format: SpreadsheetFormat!, $status: PersonStatus, $selection: PeopleSelectionInput) {
  peopleExport(format: $format, status: $status, selection: $selection) {
    file {
      name
      mediaType
      base64
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePeopleExportMutation() {
  return Urql.useMutation<PeopleExportMutation, PeopleExportMutationVariables>(PeopleExportDocument);
};