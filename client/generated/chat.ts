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

export type ChatLineFragment = { id: string, text: string, createdAt: string, authorName: string, isFromStaff: boolean, isOwn: boolean };

export type ChatMessagesQueryVariables = Exact<{
  streamId: string | number;
}>;


export type ChatMessagesQuery = { chatMessages: Array<{ id: string, text: string, createdAt: string, authorName: string, isFromStaff: boolean, isOwn: boolean }> };

export type ChatChangedSubscriptionVariables = Exact<{
  streamId: string | number;
}>;


export type ChatChangedSubscription = { chatChanged: { hiddenIds: Array<string>, shown: { id: string, text: string, createdAt: string, authorName: string, isFromStaff: boolean, isOwn: boolean } | null } };

export type ChatMessageSendMutationVariables = Exact<{
  streamId: string | number;
  text: string;
}>;


export type ChatMessageSendMutation = { chatMessageSend: { message: { id: string, text: string, createdAt: string, authorName: string, isFromStaff: boolean, isOwn: boolean } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChatMessageDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type ChatMessageDeleteMutation = { chatMessageDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChatMessageReportMutationVariables = Exact<{
  id: string | number;
  reason: DiscussionReportReason;
  note?: string | null | undefined;
}>;


export type ChatMessageReportMutation = { chatMessageReport: { hasModerator: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ChatLineFragmentDoc = /*#__PURE__*/ gql`
    fragment ChatLine on ChatMessage {
  id
  text
  createdAt
  authorName
  isFromStaff
  isOwn
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const ChatMessagesDocument = /*#__PURE__*/ gql`
    query ChatMessages($streamId: ID!) {
  chatMessages(streamId: $streamId) {
    ...ChatLine
  }
}
    ${ChatLineFragmentDoc}`;

export function useChatMessagesQuery(options: Omit<Urql.UseQueryArgs<ChatMessagesQueryVariables>, 'query'>) {
  return Urql.useQuery<ChatMessagesQuery, ChatMessagesQueryVariables>({ query: ChatMessagesDocument, ...options });
};
export const ChatChangedDocument = /*#__PURE__*/ gql`
    subscription ChatChanged($streamId: ID!) {
  chatChanged(streamId: $streamId) {
    shown {
      ...ChatLine
    }
    hiddenIds
  }
}
    ${ChatLineFragmentDoc}`;

export function useChatChangedSubscription<TData = ChatChangedSubscription>(options: Omit<Urql.UseSubscriptionArgs<ChatChangedSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<ChatChangedSubscription, TData>) {
  return Urql.useSubscription<ChatChangedSubscription, TData, ChatChangedSubscriptionVariables>({ query: ChatChangedDocument, ...options }, handler);
};
export const ChatMessageSendDocument = /*#__PURE__*/ gql`
    mutation ChatMessageSend($streamId: ID!, $text: String!) {
  chatMessageSend(streamId: $streamId, text: $text) {
    message {
      ...ChatLine
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ChatLineFragmentDoc}
${ProblemFragmentDoc}`;

export function useChatMessageSendMutation() {
  return Urql.useMutation<ChatMessageSendMutation, ChatMessageSendMutationVariables>(ChatMessageSendDocument);
};
export const ChatMessageDeleteDocument = /*#__PURE__*/ gql`
    mutation ChatMessageDelete($id: ID!) {
  chatMessageDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChatMessageDeleteMutation() {
  return Urql.useMutation<ChatMessageDeleteMutation, ChatMessageDeleteMutationVariables>(ChatMessageDeleteDocument);
};
export const ChatMessageReportDocument = /*#__PURE__*/ gql`
    mutation ChatMessageReport($id: ID!, $reason: DiscussionReportReason!, $note: String) {
  chatMessageReport(id: $id, reason: $reason, note: $note) {
    hasModerator
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChatMessageReportMutation() {
  return Urql.useMutation<ChatMessageReportMutation, ChatMessageReportMutationVariables>(ChatMessageReportDocument);
};