import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type UnreadSignUpsQueryVariables = Exact<{ [key: string]: never; }>;


export type UnreadSignUpsQuery = { signUpUnreadCount: number };

export type UnreadMeetingsQueryVariables = Exact<{ [key: string]: never; }>;


export type UnreadMeetingsQuery = { meetingRequestUnreadCount: number };


export const UnreadSignUpsDocument = /*#__PURE__*/ gql`
    query UnreadSignUps {
  signUpUnreadCount
}
    `;

export function useUnreadSignUpsQuery(options?: Omit<Urql.UseQueryArgs<UnreadSignUpsQueryVariables>, 'query'>) {
  return Urql.useQuery<UnreadSignUpsQuery, UnreadSignUpsQueryVariables>({ query: UnreadSignUpsDocument, ...options });
};
export const UnreadMeetingsDocument = /*#__PURE__*/ gql`
    query UnreadMeetings {
  meetingRequestUnreadCount
}
    `;

export function useUnreadMeetingsQuery(options?: Omit<Urql.UseQueryArgs<UnreadMeetingsQueryVariables>, 'query'>) {
  return Urql.useQuery<UnreadMeetingsQuery, UnreadMeetingsQueryVariables>({ query: UnreadMeetingsDocument, ...options });
};