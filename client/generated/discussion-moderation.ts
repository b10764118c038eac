import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Whether a post is shown, or was withdrawn by its author, hidden by a group's leader or removed by a moderator. */
export type DiscussionPostState =
  | 'hidden'
  | 'removed'
  | 'shown'
  | 'withdrawn';

/** Why something was reported. */
export type DiscussionReportReason =
  | 'other'
  | 'private'
  | 'spam'
  | 'unkind';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ModeratedPostFragment = { id: string, state: DiscussionPostState, words: string | null, createdAt: string, isOpening: boolean, isOwn: boolean, author: { name: string, isStaff: boolean }, authorMute: { id: string, endsAt: string } | null, topic: { id: string, title: string } | null, reports: Array<{ id: string, reason: DiscussionReportReason, note: string | null, quote: string, settledAt: string | null, reporter: { name: string } | null }> };

export type ModeratedTopicFragment = { id: string, title: string, isPinned: boolean, isLocked: boolean, lastPostAt: string };

export type DiscussionQueueQueryVariables = Exact<{
  isSettled: boolean;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DiscussionQueueQuery = { discussionQueue: { totalCount: number, nodes: Array<{ id: string, state: DiscussionPostState, words: string | null, createdAt: string, isOpening: boolean, isOwn: boolean, author: { name: string, isStaff: boolean }, authorMute: { id: string, endsAt: string } | null, topic: { id: string, title: string } | null, reports: Array<{ id: string, reason: DiscussionReportReason, note: string | null, quote: string, settledAt: string | null, reporter: { name: string } | null }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminDiscussionTopicsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminDiscussionTopicsQuery = { adminDiscussionTopics: { totalCount: number, nodes: Array<{ id: string, title: string, isPinned: boolean, isLocked: boolean, lastPostAt: string, opening: { id: string, state: DiscussionPostState, author: { name: string } } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminDiscussionTopicQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminDiscussionTopicQuery = { adminDiscussionTopic: { id: string, title: string, isPinned: boolean, isLocked: boolean, lastPostAt: string, opening: { id: string, state: DiscussionPostState, words: string | null, createdAt: string, isOpening: boolean, isOwn: boolean, author: { name: string, isStaff: boolean }, authorMute: { id: string, endsAt: string } | null, topic: { id: string, title: string } | null, reports: Array<{ id: string, reason: DiscussionReportReason, note: string | null, quote: string, settledAt: string | null, reporter: { name: string } | null }> } | null, replies: { nodes: Array<{ id: string, state: DiscussionPostState, words: string | null, createdAt: string, isOpening: boolean, isOwn: boolean, author: { name: string, isStaff: boolean }, authorMute: { id: string, endsAt: string } | null, topic: { id: string, title: string } | null, reports: Array<{ id: string, reason: DiscussionReportReason, note: string | null, quote: string, settledAt: string | null, reporter: { name: string } | null }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export type DiscussionMutesQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DiscussionMutesQuery = { mutes: { totalCount: number, nodes: Array<{ id: string, endsAt: string, member: { name: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type DiscussionPostModerateMutationVariables = Exact<{
  id: string | number;
  isRemoved: boolean;
  reportIds?: Array<string | number> | string | number | null | undefined;
}>;


export type DiscussionPostModerateMutation = { discussionPostModerate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminDiscussionTopicArrangeMutationVariables = Exact<{
  id: string | number;
  isPinned?: boolean | null | undefined;
  isLocked?: boolean | null | undefined;
}>;


export type AdminDiscussionTopicArrangeMutation = { adminDiscussionTopicArrange: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionAuthorMuteMutationVariables = Exact<{
  postId: string | number;
  days: number;
}>;


export type DiscussionAuthorMuteMutation = { discussionAuthorMute: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionMuteLiftMutationVariables = Exact<{
  id: string | number;
}>;


export type DiscussionMuteLiftMutation = { discussionMuteLift: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ModeratedPostFragmentDoc = /*#__PURE__*/ gql`
    fragment ModeratedPost on AdminDiscussionPost {
  id
  state
  words
  createdAt
  isOpening
  isOwn
  author {
    name
    isStaff
  }
  authorMute {
    id
    endsAt
  }
  topic {
    id
    title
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
    `;
export const ModeratedTopicFragmentDoc = /*#__PURE__*/ gql`
    fragment ModeratedTopic on AdminDiscussionTopic {
  id
  title
  isPinned
  isLocked
  lastPostAt
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const DiscussionQueueDocument = /*#__PURE__*/ gql`
    query DiscussionQueue($isSettled: Boolean!, $after: String, $before: String) {
  discussionQueue(isSettled: $isSettled, after: $after, before: $before) {
    totalCount
    nodes {
      ...ModeratedPost
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ModeratedPostFragmentDoc}
${EdgesFragmentDoc}`;

export function useDiscussionQueueQuery(options: Omit<Urql.UseQueryArgs<DiscussionQueueQueryVariables>, 'query'>) {
  return Urql.useQuery<DiscussionQueueQuery, DiscussionQueueQueryVariables>({ query: DiscussionQueueDocument, ...options });
};
export const AdminDiscussionTopicsDocument = /*#__PURE__*/ gql`
    query AdminDiscussionTopics($search: String, $after: String, $before: String) {
  adminDiscussionTopics(search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      ...ModeratedTopic
      opening {
        id
        state
        author {
          name
        }
      }
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ModeratedTopicFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminDiscussionTopicsQuery(options?: Omit<Urql.UseQueryArgs<AdminDiscussionTopicsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminDiscussionTopicsQuery, AdminDiscussionTopicsQueryVariables>({ query: AdminDiscussionTopicsDocument, ...options });
};
export const AdminDiscussionTopicDocument = /*#__PURE__*/ gql`
    query AdminDiscussionTopic($id: ID!, $after: String, $before: String) {
  adminDiscussionTopic(id: $id) {
    ...ModeratedTopic
    opening {
      ...ModeratedPost
    }
    replies(after: $after, before: $before) {
      nodes {
        ...ModeratedPost
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${ModeratedTopicFragmentDoc}
${ModeratedPostFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminDiscussionTopicQuery(options: Omit<Urql.UseQueryArgs<AdminDiscussionTopicQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminDiscussionTopicQuery, AdminDiscussionTopicQueryVariables>({ query: AdminDiscussionTopicDocument, ...options });
};
export const DiscussionMutesDocument = /*#__PURE__*/ gql`
    query DiscussionMutes($after: String, $before: String) {
  mutes: discussionMutes(after: $after, before: $before) {
    totalCount
    nodes {
      id
      endsAt
      member {
        name
      }
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useDiscussionMutesQuery(options?: Omit<Urql.UseQueryArgs<DiscussionMutesQueryVariables>, 'query'>) {
  return Urql.useQuery<DiscussionMutesQuery, DiscussionMutesQueryVariables>({ query: DiscussionMutesDocument, ...options });
};
export const DiscussionPostModerateDocument = /*#__PURE__*/ gql`
    mutation DiscussionPostModerate($id: ID!, $isRemoved: Boolean!, $reportIds: [ID!]) {
  discussionPostModerate(id: $id, isRemoved: $isRemoved, reportIds: $reportIds) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionPostModerateMutation() {
  return Urql.useMutation<DiscussionPostModerateMutation, DiscussionPostModerateMutationVariables>(DiscussionPostModerateDocument);
};
export const AdminDiscussionTopicArrangeDocument = /*#__PURE__*/ gql`
    mutation AdminDiscussionTopicArrange($id: ID!, $isPinned: Boolean, $isLocked: Boolean) {
  adminDiscussionTopicArrange(id: $id, isPinned: $isPinned, isLocked: $isLocked) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminDiscussionTopicArrangeMutation() {
  return Urql.useMutation<AdminDiscussionTopicArrangeMutation, AdminDiscussionTopicArrangeMutationVariables>(AdminDiscussionTopicArrangeDocument);
};
export const DiscussionAuthorMuteDocument = /*#__PURE__*/ gql`
    mutation DiscussionAuthorMute($postId: ID!, $days: Int!) {
  discussionAuthorMute(postId: $postId, days: $days) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionAuthorMuteMutation() {
  return Urql.useMutation<DiscussionAuthorMuteMutation, DiscussionAuthorMuteMutationVariables>(DiscussionAuthorMuteDocument);
};
export const DiscussionMuteLiftDocument = /*#__PURE__*/ gql`
    mutation DiscussionMuteLift($id: ID!) {
  discussionMuteLift(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionMuteLiftMutation() {
  return Urql.useMutation<DiscussionMuteLiftMutation, DiscussionMuteLiftMutationVariables>(DiscussionMuteLiftDocument);
};