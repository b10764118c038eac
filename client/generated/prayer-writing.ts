import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Where the caller stands with a group. */
export type GroupTie =
  | 'invited'
  | 'leader'
  | 'member'
  | 'none'
  | 'requested'
  | 'waitlisted';

/** Who sees a request: guests too, known members, one of the author's groups, or only the pastors. */
export type PrayerAudience =
  | 'everyone'
  | 'group'
  | 'members'
  | 'pastors';

/** Changes to a request. What is omitted stays as it is. */
export type PrayerChangesInput = {
  /** Who sees it. */
  audience?: PrayerAudience | null | undefined;
  /** New words. They remove any translation. */
  body?: string | null | undefined;
  /** For the audience `group`, one of the caller's groups. */
  groupId?: string | number | null | undefined;
  /** Hides the author from everyone, pastors too. */
  isAnonymous?: boolean | null | undefined;
  /** For the audience `group`, lets the pastors read it too. */
  isSharedWithPastors?: boolean | null | undefined;
  /** Tells the pastors at once, if they may read it. */
  isUrgent?: boolean | null | undefined;
};

/** A request for prayer. */
export type PrayerInput = {
  /** Who sees it. */
  audience: PrayerAudience;
  /** Plain text of up to 2,000 characters. */
  body: string;
  /** For the audience `group`, one of the caller's groups. */
  groupId?: string | number | null | undefined;
  /** Hides the author from everyone, pastors too. */
  isAnonymous?: boolean;
  /** For the audience `group`, lets the pastors read it too. */
  isSharedWithPastors?: boolean | null | undefined;
  /** Tells the pastors at once, if they may read it. */
  isUrgent?: boolean;
};

/** Its audience sees a request only while it is `approved`. */
export type PrayerReview =
  | 'approved'
  | 'declined'
  | 'waiting';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PrayerOutcomeFragment = { prayer: { id: string, review: PrayerReview, audience: PrayerAudience } | null, userErrors: Array<{ code: string, field: string | null, message: string }> };

export type PrayerGroupsQueryVariables = Exact<{ [key: string]: never; }>;


export type PrayerGroupsQuery = { viewer: { id: string, groups: Array<{ id: string, name: string, ownTie: GroupTie }> } };

export type PrayerAskMutationVariables = Exact<{
  input: PrayerInput;
}>;


export type PrayerAskMutation = { prayerAsk: { prayer: { id: string, review: PrayerReview, audience: PrayerAudience } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerEditMutationVariables = Exact<{
  id: string | number;
  input: PrayerChangesInput;
}>;


export type PrayerEditMutation = { prayerEdit: { prayer: { id: string, review: PrayerReview, audience: PrayerAudience } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerUpdatePostMutationVariables = Exact<{
  id: string | number;
  body: string;
}>;


export type PrayerUpdatePostMutation = { prayerUpdatePost: { prayer: { id: string, review: PrayerReview, audience: PrayerAudience } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerMarkAnsweredMutationVariables = Exact<{
  id: string | number;
  isAnswered: boolean;
  body?: string | null | undefined;
}>;


export type PrayerMarkAnsweredMutation = { prayerMarkAnswered: { prayer: { id: string, review: PrayerReview, audience: PrayerAudience } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerEncourageMutationVariables = Exact<{
  id: string | number;
  body: string;
}>;


export type PrayerEncourageMutation = { prayerEncourage: { prayer: { id: string, review: PrayerReview, audience: PrayerAudience } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerEntryRemoveMutationVariables = Exact<{
  id: string | number;
}>;


export type PrayerEntryRemoveMutation = { prayerEntryRemove: { prayer: { id: string, review: PrayerReview, audience: PrayerAudience } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PrayerWithdrawMutationVariables = Exact<{
  id: string | number;
}>;


export type PrayerWithdrawMutation = { prayerWithdraw: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupPrayerTakeDownMutationVariables = Exact<{
  id: string | number;
}>;


export type GroupPrayerTakeDownMutation = { groupPrayerTakeDown: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OwnEncouragementsQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type OwnEncouragementsQuery = { viewer: { id: string, encouragements: { nodes: Array<{ id: string, writtenOn: string, body: string }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } };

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
export const PrayerOutcomeFragmentDoc = /*#__PURE__*/ gql`
    fragment PrayerOutcome on PrayerPayload {
  prayer {
    id
    review
    audience
  }
  userErrors {
    ...Problem
  }
}
    ${ProblemFragmentDoc}`;
export const PrayerGroupsDocument = /*#__PURE__*/ gql`
    query PrayerGroups {
  viewer {
    id
    groups {
      id
      name
      ownTie
    }
  }
}
    `;

export function usePrayerGroupsQuery(options?: Omit<Urql.UseQueryArgs<PrayerGroupsQueryVariables>, 'query'>) {
  return Urql.useQuery<PrayerGroupsQuery, PrayerGroupsQueryVariables>({ query: PrayerGroupsDocument, ...options });
};
export const PrayerAskDocument = /*#__PURE__*/ gql`
    mutation PrayerAsk($input: PrayerInput!) {
  prayerAsk(input: $input) {
    ...PrayerOutcome
  }
}
    ${PrayerOutcomeFragmentDoc}`;

export function usePrayerAskMutation() {
  return Urql.useMutation<PrayerAskMutation, PrayerAskMutationVariables>(PrayerAskDocument);
};
export const PrayerEditDocument = /*#__PURE__*/ gql`
    mutation PrayerEdit($id: ID!, $input: PrayerChangesInput!) {
  prayerEdit(id: $id, input: $input) {
    ...PrayerOutcome
  }
}
    ${PrayerOutcomeFragmentDoc}`;

export function usePrayerEditMutation() {
  return Urql.useMutation<PrayerEditMutation, PrayerEditMutationVariables>(PrayerEditDocument);
};
export const PrayerUpdatePostDocument = /*#__PURE__*/ gql`
    mutation PrayerUpdatePost($id: ID!, $body: String!) {
  prayerUpdatePost(id: $id, body: $body) {
    ...PrayerOutcome
  }
}
    ${PrayerOutcomeFragmentDoc}`;

export function usePrayerUpdatePostMutation() {
  return Urql.useMutation<PrayerUpdatePostMutation, PrayerUpdatePostMutationVariables>(PrayerUpdatePostDocument);
};
export const PrayerMarkAnsweredDocument = /*#__PURE__*/ gql`
    mutation PrayerMarkAnswered($id: ID!, $isAnswered: Boolean!, $body: String) {
  prayerMarkAnswered(id: $id, isAnswered: $isAnswered, body: $body) {
    ...PrayerOutcome
  }
}
    ${PrayerOutcomeFragmentDoc}`;

export function usePrayerMarkAnsweredMutation() {
  return Urql.useMutation<PrayerMarkAnsweredMutation, PrayerMarkAnsweredMutationVariables>(PrayerMarkAnsweredDocument);
};
export const PrayerEncourageDocument = /*#__PURE__*/ gql`
    mutation PrayerEncourage($id: ID!, $body: String!) {
  prayerEncourage(id: $id, body: $body) {
    ...PrayerOutcome
  }
}
    ${PrayerOutcomeFragmentDoc}`;

export function usePrayerEncourageMutation() {
  return Urql.useMutation<PrayerEncourageMutation, PrayerEncourageMutationVariables>(PrayerEncourageDocument);
};
export const PrayerEntryRemoveDocument = /*#__PURE__*/ gql`
    mutation PrayerEntryRemove($id: ID!) {
  prayerEntryRemove(id: $id) {
    ...PrayerOutcome
  }
}
    ${PrayerOutcomeFragmentDoc}`;

export function usePrayerEntryRemoveMutation() {
  return Urql.useMutation<PrayerEntryRemoveMutation, PrayerEntryRemoveMutationVariables>(PrayerEntryRemoveDocument);
};
export const PrayerWithdrawDocument = /*#__PURE__*/ gql`
    mutation PrayerWithdraw($id: ID!) {
  prayerWithdraw(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePrayerWithdrawMutation() {
  return Urql.useMutation<PrayerWithdrawMutation, PrayerWithdrawMutationVariables>(PrayerWithdrawDocument);
};
export const GroupPrayerTakeDownDocument = /*#__PURE__*/ gql`
    mutation GroupPrayerTakeDown($id: ID!) {
  groupPrayerTakeDown(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupPrayerTakeDownMutation() {
  return Urql.useMutation<GroupPrayerTakeDownMutation, GroupPrayerTakeDownMutationVariables>(GroupPrayerTakeDownDocument);
};
export const OwnEncouragementsDocument = /*#__PURE__*/ gql`
    query OwnEncouragements($after: String, $before: String) {
  viewer {
    id
    encouragements(after: $after, before: $before) {
      nodes {
        id
        writtenOn
        body
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useOwnEncouragementsQuery(options?: Omit<Urql.UseQueryArgs<OwnEncouragementsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnEncouragementsQuery, OwnEncouragementsQueryVariables>({ query: OwnEncouragementsDocument, ...options });
};