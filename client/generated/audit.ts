import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type AuditEntriesQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  userId?: string | number | null | undefined;
}>;


export type AuditEntriesQuery = { auditEntries: { totalCount: number, nodes: Array<{ id: string, createdAt: string, action: string, actorKind: string, actorName: string, subject: string | null, details: Record<string, unknown>, roleNames: Array<string> | null, ip: string }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const AuditEntriesDocument = /*#__PURE__*/ gql`
    query AuditEntries($search: String, $after: String, $before: String, $userId: ID) {
  auditEntries(search: $search, after: $after, before: $before, userId: $userId) {
    totalCount
    nodes {
      id
      createdAt
      action
      actorKind
      actorName
      subject
      details
      roleNames
      ip
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useAuditEntriesQuery(options?: Omit<Urql.UseQueryArgs<AuditEntriesQueryVariables>, 'query'>) {
  return Urql.useQuery<AuditEntriesQuery, AuditEntriesQueryVariables>({ query: AuditEntriesDocument, ...options });
};