import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Why something was reported. */
export type DiscussionReportReason =
  | 'other'
  | 'private'
  | 'spam'
  | 'unkind';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type AdminChatMessagesQueryVariables = Exact<{
  isReported: boolean;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminChatMessagesQuery = { adminChatMessages: { totalCount: number, nodes: Array<{ id: string, createdAt: string, isHidden: boolean, isOwn: boolean, words: string, author: { name: string, isStaff: boolean }, authorMute: { id: string } | null, reports: Array<{ id: string, reason: DiscussionReportReason, note: string | null, quote: string, settledAt: string | null, reporter: { name: string } | null }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminChatMutesQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminChatMutesQuery = { mutes: Array<{ id: string, endsAt: string | null, member: { name: string } }> };

export type ChatMessageHideMutationVariables = Exact<{
  id: string | number;
}>;


export type ChatMessageHideMutation = { chatMessageHide: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChatMessageRestoreMutationVariables = Exact<{
  id: string | number;
  reportIds?: Array<string | number> | string | number | null | undefined;
}>;


export type ChatMessageRestoreMutation = { chatMessageRestore: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChatMuteCreateMutationVariables = Exact<{
  messageId: string | number;
  hours?: number | null | undefined;
}>;


export type ChatMuteCreateMutation = { chatMuteCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChatMuteLiftMutationVariables = Exact<{
  id: string | number;
}>;


export type ChatMuteLiftMutation = { chatMuteLift: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const AdminChatMessagesDocument = /*#__PURE__*/ gql`
    query AdminChatMessages($isReported: Boolean!, $search: String, $after: String, $before: String) {
  adminChatMessages(
    isReported: $isReported
    search: $search
    after: $after
    before: $before
  ) {
    nodes {
      id
      words: text
      createdAt
      isHidden
      isOwn
      author {
        name
        isStaff
      }
      authorMute {
        id
      }
      reports {
        id
        reason
        note
        quote
        settledAt
        reporter {
          name
        }
      }
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useAdminChatMessagesQuery(options: Omit<Urql.UseQueryArgs<AdminChatMessagesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminChatMessagesQuery, AdminChatMessagesQueryVariables>({ query: AdminChatMessagesDocument, ...options });
};
export const AdminChatMutesDocument = /*#__PURE__*/ gql`
    query AdminChatMutes {
  mutes: chatMutes {
    id
    endsAt: until
    member {
      name
    }
  }
}
    `;

export function useAdminChatMutesQuery(options?: Omit<Urql.UseQueryArgs<AdminChatMutesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminChatMutesQuery, AdminChatMutesQueryVariables>({ query: AdminChatMutesDocument, ...options });
};
export const ChatMessageHideDocument = /*#__PURE__*/ gql`
    mutation ChatMessageHide($id: ID!) {
  chatMessageHide(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChatMessageHideMutation() {
  return Urql.useMutation<ChatMessageHideMutation, ChatMessageHideMutationVariables>(ChatMessageHideDocument);
};
export const ChatMessageRestoreDocument = /*#__PURE__*/ gql`
    mutation ChatMessageRestore($id: ID!, $reportIds: [ID!]) {
  chatMessageRestore(id: $id, reportIds: $reportIds) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChatMessageRestoreMutation() {
  return Urql.useMutation<ChatMessageRestoreMutation, ChatMessageRestoreMutationVariables>(ChatMessageRestoreDocument);
};
export const ChatMuteCreateDocument = /*#__PURE__*/ gql`
    mutation ChatMuteCreate($messageId: ID!, $hours: Int) {
  chatMuteCreate(messageId: $messageId, hours: $hours) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChatMuteCreateMutation() {
  return Urql.useMutation<ChatMuteCreateMutation, ChatMuteCreateMutationVariables>(ChatMuteCreateDocument);
};
export const ChatMuteLiftDocument = /*#__PURE__*/ gql`
    mutation ChatMuteLift($id: ID!) {
  chatMuteLift(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChatMuteLiftMutation() {
  return Urql.useMutation<ChatMuteLiftMutation, ChatMuteLiftMutationVariables>(ChatMuteLiftDocument);
};