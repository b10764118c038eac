import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A leader's details. Omitted means unchanged; null clears. */
export type LeaderInput = {
  /** A few words about them. */
  biography?: TranslationInput | null | undefined;
  /** Their name. */
  name?: string | null | undefined;
  /** A picture from `imageUpload`. */
  portraitId?: string | number | null | undefined;
  /** Omitted, a new one is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** Their office. A new leader needs one. */
  title?: TranslationInput | null | undefined;
};

/** Whether guests see it: not, later, or now. */
export type PublishStatus =
  | 'draft'
  | 'published'
  | 'scheduled';

/** When guests begin to see something. */
export type PublishingInput = {
  /** The day, in the church's time zone. */
  day?: string | null | undefined;
  /** `scheduled` needs a day and a time. */
  status: PublishStatus;
  /** The time on the church's wall clock, such as `18:00` or `6 PM`. */
  time?: string | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EditableLeaderFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, name: string | null, title: { en: string, es: string }, biography: { en: string, es: string }, portrait: { id: string, url: string, srcSet: string } | null };

export type AdminLeadersQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminLeadersQuery = { adminLeaders: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, name: string | null, title: { en: string, es: string }, biography: { en: string, es: string }, portrait: { id: string, url: string, srcSet: string } | null }> };

export type LeaderCreateMutationVariables = Exact<{
  input: LeaderInput;
}>;


export type LeaderCreateMutation = { leaderCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LeaderUpdateMutationVariables = Exact<{
  id: string | number;
  input: LeaderInput;
  version?: number | null | undefined;
}>;


export type LeaderUpdateMutation = { leaderUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LeaderDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type LeaderDeleteMutation = { leaderDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LeaderMoveMutationVariables = Exact<{
  id: string | number;
  position: number;
}>;


export type LeaderMoveMutation = { leaderMove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EditableLeaderFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableLeader on AdminLeader {
  id
  version
  status
  publishAt
  name
  title {
    en
    es
  }
  biography {
    en
    es
  }
  portrait {
    id
    url
    srcSet
  }
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminLeadersDocument = /*#__PURE__*/ gql`
    query AdminLeaders {
  adminLeaders {
    ...EditableLeader
  }
}
    ${EditableLeaderFragmentDoc}`;

export function useAdminLeadersQuery(options?: Omit<Urql.UseQueryArgs<AdminLeadersQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminLeadersQuery, AdminLeadersQueryVariables>({ query: AdminLeadersDocument, ...options });
};
export const LeaderCreateDocument = /*#__PURE__*/ gql`
    mutation LeaderCreate($input: LeaderInput!) {
  leaderCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLeaderCreateMutation() {
  return Urql.useMutation<LeaderCreateMutation, LeaderCreateMutationVariables>(LeaderCreateDocument);
};
export const LeaderUpdateDocument = /*#__PURE__*/ gql`
    mutation LeaderUpdate($id: ID!, $input: LeaderInput!, $version: Int) {
  leaderUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLeaderUpdateMutation() {
  return Urql.useMutation<LeaderUpdateMutation, LeaderUpdateMutationVariables>(LeaderUpdateDocument);
};
export const LeaderDeleteDocument = /*#__PURE__*/ gql`
    mutation LeaderDelete($id: ID!) {
  leaderDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLeaderDeleteMutation() {
  return Urql.useMutation<LeaderDeleteMutation, LeaderDeleteMutationVariables>(LeaderDeleteDocument);
};
export const LeaderMoveDocument = /*#__PURE__*/ gql`
    mutation LeaderMove($id: ID!, $position: Int!) {
  leaderMove(id: $id, position: $position) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLeaderMoveMutation() {
  return Urql.useMutation<LeaderMoveMutation, LeaderMoveMutationVariables>(LeaderMoveDocument);
};