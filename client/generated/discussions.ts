import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What a member writes, as plain text. In an edit, omitted means unchanged. */
export type DiscussionPostInput = {
  /** In up to 5,000 characters. */
  body?: string | null | undefined;
  /** For an opening post, in up to 120 characters. */
  title?: string | null | undefined;
};

/** Whether a post is shown, or was withdrawn by its author, hidden by a group's leader or removed by a moderator. */
export type DiscussionPostState =
  | 'hidden'
  | 'removed'
  | 'shown'
  | 'withdrawn';

/** A way to answer a post without words. */
export type DiscussionReactionKind =
  | 'amen'
  | 'like'
  | 'love';

/** Why something was reported. */
export type DiscussionReportReason =
  | 'other'
  | 'private'
  | 'spam'
  | 'unkind';

/** Where the caller stands with a group. */
export type GroupTie =
  | 'invited'
  | 'leader'
  | 'member'
  | 'none'
  | 'requested'
  | 'waitlisted';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedTopicFragment = { id: string, title: string, isPinned: boolean, isLocked: boolean, lastPostAt: string, replyCount: number, opening: { id: string, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null } | null };

export type WriterFragment = { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null };

export type ShownPostFragment = { id: string, body: string | null, state: DiscussionPostState, createdAt: string, editedAt: string | null, isOwn: boolean, isReportedByCaller: boolean, hasModerator: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, reactions: Array<{ kind: DiscussionReactionKind, count: number, isOwn: boolean }> };

export type DiscussionTopicsQueryVariables = Exact<{
  groupId?: string | number | null | undefined;
  first: number;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DiscussionTopicsQuery = { discussionTopics: { totalCount: number, nodes: Array<{ id: string, title: string, isPinned: boolean, isLocked: boolean, lastPostAt: string, replyCount: number, opening: { id: string, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type DiscussionForumsQueryVariables = Exact<{ [key: string]: never; }>;


export type DiscussionForumsQuery = { viewer: { id: string, groups: Array<{ id: string, name: string }> } };

export type DiscussionTopicQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DiscussionTopicQuery = { viewer: { id: string, discussionMuteEndsAt: string | null }, discussionTopic: { id: string, title: string, isPinned: boolean, isLocked: boolean, replyCount: number, group: { id: string, name: string, ownTie: GroupTie } | null, opening: { id: string, body: string | null, state: DiscussionPostState, createdAt: string, editedAt: string | null, isOwn: boolean, isReportedByCaller: boolean, hasModerator: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, reactions: Array<{ kind: DiscussionReactionKind, count: number, isOwn: boolean }> } | null, replies: { nodes: Array<{ id: string, body: string | null, state: DiscussionPostState, createdAt: string, editedAt: string | null, isOwn: boolean, isReportedByCaller: boolean, hasModerator: boolean, author: { name: string, initials: string, isStaff: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, reactions: Array<{ kind: DiscussionReactionKind, count: number, isOwn: boolean }> }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export type OwnDiscussionPostsQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type OwnDiscussionPostsQuery = { viewer: { id: string, discussionPosts: { nodes: Array<{ id: string, words: string, state: DiscussionPostState, createdAt: string }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } };

export type DiscussionChangedSubscriptionVariables = Exact<{
  groupId?: string | number | null | undefined;
}>;


export type DiscussionChangedSubscription = { discussionChanged: string | null };

export type DiscussionTopicCreateMutationVariables = Exact<{
  groupId?: string | number | null | undefined;
  input: DiscussionPostInput;
}>;


export type DiscussionTopicCreateMutation = { discussionTopicCreate: { topic: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionTopicArrangeMutationVariables = Exact<{
  id: string | number;
  isPinned?: boolean | null | undefined;
  isLocked?: boolean | null | undefined;
}>;


export type DiscussionTopicArrangeMutation = { discussionTopicArrange: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionPostCreateMutationVariables = Exact<{
  topicId: string | number;
  body: string;
}>;


export type DiscussionPostCreateMutation = { discussionPostCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionPostUpdateMutationVariables = Exact<{
  id: string | number;
  input: DiscussionPostInput;
}>;


export type DiscussionPostUpdateMutation = { discussionPostUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionPostDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type DiscussionPostDeleteMutation = { discussionPostDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionReactionSetMutationVariables = Exact<{
  postId: string | number;
  kind: DiscussionReactionKind;
  isOn: boolean;
}>;


export type DiscussionReactionSetMutation = { discussionReactionSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DiscussionPostReportMutationVariables = Exact<{
  id: string | number;
  reason: DiscussionReportReason;
  note?: string | null | undefined;
}>;


export type DiscussionPostReportMutation = { discussionPostReport: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const WriterFragmentDoc = /*#__PURE__*/ gql`
    fragment Writer on MemberProfile {
  name
  initials
  isStaff
  photo {
    ...Picture
  }
}
    ${PictureFragmentDoc}`;
export const ListedTopicFragmentDoc = /*#__PURE__*/ gql`
    fragment ListedTopic on DiscussionTopic {
  id
  title
  isPinned
  isLocked
  lastPostAt
  replyCount
  opening {
    id
    author {
      ...Writer
    }
  }
}
    ${WriterFragmentDoc}`;
export const ShownPostFragmentDoc = /*#__PURE__*/ gql`
    fragment ShownPost on DiscussionPost {
  id
  body
  state
  createdAt
  editedAt
  isOwn
  isReportedByCaller
  hasModerator
  author {
    ...Writer
  }
  reactions {
    kind
    count
    isOwn
  }
}
    ${WriterFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const DiscussionTopicsDocument = /*#__PURE__*/ gql`
    query DiscussionTopics($groupId: ID, $first: Int!, $search: String, $after: String, $before: String) {
  discussionTopics(
    groupId: $groupId
    first: $first
    search: $search
    after: $after
    before: $before
  ) {
    totalCount
    nodes {
      ...ListedTopic
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${ListedTopicFragmentDoc}
${EdgesFragmentDoc}`;

export function useDiscussionTopicsQuery(options: Omit<Urql.UseQueryArgs<DiscussionTopicsQueryVariables>, 'query'>) {
  return Urql.useQuery<DiscussionTopicsQuery, DiscussionTopicsQueryVariables>({ query: DiscussionTopicsDocument, ...options });
};
export const DiscussionForumsDocument = /*#__PURE__*/ gql`
    query DiscussionForums {
  viewer {
    id
    groups {
      id
      name
    }
  }
}
    `;

export function useDiscussionForumsQuery(options?: Omit<Urql.UseQueryArgs<DiscussionForumsQueryVariables>, 'query'>) {
  return Urql.useQuery<DiscussionForumsQuery, DiscussionForumsQueryVariables>({ query: DiscussionForumsDocument, ...options });
};
export const DiscussionTopicDocument = /*#__PURE__*/ gql`
    query DiscussionTopic($id: ID!, $after: String, $before: String) {
  viewer {
    id
    discussionMuteEndsAt
  }
  discussionTopic(id: $id) {
    id
    title
    isPinned
    isLocked
    replyCount
    group {
      id
      name
      ownTie
    }
    opening {
      ...ShownPost
    }
    replies(first: 40, after: $after, before: $before) {
      nodes {
        ...ShownPost
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${ShownPostFragmentDoc}
${EdgesFragmentDoc}`;

export function useDiscussionTopicQuery(options: Omit<Urql.UseQueryArgs<DiscussionTopicQueryVariables>, 'query'>) {
  return Urql.useQuery<DiscussionTopicQuery, DiscussionTopicQueryVariables>({ query: DiscussionTopicDocument, ...options });
};
export const OwnDiscussionPostsDocument = /*#__PURE__*/ gql`
    query OwnDiscussionPosts($after: String, $before: String) {
  viewer {
    id
    discussionPosts(first: 20, after: $after, before: $before) {
      nodes {
        id
        words
        state
        createdAt
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useOwnDiscussionPostsQuery(options?: Omit<Urql.UseQueryArgs<OwnDiscussionPostsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnDiscussionPostsQuery, OwnDiscussionPostsQueryVariables>({ query: OwnDiscussionPostsDocument, ...options });
};
export const DiscussionChangedDocument = /*#__PURE__*/ gql`
    subscription DiscussionChanged($groupId: ID) {
  discussionChanged(groupId: $groupId)
}
    `;

export function useDiscussionChangedSubscription<TData = DiscussionChangedSubscription>(options?: Omit<Urql.UseSubscriptionArgs<DiscussionChangedSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<DiscussionChangedSubscription, TData>) {
  return Urql.useSubscription<DiscussionChangedSubscription, TData, DiscussionChangedSubscriptionVariables>({ query: DiscussionChangedDocument, ...options }, handler);
};
export const DiscussionTopicCreateDocument = /*#__PURE__*/ gql`
    mutation DiscussionTopicCreate($groupId: ID, $input: DiscussionPostInput!) {
  discussionTopicCreate(groupId: $groupId, input: $input) {
    topic {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionTopicCreateMutation() {
  return Urql.useMutation<DiscussionTopicCreateMutation, DiscussionTopicCreateMutationVariables>(DiscussionTopicCreateDocument);
};
export const DiscussionTopicArrangeDocument = /*#__PURE__*/ gql`
    mutation DiscussionTopicArrange($id: ID!, $isPinned: Boolean, $isLocked: Boolean) {
  discussionTopicArrange(id: $id, isPinned: $isPinned, isLocked: $isLocked) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionTopicArrangeMutation() {
  return Urql.useMutation<DiscussionTopicArrangeMutation, DiscussionTopicArrangeMutationVariables>(DiscussionTopicArrangeDocument);
};
export const DiscussionPostCreateDocument = /*#__PURE__*/ gql`
    mutation DiscussionPostCreate($topicId: ID!, $body: String!) {
  discussionPostCreate(topicId: $topicId, body: $body) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionPostCreateMutation() {
  return Urql.useMutation<DiscussionPostCreateMutation, DiscussionPostCreateMutationVariables>(DiscussionPostCreateDocument);
};
export const DiscussionPostUpdateDocument = /*#__PURE__*/ gql`
    mutation DiscussionPostUpdate($id: ID!, $input: DiscussionPostInput!) {
  discussionPostUpdate(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionPostUpdateMutation() {
  return Urql.useMutation<DiscussionPostUpdateMutation, DiscussionPostUpdateMutationVariables>(DiscussionPostUpdateDocument);
};
export const DiscussionPostDeleteDocument = /*#__PURE__*/ gql`
    mutation DiscussionPostDelete($id: ID!) {
  discussionPostDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionPostDeleteMutation() {
  return Urql.useMutation<DiscussionPostDeleteMutation, DiscussionPostDeleteMutationVariables>(DiscussionPostDeleteDocument);
};
export const DiscussionReactionSetDocument = /*#__PURE__*/ gql`
    mutation DiscussionReactionSet($postId: ID!, $kind: DiscussionReactionKind!, $isOn: Boolean!) {
  discussionReactionSet(postId: $postId, kind: $kind, isOn: $isOn) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionReactionSetMutation() {
  return Urql.useMutation<DiscussionReactionSetMutation, DiscussionReactionSetMutationVariables>(DiscussionReactionSetDocument);
};
export const DiscussionPostReportDocument = /*#__PURE__*/ gql`
    mutation DiscussionPostReport($id: ID!, $reason: DiscussionReportReason!, $note: String) {
  discussionPostReport(id: $id, reason: $reason, note: $note) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDiscussionPostReportMutation() {
  return Urql.useMutation<DiscussionPostReportMutation, DiscussionPostReportMutationVariables>(DiscussionPostReportDocument);
};