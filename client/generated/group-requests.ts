import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type UnattendedGroupRequestsQueryVariables = Exact<{ [key: string]: never; }>;


export type UnattendedGroupRequestsQuery = { groupUnattendedRequestCount: number };


export const UnattendedGroupRequestsDocument = /*#__PURE__*/ gql`
    query UnattendedGroupRequests {
  groupUnattendedRequestCount
}
    `;

export function useUnattendedGroupRequestsQuery(options?: Omit<Urql.UseQueryArgs<UnattendedGroupRequestsQueryVariables>, 'query'>) {
  return Urql.useQuery<UnattendedGroupRequestsQuery, UnattendedGroupRequestsQueryVariables>({ query: UnattendedGroupRequestsDocument, ...options });
};