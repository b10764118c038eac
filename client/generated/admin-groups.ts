import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** How people get in: by themselves, by a request to its leaders, or only by invitation to a group that no one else sees. */
export type GroupAdmission =
  | 'open'
  | 'private'
  | 'request';

/** A group's details. Omitted means unchanged; a new one needs name, topic, language, admission, weekday and time. */
export type GroupInput = {
  /** How people get in. */
  admission?: GroupAdmission | null | undefined;
  /** The most people, leaders included; null for no limit. */
  capacity?: number | null | undefined;
  /** What to expect, as plain text. */
  description?: TranslationInput | null | undefined;
  /** Shown only to those in the group; null clears. */
  homeAddress?: string | null | undefined;
  /** From `groupImageUpload`; null clears. */
  imageId?: string | number | null | undefined;
  /** What is spoken in it. */
  language?: SpokenLanguage | null | undefined;
  /** What it is called. */
  name?: TranslationInput | null | undefined;
  /** What anyone who finds the group may know of where. */
  place?: TranslationInput | null | undefined;
  /** On the church's wall clock, such as `19:00` or `7 PM`. */
  time?: string | null | undefined;
  /** What it is about. */
  topic?: GroupTopic | null | undefined;
  /** 0 is Sunday. */
  weekday?: number | null | undefined;
  /** Such as `[1, 3]` for the first and third; empty is weekly. */
  weeksOfMonth?: Array<number> | null | undefined;
};

/** What a group is about, or whom it is for. */
export type GroupTopic =
  | 'bible'
  | 'care'
  | 'families'
  | 'men'
  | 'music'
  | 'prayer'
  | 'seniors'
  | 'women'
  | 'youth';

/** What a sermon, service or group is heard in. `both` is bilingual or has an interpreter. */
export type SpokenLanguage =
  | 'both'
  | 'en'
  | 'es';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type EditableGroupFragment = { id: string, version: number, topic: GroupTopic, language: SpokenLanguage, admission: GroupAdmission, capacity: number | null, weekday: number, time: string, weeksOfMonth: Array<number>, isArchived: boolean, isSample: boolean, name: { en: string, es: string }, description: { en: string, es: string }, image: { id: string, url: string } | null, leaderView: { homeAddress: string | null, place: { en: string, es: string } } };

export type AdminGroupsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  isArchived: boolean;
  hasUnattendedRequests: boolean;
}>;


export type AdminGroupsQuery = { adminGroups: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, admission: GroupAdmission, capacity: number | null, weekday: number, time: string, weeksOfMonth: Array<number>, isSample: boolean, name: { en: string, es: string }, leaderView: { roster: Array<{ id: string, name: string, isLeader: boolean }>, requests: Array<{ id: string }> } }> } };

export type AdminGroupQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminGroupQuery = { adminGroup: { id: string, version: number, topic: GroupTopic, language: SpokenLanguage, admission: GroupAdmission, capacity: number | null, weekday: number, time: string, weeksOfMonth: Array<number>, isArchived: boolean, isSample: boolean, name: { en: string, es: string }, description: { en: string, es: string }, image: { id: string, url: string } | null, leaderView: { homeAddress: string | null, place: { en: string, es: string } } } | null };

export type GroupCreateMutationVariables = Exact<{
  input: GroupInput;
}>;


export type GroupCreateMutation = { groupCreate: { created: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupImageUploadMutationVariables = Exact<{
  file: File;
}>;


export type GroupImageUploadMutation = { groupImageUpload: { image: { id: string, url: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupUpdateMutationVariables = Exact<{
  id: string | number;
  input: GroupInput;
  version?: number | null | undefined;
}>;


export type GroupUpdateMutation = { groupUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupArchiveMutationVariables = Exact<{
  id: string | number;
  isArchived: boolean;
}>;


export type GroupArchiveMutation = { groupArchive: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type GroupDeleteMutation = { groupDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupMemberAddMutationVariables = Exact<{
  groupId: string | number;
  personId: string | number;
  joinsWaitlist: boolean;
}>;


export type AdminGroupMemberAddMutation = { adminGroupMemberAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const EditableGroupFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableGroup on AdminGroup {
  id
  version
  name {
    en
    es
  }
  description {
    en
    es
  }
  topic
  language
  admission
  capacity
  weekday
  time
  weeksOfMonth
  isArchived
  isSample
  image {
    id
    url
  }
  leaderView: desk {
    place {
      en
      es
    }
    homeAddress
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
export const AdminGroupsDocument = /*#__PURE__*/ gql`
    query AdminGroups($search: String, $after: String, $before: String, $isArchived: Boolean!, $hasUnattendedRequests: Boolean!) {
  adminGroups(
    search: $search
    after: $after
    before: $before
    isArchived: $isArchived
    hasUnattendedRequests: $hasUnattendedRequests
  ) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      id
      name {
        en
        es
      }
      admission
      capacity
      weekday
      time
      weeksOfMonth
      isSample
      leaderView: desk {
        roster {
          id
          name
          isLeader
        }
        requests {
          id
        }
      }
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useAdminGroupsQuery(options: Omit<Urql.UseQueryArgs<AdminGroupsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminGroupsQuery, AdminGroupsQueryVariables>({ query: AdminGroupsDocument, ...options });
};
export const AdminGroupDocument = /*#__PURE__*/ gql`
    query AdminGroup($id: ID!) {
  adminGroup(id: $id) {
    ...EditableGroup
  }
}
    ${EditableGroupFragmentDoc}`;

export function useAdminGroupQuery(options: Omit<Urql.UseQueryArgs<AdminGroupQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminGroupQuery, AdminGroupQueryVariables>({ query: AdminGroupDocument, ...options });
};
export const GroupCreateDocument = /*#__PURE__*/ gql`
    mutation GroupCreate($input: GroupInput!) {
  groupCreate(input: $input) {
    created: group {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupCreateMutation() {
  return Urql.useMutation<GroupCreateMutation, GroupCreateMutationVariables>(GroupCreateDocument);
};
export const GroupImageUploadDocument = /*#__PURE__*/ gql`
    mutation GroupImageUpload($file: Upload!) {
  groupImageUpload(file: $file) {
    image {
      id
      url
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupImageUploadMutation() {
  return Urql.useMutation<GroupImageUploadMutation, GroupImageUploadMutationVariables>(GroupImageUploadDocument);
};
export const GroupUpdateDocument = /*#__PURE__*/ gql`
    mutation GroupUpdate($id: ID!, $input: GroupInput!, $version: Int) {
  groupUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupUpdateMutation() {
  return Urql.useMutation<GroupUpdateMutation, GroupUpdateMutationVariables>(GroupUpdateDocument);
};
export const GroupArchiveDocument = /*#__PURE__*/ gql`
    mutation GroupArchive($id: ID!, $isArchived: Boolean!) {
  groupArchive(id: $id, isArchived: $isArchived) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupArchiveMutation() {
  return Urql.useMutation<GroupArchiveMutation, GroupArchiveMutationVariables>(GroupArchiveDocument);
};
export const GroupDeleteDocument = /*#__PURE__*/ gql`
    mutation GroupDelete($id: ID!) {
  groupDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupDeleteMutation() {
  return Urql.useMutation<GroupDeleteMutation, GroupDeleteMutationVariables>(GroupDeleteDocument);
};
export const AdminGroupMemberAddDocument = /*#__PURE__*/ gql`
    mutation AdminGroupMemberAdd($groupId: ID!, $personId: ID!, $joinsWaitlist: Boolean!) {
  adminGroupMemberAdd(
    groupId: $groupId
    personId: $personId
    joinsWaitlist: $joinsWaitlist
  ) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupMemberAddMutation() {
  return Urql.useMutation<AdminGroupMemberAddMutation, AdminGroupMemberAddMutationVariables>(AdminGroupMemberAddDocument);
};