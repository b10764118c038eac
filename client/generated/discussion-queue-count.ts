import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type DiscussionQueueCountQueryVariables = Exact<{ [key: string]: never; }>;


export type DiscussionQueueCountQuery = { discussionQueue: { totalCount: number } };


export const DiscussionQueueCountDocument = /*#__PURE__*/ gql`
    query DiscussionQueueCount {
  discussionQueue(first: 1) {
    totalCount
  }
}
    `;

export function useDiscussionQueueCountQuery(options?: Omit<Urql.UseQueryArgs<DiscussionQueueCountQueryVariables>, 'query'>) {
  return Urql.useQuery<DiscussionQueueCountQuery, DiscussionQueueCountQueryVariables>({ query: DiscussionQueueCountDocument, ...options });
};