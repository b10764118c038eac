import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type ChatQueueCountQueryVariables = Exact<{ [key: string]: never; }>;


export type ChatQueueCountQuery = { adminChatMessages: { totalCount: number } };


export const ChatQueueCountDocument = /*#__PURE__*/ gql`
    query ChatQueueCount {
  adminChatMessages(isReported: true, first: 1) {
    totalCount
  }
}
    `;

export function useChatQueueCountQuery(options?: Omit<Urql.UseQueryArgs<ChatQueueCountQueryVariables>, 'query'>) {
  return Urql.useQuery<ChatQueueCountQuery, ChatQueueCountQueryVariables>({ query: ChatQueueCountDocument, ...options });
};