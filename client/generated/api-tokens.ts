import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A new API token. */
export type ApiTokenInput = {
  /** Omitted, it never expires. A token's own expiry caps it. */
  expiresAt?: string | null | undefined;
  /** What it is for. */
  name: string;
  /** Scopes that the caller has too. */
  scopes: Array<string>;
};

/** Whether a token works and, if not, why. */
export type ApiTokenStatus =
  /** Stopped for good. */
  | 'expired'
  /** It has only those of its scopes that its owner still holds. */
  | 'narrowed'
  /** Stopped while its owner holds none of its scopes. */
  | 'ownerDemoted'
  /** Stopped while its owner is disabled. */
  | 'ownerDisabled'
  /** Stopped: its owner was deleted, or an upgrade could not tell who made it. */
  | 'ownerGone'
  /** It has all of its scopes. */
  | 'working';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ApiTokensQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type ApiTokensQuery = { scopes: Array<string>, apiTokens: { totalCount: number, nodes: Array<{ id: string, name: string, scopes: Array<string>, expiresAt: string | null, lastUsedAt: string | null, status: ApiTokenStatus, activeScopes: Array<string>, isFromCommand: boolean, parentName: string | null, owner: { id: string, fullName: string | null, email: string | null, phone: string | null } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type ApiTokenCreateMutationVariables = Exact<{
  input: ApiTokenInput;
}>;


export type ApiTokenCreateMutation = { apiTokenCreate: { token: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ApiTokenTakeOverMutationVariables = Exact<{
  id: string | number;
}>;


export type ApiTokenTakeOverMutation = { apiTokenTakeOver: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ApiTokenRevokeMutationVariables = Exact<{
  id: string | number;
}>;


export type ApiTokenRevokeMutation = { apiTokenRevoke: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const ApiTokensDocument = /*#__PURE__*/ gql`
    query ApiTokens($after: String, $before: String) {
  scopes
  apiTokens(after: $after, before: $before) {
    totalCount
    nodes {
      id
      name
      scopes
      expiresAt
      lastUsedAt
      status
      activeScopes
      isFromCommand
      parentName
      owner {
        id
        fullName
        email
        phone
      }
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useApiTokensQuery(options?: Omit<Urql.UseQueryArgs<ApiTokensQueryVariables>, 'query'>) {
  return Urql.useQuery<ApiTokensQuery, ApiTokensQueryVariables>({ query: ApiTokensDocument, ...options });
};
export const ApiTokenCreateDocument = /*#__PURE__*/ gql`
    mutation ApiTokenCreate($input: ApiTokenInput!) {
  apiTokenCreate(input: $input) {
    token
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useApiTokenCreateMutation() {
  return Urql.useMutation<ApiTokenCreateMutation, ApiTokenCreateMutationVariables>(ApiTokenCreateDocument);
};
export const ApiTokenTakeOverDocument = /*#__PURE__*/ gql`
    mutation ApiTokenTakeOver($id: ID!) {
  apiTokenTakeOver(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useApiTokenTakeOverMutation() {
  return Urql.useMutation<ApiTokenTakeOverMutation, ApiTokenTakeOverMutationVariables>(ApiTokenTakeOverDocument);
};
export const ApiTokenRevokeDocument = /*#__PURE__*/ gql`
    mutation ApiTokenRevoke($id: ID!) {
  apiTokenRevoke(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useApiTokenRevokeMutation() {
  return Urql.useMutation<ApiTokenRevokeMutation, ApiTokenRevokeMutationVariables>(ApiTokenRevokeDocument);
};