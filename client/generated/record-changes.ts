import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What led to a change that waits for confirmation. */
export type RecordChangeCause =
  /** The record or its household was edited. */
  | 'edit'
  /** Staff entered the record. */
  | 'entry'
  /** An import of people, or its undoing. */
  | 'import'
  /** An account was linked by hand. */
  | 'link'
  /** Two records were merged. */
  | 'merge'
  /** A shared address was left with this one adult, and an account then signed in with it. */
  | 'shared'
  /** The name came from someone who signed up or sent a form. */
  | 'signUp'
  /** An earlier account was unlinked, and another then signed in. */
  | 'unlink';

/** A way by which a record’s history reaches someone. */
export type RecordDetailKind =
  | 'account'
  | 'email'
  | 'household'
  | 'name'
  | 'phone'
  | 'postal';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type WaitingChangeFragment = { id: string, createdAt: string, changedBy: string, cause: RecordChangeCause, mergedNames: string | null, personName: string, scopes: Array<string>, details: Array<{ kind: RecordDetailKind, previous: string | null, value: string }> };

export type RecordChangesQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
  personIds?: Array<string | number> | string | number | null | undefined;
  isRefused?: boolean;
}>;


export type RecordChangesQuery = { recordChanges: { totalCount: number, nodes: Array<{ id: string, createdAt: string, changedBy: string, cause: RecordChangeCause, mergedNames: string | null, personName: string, scopes: Array<string>, details: Array<{ kind: RecordDetailKind, previous: string | null, value: string }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type RecordChangeConfirmMutationVariables = Exact<{
  id: string | number;
}>;


export type RecordChangeConfirmMutation = { recordChangeConfirm: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RecordChangeRefuseMutationVariables = Exact<{
  id: string | number;
}>;


export type RecordChangeRefuseMutation = { recordChangeRefuse: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const WaitingChangeFragmentDoc = /*#__PURE__*/ gql`
    fragment WaitingChange on RecordChange {
  id
  createdAt
  changedBy
  cause
  mergedNames
  personName
  scopes
  details {
    kind
    previous
    value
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
export const RecordChangesDocument = /*#__PURE__*/ gql`
    query RecordChanges($after: String, $before: String, $personIds: [ID!], $isRefused: Boolean! = false) {
  recordChanges(
    after: $after
    before: $before
    personIds: $personIds
    isRefused: $isRefused
  ) {
    totalCount
    nodes {
      ...WaitingChange
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${WaitingChangeFragmentDoc}
${EdgesFragmentDoc}`;

export function useRecordChangesQuery(options?: Omit<Urql.UseQueryArgs<RecordChangesQueryVariables>, 'query'>) {
  return Urql.useQuery<RecordChangesQuery, RecordChangesQueryVariables>({ query: RecordChangesDocument, ...options });
};
export const RecordChangeConfirmDocument = /*#__PURE__*/ gql`
    mutation RecordChangeConfirm($id: ID!) {
  recordChangeConfirm(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecordChangeConfirmMutation() {
  return Urql.useMutation<RecordChangeConfirmMutation, RecordChangeConfirmMutationVariables>(RecordChangeConfirmDocument);
};
export const RecordChangeRefuseDocument = /*#__PURE__*/ gql`
    mutation RecordChangeRefuse($id: ID!) {
  recordChangeRefuse(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecordChangeRefuseMutation() {
  return Urql.useMutation<RecordChangeRefuseMutation, RecordChangeRefuseMutationVariables>(RecordChangeRefuseDocument);
};