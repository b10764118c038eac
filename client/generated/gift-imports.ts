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

/** Where one fund of a file goes. */
export type GiftImportFundInput = {
  /** Null takes the fund of that name, or else adds one. */
  fundId?: string | number | null | undefined;
  /** As the file spells it; empty for the rows that name no fund. */
  name: string;
};

/** How to import a file of gifts. */
export type GiftImportInput = {
  /** Imports the rest when rows or values cannot be read. */
  acceptProblems?: boolean | null | undefined;
  /** Only the funds to correct. */
  funds?: Array<GiftImportFundInput> | null | undefined;
  /** Corrections. A column's field is one of date, depositDate, amount, fund, method, reference, firstName, lastName, fullName, email, personId, giftId, description, note, status, notReceived. */
  reading?: SheetReadingInput | null | undefined;
};

/** What an import does with one row. */
export type GiftImportOutcome =
  | 'added'
  | 'leftOut'
  | 'refund'
  | 'unchanged';

/** How a gift was given. */
export type GiftMethod =
  | 'bank'
  | 'card'
  | 'cash'
  | 'check'
  | 'inKind'
  | 'other'
  | 'zelle';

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

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type GiftCountsFragment = { added: number, refunds: number, unchanged: number, leftOut: number, newDonors: number, cents: number };

export type GiftImportRunFragment = { id: string, createdAt: string, fileName: string, actorName: string, status: ImportStatus, progress: number, counts: { added: number, refunds: number, unchanged: number, leftOut: number, newDonors: number, cents: number } | null };

export type GiftImportsQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type GiftImportsQuery = { giftImports: { totalCount: number, nodes: Array<{ id: string, createdAt: string, fileName: string, actorName: string, status: ImportStatus, progress: number, counts: { added: number, refunds: number, unchanged: number, leftOut: number, newDonors: number, cents: number } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type GiftImportQueryVariables = Exact<{
  id: string | number;
}>;


export type GiftImportQuery = { giftImport: { id: string, createdAt: string, fileName: string, actorName: string, status: ImportStatus, progress: number, counts: { added: number, refunds: number, unchanged: number, leftOut: number, newDonors: number, cents: number } | null } | null };

export type GiftImportPreviewQueryVariables = Exact<{
  id: string | number;
  input?: GiftImportInput | null | undefined;
  range?: ProblemRangeInput | null | undefined;
}>;


export type GiftImportPreviewQuery = { giftImportPreview: { canStart: boolean, lossCount: number, problemCount: number, layout: { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string>, needsDecision: boolean, isWithheld: boolean }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } }, counts: { added: number, refunds: number, unchanged: number, leftOut: number, newDonors: number, cents: number }, funds: Array<{ name: string, fundId: string | null }>, gifts: Array<{ row: number, outcome: GiftImportOutcome, givenOn: string, donorName: string | null, method: GiftMethod, cents: number, funds: Array<string> }>, problems: Array<{ row: number, effect: ImportProblemEffect, message: string }> } };

export type GiftImportUploadMutationVariables = Exact<{
  file: File;
}>;


export type GiftImportUploadMutation = { giftImportUpload: { giftImport: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftImportStartMutationVariables = Exact<{
  id: string | number;
  input?: GiftImportInput | null | undefined;
}>;


export type GiftImportStartMutation = { giftImportStart: { giftImport: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftImportDiscardMutationVariables = Exact<{
  id: string | number;
}>;


export type GiftImportDiscardMutation = { giftImportDiscard: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftImportUndoMutationVariables = Exact<{
  id: string | number;
}>;


export type GiftImportUndoMutation = { giftImportUndo: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const GiftCountsFragmentDoc = /*#__PURE__*/ gql`
    fragment GiftCounts on GiftImportCounts {
  added
  refunds
  unchanged
  leftOut
  newDonors
  cents
}
    `;
export const GiftImportRunFragmentDoc = /*#__PURE__*/ gql`
    fragment GiftImportRun on GiftImport {
  id
  createdAt
  fileName
  actorName
  status
  progress
  counts {
    ...GiftCounts
  }
}
    ${GiftCountsFragmentDoc}`;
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
export const GiftImportsDocument = /*#__PURE__*/ gql`
    query GiftImports($after: String, $before: String) {
  giftImports(first: 10, after: $after, before: $before) {
    nodes {
      ...GiftImportRun
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${GiftImportRunFragmentDoc}
${EdgesFragmentDoc}`;

export function useGiftImportsQuery(options?: Omit<Urql.UseQueryArgs<GiftImportsQueryVariables>, 'query'>) {
  return Urql.useQuery<GiftImportsQuery, GiftImportsQueryVariables>({ query: GiftImportsDocument, ...options });
};
export const GiftImportDocument = /*#__PURE__*/ gql`
    query GiftImport($id: ID!) {
  giftImport(id: $id) {
    ...GiftImportRun
  }
}
    ${GiftImportRunFragmentDoc}`;

export function useGiftImportQuery(options: Omit<Urql.UseQueryArgs<GiftImportQueryVariables>, 'query'>) {
  return Urql.useQuery<GiftImportQuery, GiftImportQueryVariables>({ query: GiftImportDocument, ...options });
};
export const GiftImportPreviewDocument = /*#__PURE__*/ gql`
    query GiftImportPreview($id: ID!, $input: GiftImportInput, $range: ProblemRangeInput) {
  giftImportPreview(id: $id, input: $input) {
    layout {
      ...SheetShape
    }
    counts {
      ...GiftCounts
    }
    canStart
    lossCount
    problemCount
    funds {
      name
      fundId
    }
    gifts {
      row
      outcome
      givenOn
      donorName
      method
      cents
      funds
    }
    problems(range: $range) {
      row
      effect
      message
    }
  }
}
    ${SheetShapeFragmentDoc}
${GiftCountsFragmentDoc}`;

export function useGiftImportPreviewQuery(options: Omit<Urql.UseQueryArgs<GiftImportPreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<GiftImportPreviewQuery, GiftImportPreviewQueryVariables>({ query: GiftImportPreviewDocument, ...options });
};
export const GiftImportUploadDocument = /*#__PURE__*/ gql`
    mutation GiftImportUpload($file: Upload!) {
  giftImportUpload(file: $file) {
    giftImport {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftImportUploadMutation() {
  return Urql.useMutation<GiftImportUploadMutation, GiftImportUploadMutationVariables>(GiftImportUploadDocument);
};
export const GiftImportStartDocument = /*#__PURE__*/ gql`
    mutation GiftImportStart($id: ID!, $input: GiftImportInput) {
  giftImportStart(id: $id, input: $input) {
    giftImport {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftImportStartMutation() {
  return Urql.useMutation<GiftImportStartMutation, GiftImportStartMutationVariables>(GiftImportStartDocument);
};
export const GiftImportDiscardDocument = /*#__PURE__*/ gql`
    mutation GiftImportDiscard($id: ID!) {
  giftImportDiscard(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftImportDiscardMutation() {
  return Urql.useMutation<GiftImportDiscardMutation, GiftImportDiscardMutationVariables>(GiftImportDiscardDocument);
};
export const GiftImportUndoDocument = /*#__PURE__*/ gql`
    mutation GiftImportUndo($id: ID!) {
  giftImportUndo(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftImportUndoMutation() {
  return Urql.useMutation<GiftImportUndoMutation, GiftImportUndoMutationVariables>(GiftImportUndoDocument);
};