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

/** Where the caller stands with a group. */
export type GroupTie =
  | 'invited'
  | 'leader'
  | 'member'
  | 'none'
  | 'requested'
  | 'waitlisted';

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

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type ShownGroupFragment = { id: string, name: string, description: string, place: string, topic: GroupTopic, language: SpokenLanguage, admission: GroupAdmission, weekday: number, time: string, weeksOfMonth: Array<number>, placesLeft: number | null, leaderNames: Array<string>, ownTie: GroupTie, ownWaitlistPlace: number | null, isSample: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } | null };

export type GroupPageQueryVariables = Exact<{
  id: string | number;
}>;


export type GroupPageQuery = { group: { id: string, name: string, description: string, place: string, topic: GroupTopic, language: SpokenLanguage, admission: GroupAdmission, weekday: number, time: string, weeksOfMonth: Array<number>, placesLeft: number | null, leaderNames: Array<string>, ownTie: GroupTie, ownWaitlistPlace: number | null, isSample: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null };

export type GroupJoinMutationVariables = Exact<{
  id: string | number;
  note?: string | null | undefined;
  joinsWaitlist: boolean;
}>;


export type GroupJoinMutation = { groupJoin: { tie: GroupTie | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupLeaveMutationVariables = Exact<{
  id: string | number;
}>;


export type GroupLeaveMutation = { groupLeave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const ShownGroupFragmentDoc = /*#__PURE__*/ gql`
    fragment ShownGroup on Group {
  id
  name
  description
  place
  topic
  language
  admission
  weekday
  time
  weeksOfMonth
  placesLeft
  leaderNames
  ownTie
  ownWaitlistPlace
  isSample
  image {
    ...Picture
  }
}
    ${PictureFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const GroupPageDocument = /*#__PURE__*/ gql`
    query GroupPage($id: ID!) {
  group(id: $id) {
    ...ShownGroup
  }
}
    ${ShownGroupFragmentDoc}`;

export function useGroupPageQuery(options: Omit<Urql.UseQueryArgs<GroupPageQueryVariables>, 'query'>) {
  return Urql.useQuery<GroupPageQuery, GroupPageQueryVariables>({ query: GroupPageDocument, ...options });
};
export const GroupJoinDocument = /*#__PURE__*/ gql`
    mutation GroupJoin($id: ID!, $note: String, $joinsWaitlist: Boolean!) {
  groupJoin(id: $id, note: $note, joinsWaitlist: $joinsWaitlist) {
    tie
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupJoinMutation() {
  return Urql.useMutation<GroupJoinMutation, GroupJoinMutationVariables>(GroupJoinDocument);
};
export const GroupLeaveDocument = /*#__PURE__*/ gql`
    mutation GroupLeave($id: ID!) {
  groupLeave(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupLeaveMutation() {
  return Urql.useMutation<GroupLeaveMutation, GroupLeaveMutationVariables>(GroupLeaveDocument);
};