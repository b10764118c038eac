import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What a notice is about. */
export type NoticeTopic =
  | 'account'
  | 'discussions'
  | 'events'
  | 'groups'
  | 'prayer'
  | 'volunteering';

/** A change to how one topic's notices arrive. What is omitted stays as it is. */
export type NoticeWaysInput = {
  /** Needs a verified email address. */
  byEmail?: boolean | null | undefined;
  /** Needs a verified phone. */
  byText?: boolean | null | undefined;
  /** The topic. */
  topic: NoticeTopic;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type OwnNoticesQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type OwnNoticesQuery = { viewer: { id: string, unreadNoticeCount: number, notices: { pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, createdAt: string, title: string, path: string, isRead: boolean }> } } };

export type UnreadNoticesQueryVariables = Exact<{ [key: string]: never; }>;


export type UnreadNoticesQuery = { viewer: { id: string, unreadNoticeCount: number } };

export type NoticeWaysQueryVariables = Exact<{ [key: string]: never; }>;


export type NoticeWaysQuery = { viewer: { id: string, email: string | null, phone: string | null, noticeWays: Array<{ topic: NoticeTopic, byEmail: boolean, byText: boolean }> } };

export type NoticeMarkReadMutationVariables = Exact<{
  id?: string | number | null | undefined;
}>;


export type NoticeMarkReadMutation = { noticeMarkRead: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type NoticeWaysUpdateMutationVariables = Exact<{
  input: NoticeWaysInput;
}>;


export type NoticeWaysUpdateMutation = { noticeWaysUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const OwnNoticesDocument = /*#__PURE__*/ gql`
    query OwnNotices($after: String, $before: String) {
  viewer {
    id
    unreadNoticeCount
    notices(first: 6, after: $after, before: $before) {
      pageInfo {
        ...Edges
      }
      nodes {
        id
        createdAt
        title
        path
        isRead
      }
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useOwnNoticesQuery(options?: Omit<Urql.UseQueryArgs<OwnNoticesQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnNoticesQuery, OwnNoticesQueryVariables>({ query: OwnNoticesDocument, ...options });
};
export const UnreadNoticesDocument = /*#__PURE__*/ gql`
    query UnreadNotices {
  viewer {
    id
    unreadNoticeCount
  }
}
    `;

export function useUnreadNoticesQuery(options?: Omit<Urql.UseQueryArgs<UnreadNoticesQueryVariables>, 'query'>) {
  return Urql.useQuery<UnreadNoticesQuery, UnreadNoticesQueryVariables>({ query: UnreadNoticesDocument, ...options });
};
export const NoticeWaysDocument = /*#__PURE__*/ gql`
    query NoticeWays {
  viewer {
    id
    email
    phone
    noticeWays {
      topic
      byEmail
      byText
    }
  }
}
    `;

export function useNoticeWaysQuery(options?: Omit<Urql.UseQueryArgs<NoticeWaysQueryVariables>, 'query'>) {
  return Urql.useQuery<NoticeWaysQuery, NoticeWaysQueryVariables>({ query: NoticeWaysDocument, ...options });
};
export const NoticeMarkReadDocument = /*#__PURE__*/ gql`
    mutation NoticeMarkRead($id: ID) {
  noticeMarkRead(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useNoticeMarkReadMutation() {
  return Urql.useMutation<NoticeMarkReadMutation, NoticeMarkReadMutationVariables>(NoticeMarkReadDocument);
};
export const NoticeWaysUpdateDocument = /*#__PURE__*/ gql`
    mutation NoticeWaysUpdate($input: NoticeWaysInput!) {
  noticeWaysUpdate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useNoticeWaysUpdateMutation() {
  return Urql.useMutation<NoticeWaysUpdateMutation, NoticeWaysUpdateMutationVariables>(NoticeWaysUpdateDocument);
};