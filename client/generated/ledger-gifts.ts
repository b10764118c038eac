import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Why a gift was corrected. */
export type GiftCorrectionCause =
  | 'dispute'
  | 'disputeWon'
  | 'importUndone'
  | 'mistake'
  | 'refund'
  | 'refundFailed'
  | 'reinstated'
  | 'returned'
  | 'wrongFund';

/** Which gifts. Every condition that is given must hold. */
export type GiftFilterInput = {
  /** The first gift day. */
  from?: string | null | undefined;
  /** Those to this fund. A total counts only this fund's part. */
  fundId?: string | number | null | undefined;
  /** False: those of guests, and loose cash. */
  hasPerson?: boolean | null | undefined;
  /** True: those with a correction, undone imports included. */
  isCorrected?: boolean | null | undefined;
  /** Those given this way. */
  method?: GiftMethod | null | undefined;
  /** One person's. */
  personId?: string | number | null | undefined;
  /** Words of the donor's name or email, or a check number. */
  search?: string | null | undefined;
  /** The last gift day. */
  to?: string | null | undefined;
};

/** How a gift was given. */
export type GiftMethod =
  | 'bank'
  | 'card'
  | 'cash'
  | 'check'
  | 'inKind'
  | 'other'
  | 'zelle';

/** Money that was recorded in the wrong fund. */
export type GiftMoveInput = {
  /** Omitted, all that the gift has in the first fund. */
  cents?: number | null | undefined;
  /** The fund that it leaves. */
  fromFundId: string | number;
  /** Any text of your own. A second request with the same key changes nothing. */
  key?: string | null | undefined;
  /** In your own words. */
  reason: string;
  /** The fund that it belongs in. */
  toFundId: string | number;
};

/** The bank returned it, the church gave it back, or it was entered in error. */
export type GiftReversalCause =
  | 'mistake'
  | 'refund'
  | 'returned';

/** Why a gift, or part of it, no longer counts. */
export type GiftReversalInput = {
  /** What happened. */
  cause: GiftReversalCause;
  /** Omitted, all. A part comes from its funds in proportion. */
  cents?: number | null | undefined;
  /** Any text of your own. A second request with the same key changes nothing. */
  key?: string | null | undefined;
  /** In your own words. */
  reason: string;
};

/** How a gift came into the ledger. */
export type GiftSource =
  | 'batch'
  | 'import'
  | 'online';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type GiftRowFragment = { id: string, givenOn: string, method: GiftMethod, reference: string | null, description: string | null, guestName: string | null, guestEmail: string | null, cents: number, donor: { id: string, name: string } | null, lines: Array<{ cents: number, fund: { id: string, name: string } }>, openingLines: Array<{ cents: number, fund: { id: string, name: string } }> };

export type GiftDetailsFragment = { depositedOn: string | null, source: GiftSource, note: string | null, batchId: string | null, othersWithSameEmail: number, id: string, givenOn: string, method: GiftMethod, reference: string | null, description: string | null, guestName: string | null, guestEmail: string | null, cents: number, corrections: Array<{ id: string, createdAt: string, cause: GiftCorrectionCause, reason: string | null, authorName: string | null, lines: Array<{ cents: number, fund: { id: string, name: string } }> }>, donor: { id: string, name: string } | null, lines: Array<{ cents: number, fund: { id: string, name: string } }>, openingLines: Array<{ cents: number, fund: { id: string, name: string } }> };

export type LedgerGiftsQueryVariables = Exact<{
  filter?: GiftFilterInput | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type LedgerGiftsQuery = { gifts: { totalCount: number, nodes: Array<{ id: string, givenOn: string, method: GiftMethod, reference: string | null, description: string | null, guestName: string | null, guestEmail: string | null, cents: number, donor: { id: string, name: string } | null, lines: Array<{ cents: number, fund: { id: string, name: string } }>, openingLines: Array<{ cents: number, fund: { id: string, name: string } }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type LedgerTotalQueryVariables = Exact<{
  filter?: GiftFilterInput | null | undefined;
}>;


export type LedgerTotalQuery = { givingTotal: number };

export type LedgerGiftQueryVariables = Exact<{
  id: string | number;
}>;


export type LedgerGiftQuery = { gift: { depositedOn: string | null, source: GiftSource, note: string | null, batchId: string | null, othersWithSameEmail: number, id: string, givenOn: string, method: GiftMethod, reference: string | null, description: string | null, guestName: string | null, guestEmail: string | null, cents: number, corrections: Array<{ id: string, createdAt: string, cause: GiftCorrectionCause, reason: string | null, authorName: string | null, lines: Array<{ cents: number, fund: { id: string, name: string } }> }>, donor: { id: string, name: string } | null, lines: Array<{ cents: number, fund: { id: string, name: string } }>, openingLines: Array<{ cents: number, fund: { id: string, name: string } }> } | null };

export type GiftReverseMutationVariables = Exact<{
  id: string | number;
  input: GiftReversalInput;
}>;


export type GiftReverseMutation = { giftReverse: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftReinstateMutationVariables = Exact<{
  id: string | number;
  reason: string;
}>;


export type GiftReinstateMutation = { giftReinstate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftMoveMutationVariables = Exact<{
  id: string | number;
  input: GiftMoveInput;
}>;


export type GiftMoveMutation = { giftMove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftAttachMutationVariables = Exact<{
  id: string | number;
  personId?: string | number | null | undefined;
  withSameEmail: boolean;
}>;


export type GiftAttachMutation = { giftAttach: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftsExportMutationVariables = Exact<{
  filter?: GiftFilterInput | null | undefined;
}>;


export type GiftsExportMutation = { giftsExport: { fileName: string | null, filePath: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const GiftRowFragmentDoc = /*#__PURE__*/ gql`
    fragment GiftRow on Gift {
  id
  givenOn
  method
  reference
  description
  guestName
  guestEmail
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
  openingLines {
    cents
    fund {
      id
      name
    }
  }
}
    `;
export const GiftDetailsFragmentDoc = /*#__PURE__*/ gql`
    fragment GiftDetails on Gift {
  ...GiftRow
  depositedOn
  source
  note
  batchId
  othersWithSameEmail
  corrections {
    id
    createdAt
    cause
    reason
    authorName
    lines {
      cents
      fund {
        id
        name
      }
    }
  }
}
    ${GiftRowFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const LedgerGiftsDocument = /*#__PURE__*/ gql`
    query LedgerGifts($filter: GiftFilterInput, $after: String, $before: String) {
  gifts(filter: $filter, after: $after, before: $before) {
    nodes {
      ...GiftRow
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${GiftRowFragmentDoc}
${EdgesFragmentDoc}`;

export function useLedgerGiftsQuery(options?: Omit<Urql.UseQueryArgs<LedgerGiftsQueryVariables>, 'query'>) {
  return Urql.useQuery<LedgerGiftsQuery, LedgerGiftsQueryVariables>({ query: LedgerGiftsDocument, ...options });
};
export const LedgerTotalDocument = /*#__PURE__*/ gql`
    query LedgerTotal($filter: GiftFilterInput) {
  givingTotal(filter: $filter)
}
    `;

export function useLedgerTotalQuery(options?: Omit<Urql.UseQueryArgs<LedgerTotalQueryVariables>, 'query'>) {
  return Urql.useQuery<LedgerTotalQuery, LedgerTotalQueryVariables>({ query: LedgerTotalDocument, ...options });
};
export const LedgerGiftDocument = /*#__PURE__*/ gql`
    query LedgerGift($id: ID!) {
  gift(id: $id) {
    ...GiftDetails
  }
}
    ${GiftDetailsFragmentDoc}`;

export function useLedgerGiftQuery(options: Omit<Urql.UseQueryArgs<LedgerGiftQueryVariables>, 'query'>) {
  return Urql.useQuery<LedgerGiftQuery, LedgerGiftQueryVariables>({ query: LedgerGiftDocument, ...options });
};
export const GiftReverseDocument = /*#__PURE__*/ gql`
    mutation GiftReverse($id: ID!, $input: GiftReversalInput!) {
  giftReverse(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftReverseMutation() {
  return Urql.useMutation<GiftReverseMutation, GiftReverseMutationVariables>(GiftReverseDocument);
};
export const GiftReinstateDocument = /*#__PURE__*/ gql`
    mutation GiftReinstate($id: ID!, $reason: String!) {
  giftReinstate(id: $id, reason: $reason) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftReinstateMutation() {
  return Urql.useMutation<GiftReinstateMutation, GiftReinstateMutationVariables>(GiftReinstateDocument);
};
export const GiftMoveDocument = /*#__PURE__*/ gql`
    mutation GiftMove($id: ID!, $input: GiftMoveInput!) {
  giftMove(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftMoveMutation() {
  return Urql.useMutation<GiftMoveMutation, GiftMoveMutationVariables>(GiftMoveDocument);
};
export const GiftAttachDocument = /*#__PURE__*/ gql`
    mutation GiftAttach($id: ID!, $personId: ID, $withSameEmail: Boolean!) {
  giftAttach(id: $id, personId: $personId, withSameEmail: $withSameEmail) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftAttachMutation() {
  return Urql.useMutation<GiftAttachMutation, GiftAttachMutationVariables>(GiftAttachDocument);
};
export const GiftsExportDocument = /*#__PURE__*/ gql`
    mutation GiftsExport($filter: GiftFilterInput) {
  giftsExport(filter: $filter) {
    fileName
    filePath
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftsExportMutation() {
  return Urql.useMutation<GiftsExportMutation, GiftsExportMutationVariables>(GiftsExportDocument);
};