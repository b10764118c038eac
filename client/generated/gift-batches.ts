import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A gift to count in a batch. */
export type GiftBatchEntryInput = {
  /** What was given. A gift in kind needs it. */
  description?: string | null | undefined;
  /** When it is not the batch's day, as for a mailed check. */
  givenOn?: string | null | undefined;
  /** Any text of your own. A key that the batch has replaces that entry. */
  key: string;
  /** One, or up to 10 for a split. A gift in kind has one. */
  lines: Array<GiftBatchLineInput>;
  /** How it was given. */
  method: GiftMethod;
  /** For the treasurer alone. */
  note?: string | null | undefined;
  /** Null for loose cash. */
  personId?: string | number | null | undefined;
  /** A check's number, or Zelle's confirmation. */
  reference?: string | null | undefined;
};

/** A batch's details. Omitted means unchanged; a new batch needs all but the count. */
export type GiftBatchInput = {
  /** What the counters found. */
  countedCents?: number | null | undefined;
  /** When it goes to the bank. */
  depositedOn?: string | null | undefined;
  /** Such as "Sunday offering". */
  name?: string | null | undefined;
  /** The gift day of the entries that name none. */
  receivedOn?: string | null | undefined;
};

/** One fund's part of an entry. */
export type GiftBatchLineInput = {
  /** Omitted for a gift in kind, which has no value. */
  cents?: number | null | undefined;
  /** Any fund that is not closed. */
  fundId: string | number;
};

/** Being entered, waiting for a second person, or in the ledger. */
export type GiftBatchStatus =
  | 'closed'
  | 'counted'
  | 'open';

/** How a gift was given. */
export type GiftMethod =
  | 'bank'
  | 'card'
  | 'cash'
  | 'check'
  | 'inKind'
  | 'other'
  | 'zelle';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type BatchRowFragment = { id: string, name: string, status: GiftBatchStatus, receivedOn: string, depositedOn: string, cents: number, canConfirm: boolean };

export type CountedEntryFragment = { key: string, giftId: string | null, method: GiftMethod, givenOn: string | null, reference: string | null, description: string | null, note: string | null, cents: number, donor: { id: string, name: string } | null, lines: Array<{ cents: number, fund: { id: string, name: string } }> };

export type BatchDetailsFragment = { version: number, countedCents: number | null, counterName: string | null, confirmerName: string | null, closedAt: string | null, id: string, name: string, status: GiftBatchStatus, receivedOn: string, depositedOn: string, cents: number, canConfirm: boolean, entries: Array<{ key: string, giftId: string | null, method: GiftMethod, givenOn: string | null, reference: string | null, description: string | null, note: string | null, cents: number, donor: { id: string, name: string } | null, lines: Array<{ cents: number, fund: { id: string, name: string } }> }>, byMethod: Array<{ method: GiftMethod, count: number, cents: number }>, byFund: Array<{ cents: number, fund: { id: string, name: string } }> };

export type GiftBatchesQueryVariables = Exact<{
  search?: string | null | undefined;
  status?: GiftBatchStatus | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type GiftBatchesQuery = { giftBatches: { totalCount: number, nodes: Array<{ id: string, name: string, status: GiftBatchStatus, receivedOn: string, depositedOn: string, cents: number, canConfirm: boolean }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type GiftBatchQueryVariables = Exact<{
  id: string | number;
}>;


export type GiftBatchQuery = { giftBatch: { version: number, countedCents: number | null, counterName: string | null, confirmerName: string | null, closedAt: string | null, id: string, name: string, status: GiftBatchStatus, receivedOn: string, depositedOn: string, cents: number, canConfirm: boolean, entries: Array<{ key: string, giftId: string | null, method: GiftMethod, givenOn: string | null, reference: string | null, description: string | null, note: string | null, cents: number, donor: { id: string, name: string } | null, lines: Array<{ cents: number, fund: { id: string, name: string } }> }>, byMethod: Array<{ method: GiftMethod, count: number, cents: number }>, byFund: Array<{ cents: number, fund: { id: string, name: string } }> } | null };

export type GiftBatchCreateMutationVariables = Exact<{
  input: GiftBatchInput;
}>;


export type GiftBatchCreateMutation = { giftBatchCreate: { created: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftBatchUpdateMutationVariables = Exact<{
  id: string | number;
  input: GiftBatchInput;
  version?: number | null | undefined;
}>;


export type GiftBatchUpdateMutation = { giftBatchUpdate: { batch: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftBatchDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type GiftBatchDeleteMutation = { giftBatchDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftBatchEntrySaveMutationVariables = Exact<{
  batchId: string | number;
  input: GiftBatchEntryInput;
}>;


export type GiftBatchEntrySaveMutation = { giftBatchEntrySave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftBatchEntryRemoveMutationVariables = Exact<{
  batchId: string | number;
  key: string;
}>;


export type GiftBatchEntryRemoveMutation = { giftBatchEntryRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftBatchFinishCountMutationVariables = Exact<{
  id: string | number;
  countedCents?: number | null | undefined;
}>;


export type GiftBatchFinishCountMutation = { giftBatchFinishCount: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftBatchConfirmMutationVariables = Exact<{
  id: string | number;
  version?: number | null | undefined;
}>;


export type GiftBatchConfirmMutation = { giftBatchConfirm: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const BatchRowFragmentDoc = /*#__PURE__*/ gql`
    fragment BatchRow on GiftBatch {
  id
  name
  status
  receivedOn
  depositedOn
  cents
  canConfirm
}
    `;
export const CountedEntryFragmentDoc = /*#__PURE__*/ gql`
    fragment CountedEntry on GiftBatchEntry {
  key
  giftId
  method
  givenOn
  reference
  description
  note
  cents
  donor {
    id
    name
  }
  lines {
    cents
    fund {
      id
      name
    }
  }
}
    `;
export const BatchDetailsFragmentDoc = /*#__PURE__*/ gql`
    fragment BatchDetails on GiftBatch {
  ...BatchRow
  version
  countedCents
  counterName
  confirmerName
  closedAt
  entries {
    ...CountedEntry
  }
  byMethod {
    method
    count
    cents
  }
  byFund {
    cents
    fund {
      id
      name
    }
  }
}
    ${BatchRowFragmentDoc}
${CountedEntryFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const GiftBatchesDocument = /*#__PURE__*/ gql`
    query GiftBatches($search: String, $status: GiftBatchStatus, $after: String, $before: String) {
  giftBatches(search: $search, status: $status, after: $after, before: $before) {
    nodes {
      ...BatchRow
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${BatchRowFragmentDoc}
${EdgesFragmentDoc}`;

export function useGiftBatchesQuery(options?: Omit<Urql.UseQueryArgs<GiftBatchesQueryVariables>, 'query'>) {
  return Urql.useQuery<GiftBatchesQuery, GiftBatchesQueryVariables>({ query: GiftBatchesDocument, ...options });
};
export const GiftBatchDocument = /*#__PURE__*/ gql`
    query GiftBatch($id: ID!) {
  giftBatch(id: $id) {
    ...BatchDetails
  }
}
    ${BatchDetailsFragmentDoc}`;

export function useGiftBatchQuery(options: Omit<Urql.UseQueryArgs<GiftBatchQueryVariables>, 'query'>) {
  return Urql.useQuery<GiftBatchQuery, GiftBatchQueryVariables>({ query: GiftBatchDocument, ...options });
};
export const GiftBatchCreateDocument = /*#__PURE__*/ gql`
    mutation GiftBatchCreate($input: GiftBatchInput!) {
  giftBatchCreate(input: $input) {
    created: batch {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftBatchCreateMutation() {
  return Urql.useMutation<GiftBatchCreateMutation, GiftBatchCreateMutationVariables>(GiftBatchCreateDocument);
};
export const GiftBatchUpdateDocument = /*#__PURE__*/ gql`
    mutation GiftBatchUpdate($id: ID!, $input: GiftBatchInput!, $version: Int) {
  giftBatchUpdate(id: $id, input: $input, version: $version) {
    batch {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftBatchUpdateMutation() {
  return Urql.useMutation<GiftBatchUpdateMutation, GiftBatchUpdateMutationVariables>(GiftBatchUpdateDocument);
};
export const GiftBatchDeleteDocument = /*#__PURE__*/ gql`
    mutation GiftBatchDelete($id: ID!) {
  giftBatchDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftBatchDeleteMutation() {
  return Urql.useMutation<GiftBatchDeleteMutation, GiftBatchDeleteMutationVariables>(GiftBatchDeleteDocument);
};
export const GiftBatchEntrySaveDocument = /*#__PURE__*/ gql`
    mutation GiftBatchEntrySave($batchId: ID!, $input: GiftBatchEntryInput!) {
  giftBatchEntrySave(batchId: $batchId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftBatchEntrySaveMutation() {
  return Urql.useMutation<GiftBatchEntrySaveMutation, GiftBatchEntrySaveMutationVariables>(GiftBatchEntrySaveDocument);
};
export const GiftBatchEntryRemoveDocument = /*#__PURE__*/ gql`
    mutation GiftBatchEntryRemove($batchId: ID!, $key: String!) {
  giftBatchEntryRemove(batchId: $batchId, key: $key) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftBatchEntryRemoveMutation() {
  return Urql.useMutation<GiftBatchEntryRemoveMutation, GiftBatchEntryRemoveMutationVariables>(GiftBatchEntryRemoveDocument);
};
export const GiftBatchFinishCountDocument = /*#__PURE__*/ gql`
    mutation GiftBatchFinishCount($id: ID!, $countedCents: Cents) {
  giftBatchFinishCount(id: $id, countedCents: $countedCents) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftBatchFinishCountMutation() {
  return Urql.useMutation<GiftBatchFinishCountMutation, GiftBatchFinishCountMutationVariables>(GiftBatchFinishCountDocument);
};
export const GiftBatchConfirmDocument = /*#__PURE__*/ gql`
    mutation GiftBatchConfirm($id: ID!, $version: Int) {
  giftBatchConfirm(id: $id, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftBatchConfirmMutation() {
  return Urql.useMutation<GiftBatchConfirmMutation, GiftBatchConfirmMutationVariables>(GiftBatchConfirmDocument);
};