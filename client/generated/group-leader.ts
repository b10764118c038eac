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

/** When and where a group usually meets. Omitted means unchanged. */
export type GroupArrangementsInput = {
  /** Shown only to those in the group; null clears. */
  homeAddress?: string | null | undefined;
  /** What anyone who finds the group may know of where. */
  place?: TranslationInput | null | undefined;
  /** On the church's wall clock, such as `19:00` or `7 PM`. */
  time?: string | null | undefined;
  /** 0 is Sunday. */
  weekday?: number | null | undefined;
  /** Such as `[1, 3]` for the first and third; empty is weekly. */
  weeksOfMonth?: Array<number> | null | undefined;
};

/** What a group studies now. It replaces both parts. */
export type GroupGuideInput = {
  /** One of the church's published study guides. */
  studyGuideId?: string | number | null | undefined;
  /** Whether members get a notice. */
  tellsMembers?: boolean;
  /** The leader's own plain text, in up to 10,000 characters. */
  text?: string | null | undefined;
};

/** One meeting. Omitted means unchanged; a new one needs day and time. */
export type GroupMeetingInput = {
  /** Today or later, within a year. */
  day?: string | null | undefined;
  /** Anything that members should know. */
  note?: string | null | undefined;
  /** The address of that place. */
  otherAddress?: string | null | undefined;
  /** Where, if not at the usual place. */
  otherPlace?: string | null | undefined;
  /** On the church's wall clock, such as `19:00` or `7 PM`. */
  time?: string | null | undefined;
};

/** Someone who comes to a group and has no account. */
export type GroupNewcomerInput = {
  /** Given names. */
  firstName: string;
  /** A child's name is shown only to leaders. */
  isChild?: boolean;
  /** Family names. */
  lastName: string;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type RosterEntryFragment = { id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null };

export type LeaderMeetingFragment = { id: string, version: number, day: string, time: string, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean, attendance: Array<string> | null };

export type LeaderViewFragment = { version: number, homeAddress: string | null, isFull: boolean, place: { en: string, es: string }, roster: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, requests: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, invitations: Array<{ id: string, address: string, expiresAt: string }>, comingMeetings: Array<{ id: string, version: number, day: string, time: string, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean, attendance: Array<string> | null }>, heldMeetings: { nodes: Array<{ id: string, version: number, day: string, time: string, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean, attendance: Array<string> | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type LedGroupQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type LedGroupQuery = { group: { id: string, name: string, weekday: number, time: string, weeksOfMonth: Array<number>, admission: GroupAdmission, placesLeft: number | null, memberView: { guideText: string | null, studyGuide: { id: string, title: string, day: string } | null } | null, leaderView: { version: number, homeAddress: string | null, isFull: boolean, place: { en: string, es: string }, roster: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, requests: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, invitations: Array<{ id: string, address: string, expiresAt: string }>, comingMeetings: Array<{ id: string, version: number, day: string, time: string, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean, attendance: Array<string> | null }>, heldMeetings: { nodes: Array<{ id: string, version: number, day: string, time: string, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean, attendance: Array<string> | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } | null } | null };

export type AdminGroupRosterQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminGroupRosterQuery = { adminGroup: { id: string, leaderView: { version: number, homeAddress: string | null, isFull: boolean, place: { en: string, es: string }, roster: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, requests: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null, note: string | null, isLeader: boolean, isChild: boolean, hasAccount: boolean, isStaff: boolean, isWaiting: boolean, wasRemoved: boolean, missesHistory: boolean, personId: string | null }>, invitations: Array<{ id: string, address: string, expiresAt: string }>, comingMeetings: Array<{ id: string, version: number, day: string, time: string, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean, attendance: Array<string> | null }>, heldMeetings: { nodes: Array<{ id: string, version: number, day: string, time: string, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean, attendance: Array<string> | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } } | null };

export type GuideChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type GuideChoicesQuery = { studyGuides: { nodes: Array<{ id: string, title: string, day: string }> } };

export type GroupRequestApproveMutationVariables = Exact<{
  id: string | number;
  joinsWaitlist?: boolean;
}>;


export type GroupRequestApproveMutation = { groupRequestApprove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupRequestApproveMutationVariables = Exact<{
  id: string | number;
  joinsWaitlist?: boolean;
}>;


export type AdminGroupRequestApproveMutation = { adminGroupRequestApprove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupMemberRemoveMutationVariables = Exact<{
  id: string | number;
}>;


export type GroupMemberRemoveMutation = { groupMemberRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupMemberRemoveMutationVariables = Exact<{
  id: string | number;
}>;


export type AdminGroupMemberRemoveMutation = { adminGroupMemberRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupLeaderSetMutationVariables = Exact<{
  id: string | number;
  isLeader: boolean;
}>;


export type GroupLeaderSetMutation = { groupLeaderSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupLeaderSetMutationVariables = Exact<{
  id: string | number;
  isLeader: boolean;
}>;


export type AdminGroupLeaderSetMutation = { adminGroupLeaderSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupMeetingCreateMutationVariables = Exact<{
  groupId: string | number;
  input: GroupMeetingInput;
}>;


export type GroupMeetingCreateMutation = { groupMeetingCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupMeetingCreateMutationVariables = Exact<{
  groupId: string | number;
  input: GroupMeetingInput;
}>;


export type AdminGroupMeetingCreateMutation = { adminGroupMeetingCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupMeetingUpdateMutationVariables = Exact<{
  id: string | number;
  input: GroupMeetingInput;
  version?: number | null | undefined;
}>;


export type GroupMeetingUpdateMutation = { groupMeetingUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupMeetingUpdateMutationVariables = Exact<{
  id: string | number;
  input: GroupMeetingInput;
  version?: number | null | undefined;
}>;


export type AdminGroupMeetingUpdateMutation = { adminGroupMeetingUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupMeetingCancelMutationVariables = Exact<{
  id: string | number;
  isCancelled: boolean;
  note?: string | null | undefined;
}>;


export type GroupMeetingCancelMutation = { groupMeetingCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupMeetingCancelMutationVariables = Exact<{
  id: string | number;
  isCancelled: boolean;
  note?: string | null | undefined;
}>;


export type AdminGroupMeetingCancelMutation = { adminGroupMeetingCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupAttendanceSaveMutationVariables = Exact<{
  id: string | number;
  memberIds: Array<string | number> | string | number;
  version?: number | null | undefined;
}>;


export type GroupAttendanceSaveMutation = { groupAttendanceSave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminGroupAttendanceSaveMutationVariables = Exact<{
  id: string | number;
  memberIds: Array<string | number> | string | number;
  version?: number | null | undefined;
}>;


export type AdminGroupAttendanceSaveMutation = { adminGroupAttendanceSave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupRearrangeMutationVariables = Exact<{
  id: string | number;
  input: GroupArrangementsInput;
  version?: number | null | undefined;
}>;


export type GroupRearrangeMutation = { groupRearrange: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupGuidePostMutationVariables = Exact<{
  groupId: string | number;
  input: GroupGuideInput;
}>;


export type GroupGuidePostMutation = { groupGuidePost: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupMessageSendMutationVariables = Exact<{
  groupId: string | number;
  body: string;
}>;


export type GroupMessageSendMutation = { groupMessageSend: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupInvitationSendMutationVariables = Exact<{
  groupId: string | number;
  address: string;
}>;


export type GroupInvitationSendMutation = { groupInvitationSend: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupInvitationWithdrawMutationVariables = Exact<{
  id: string | number;
}>;


export type GroupInvitationWithdrawMutation = { groupInvitationWithdraw: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupNewcomerAddMutationVariables = Exact<{
  groupId: string | number;
  input: GroupNewcomerInput;
}>;


export type GroupNewcomerAddMutation = { groupNewcomerAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupHistoryShareMutationVariables = Exact<{
  id: string | number;
}>;


export type GroupHistoryShareMutation = { groupHistoryShare: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GroupHandOverMutationVariables = Exact<{
  id: string | number;
}>;


export type GroupHandOverMutation = { groupHandOver: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const RosterEntryFragmentDoc = /*#__PURE__*/ gql`
    fragment RosterEntry on GroupRosterEntry {
  id
  name
  email
  phone
  note
  isLeader
  isChild
  hasAccount
  isStaff
  isWaiting
  wasRemoved
  missesHistory
  personId
}
    `;
export const LeaderMeetingFragmentDoc = /*#__PURE__*/ gql`
    fragment LeaderMeeting on GroupMeeting {
  id
  version
  day
  time
  otherPlace
  otherAddress
  note
  isCancelled
  attendance
}
    `;
export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const LeaderViewFragmentDoc = /*#__PURE__*/ gql`
    fragment LeaderView on GroupDesk {
  version
  place {
    en
    es
  }
  homeAddress
  roster {
    ...RosterEntry
  }
  requests {
    ...RosterEntry
  }
  waitlist {
    ...RosterEntry
  }
  isFull
  invitations {
    id
    address
    expiresAt
  }
  comingMeetings {
    ...LeaderMeeting
  }
  heldMeetings(first: 4, after: $after, before: $before) {
    nodes {
      ...LeaderMeeting
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${RosterEntryFragmentDoc}
${LeaderMeetingFragmentDoc}
${EdgesFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const LedGroupDocument = /*#__PURE__*/ gql`
    query LedGroup($id: ID!, $after: String, $before: String) {
  group(id: $id) {
    id
    name
    weekday
    time
    weeksOfMonth
    admission
    placesLeft
    memberView: inside {
      guideText
      studyGuide {
        id
        title
        day
      }
    }
    leaderView: desk {
      ...LeaderView
    }
  }
}
    ${LeaderViewFragmentDoc}`;

export function useLedGroupQuery(options: Omit<Urql.UseQueryArgs<LedGroupQueryVariables>, 'query'>) {
  return Urql.useQuery<LedGroupQuery, LedGroupQueryVariables>({ query: LedGroupDocument, ...options });
};
export const AdminGroupRosterDocument = /*#__PURE__*/ gql`
    query AdminGroupRoster($id: ID!, $after: String, $before: String) {
  adminGroup(id: $id) {
    id
    leaderView: desk {
      ...LeaderView
    }
  }
}
    ${LeaderViewFragmentDoc}`;

export function useAdminGroupRosterQuery(options: Omit<Urql.UseQueryArgs<AdminGroupRosterQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminGroupRosterQuery, AdminGroupRosterQueryVariables>({ query: AdminGroupRosterDocument, ...options });
};
export const GuideChoicesDocument = /*#__PURE__*/ gql`
    query GuideChoices {
  studyGuides(first: 30) {
    nodes {
      id
      title
      day
    }
  }
}
    `;

export function useGuideChoicesQuery(options?: Omit<Urql.UseQueryArgs<GuideChoicesQueryVariables>, 'query'>) {
  return Urql.useQuery<GuideChoicesQuery, GuideChoicesQueryVariables>({ query: GuideChoicesDocument, ...options });
};
export const GroupRequestApproveDocument = /*#__PURE__*/ gql`
    mutation GroupRequestApprove($id: ID!, $joinsWaitlist: Boolean! = false) {
  groupRequestApprove(id: $id, joinsWaitlist: $joinsWaitlist) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupRequestApproveMutation() {
  return Urql.useMutation<GroupRequestApproveMutation, GroupRequestApproveMutationVariables>(GroupRequestApproveDocument);
};
export const AdminGroupRequestApproveDocument = /*#__PURE__*/ gql`
    mutation AdminGroupRequestApprove($id: ID!, $joinsWaitlist: Boolean! = false) {
  adminGroupRequestApprove(id: $id, joinsWaitlist: $joinsWaitlist) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupRequestApproveMutation() {
  return Urql.useMutation<AdminGroupRequestApproveMutation, AdminGroupRequestApproveMutationVariables>(AdminGroupRequestApproveDocument);
};
export const GroupMemberRemoveDocument = /*#__PURE__*/ gql`
    mutation GroupMemberRemove($id: ID!) {
  groupMemberRemove(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupMemberRemoveMutation() {
  return Urql.useMutation<GroupMemberRemoveMutation, GroupMemberRemoveMutationVariables>(GroupMemberRemoveDocument);
};
export const AdminGroupMemberRemoveDocument = /*#__PURE__*/ gql`
    mutation AdminGroupMemberRemove($id: ID!) {
  adminGroupMemberRemove(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupMemberRemoveMutation() {
  return Urql.useMutation<AdminGroupMemberRemoveMutation, AdminGroupMemberRemoveMutationVariables>(AdminGroupMemberRemoveDocument);
};
export const GroupLeaderSetDocument = /*#__PURE__*/ gql`
    mutation GroupLeaderSet($id: ID!, $isLeader: Boolean!) {
  groupLeaderSet(id: $id, isLeader: $isLeader) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupLeaderSetMutation() {
  return Urql.useMutation<GroupLeaderSetMutation, GroupLeaderSetMutationVariables>(GroupLeaderSetDocument);
};
export const AdminGroupLeaderSetDocument = /*#__PURE__*/ gql`
    mutation AdminGroupLeaderSet($id: ID!, $isLeader: Boolean!) {
  adminGroupLeaderSet(id: $id, isLeader: $isLeader) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupLeaderSetMutation() {
  return Urql.useMutation<AdminGroupLeaderSetMutation, AdminGroupLeaderSetMutationVariables>(AdminGroupLeaderSetDocument);
};
export const GroupMeetingCreateDocument = /*#__PURE__*/ gql`
    mutation GroupMeetingCreate($groupId: ID!, $input: GroupMeetingInput!) {
  groupMeetingCreate(groupId: $groupId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupMeetingCreateMutation() {
  return Urql.useMutation<GroupMeetingCreateMutation, GroupMeetingCreateMutationVariables>(GroupMeetingCreateDocument);
};
export const AdminGroupMeetingCreateDocument = /*#__PURE__*/ gql`
    mutation AdminGroupMeetingCreate($groupId: ID!, $input: GroupMeetingInput!) {
  adminGroupMeetingCreate(groupId: $groupId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupMeetingCreateMutation() {
  return Urql.useMutation<AdminGroupMeetingCreateMutation, AdminGroupMeetingCreateMutationVariables>(AdminGroupMeetingCreateDocument);
};
export const GroupMeetingUpdateDocument = /*#__PURE__*/ gql`
    mutation GroupMeetingUpdate($id: ID!, $input: GroupMeetingInput!, $version: Int) {
  groupMeetingUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupMeetingUpdateMutation() {
  return Urql.useMutation<GroupMeetingUpdateMutation, GroupMeetingUpdateMutationVariables>(GroupMeetingUpdateDocument);
};
export const AdminGroupMeetingUpdateDocument = /*#__PURE__*/ gql`
    mutation AdminGroupMeetingUpdate($id: ID!, $input: GroupMeetingInput!, $version: Int) {
  adminGroupMeetingUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupMeetingUpdateMutation() {
  return Urql.useMutation<AdminGroupMeetingUpdateMutation, AdminGroupMeetingUpdateMutationVariables>(AdminGroupMeetingUpdateDocument);
};
export const GroupMeetingCancelDocument = /*#__PURE__*/ gql`
    mutation GroupMeetingCancel($id: ID!, $isCancelled: Boolean!, $note: String) {
  groupMeetingCancel(id: $id, isCancelled: $isCancelled, note: $note) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupMeetingCancelMutation() {
  return Urql.useMutation<GroupMeetingCancelMutation, GroupMeetingCancelMutationVariables>(GroupMeetingCancelDocument);
};
export const AdminGroupMeetingCancelDocument = /*#__PURE__*/ gql`
    mutation AdminGroupMeetingCancel($id: ID!, $isCancelled: Boolean!, $note: String) {
  adminGroupMeetingCancel(id: $id, isCancelled: $isCancelled, note: $note) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupMeetingCancelMutation() {
  return Urql.useMutation<AdminGroupMeetingCancelMutation, AdminGroupMeetingCancelMutationVariables>(AdminGroupMeetingCancelDocument);
};
export const GroupAttendanceSaveDocument = /*#__PURE__*/ gql`
    mutation GroupAttendanceSave($id: ID!, $memberIds: [ID!]!, $version: Int) {
  groupAttendanceSave(id: $id, memberIds: $memberIds, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupAttendanceSaveMutation() {
  return Urql.useMutation<GroupAttendanceSaveMutation, GroupAttendanceSaveMutationVariables>(GroupAttendanceSaveDocument);
};
export const AdminGroupAttendanceSaveDocument = /*#__PURE__*/ gql`
    mutation AdminGroupAttendanceSave($id: ID!, $memberIds: [ID!]!, $version: Int) {
  adminGroupAttendanceSave(id: $id, memberIds: $memberIds, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminGroupAttendanceSaveMutation() {
  return Urql.useMutation<AdminGroupAttendanceSaveMutation, AdminGroupAttendanceSaveMutationVariables>(AdminGroupAttendanceSaveDocument);
};
export const GroupRearrangeDocument = /*#__PURE__*/ gql`
    mutation GroupRearrange($id: ID!, $input: GroupArrangementsInput!, $version: Int) {
  groupRearrange(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupRearrangeMutation() {
  return Urql.useMutation<GroupRearrangeMutation, GroupRearrangeMutationVariables>(GroupRearrangeDocument);
};
export const GroupGuidePostDocument = /*#__PURE__*/ gql`
    mutation GroupGuidePost($groupId: ID!, $input: GroupGuideInput!) {
  groupGuidePost(groupId: $groupId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupGuidePostMutation() {
  return Urql.useMutation<GroupGuidePostMutation, GroupGuidePostMutationVariables>(GroupGuidePostDocument);
};
export const GroupMessageSendDocument = /*#__PURE__*/ gql`
    mutation GroupMessageSend($groupId: ID!, $body: String!) {
  groupMessageSend(groupId: $groupId, body: $body) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupMessageSendMutation() {
  return Urql.useMutation<GroupMessageSendMutation, GroupMessageSendMutationVariables>(GroupMessageSendDocument);
};
export const GroupInvitationSendDocument = /*#__PURE__*/ gql`
    mutation GroupInvitationSend($groupId: ID!, $address: String!) {
  groupInvitationSend(groupId: $groupId, address: $address) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupInvitationSendMutation() {
  return Urql.useMutation<GroupInvitationSendMutation, GroupInvitationSendMutationVariables>(GroupInvitationSendDocument);
};
export const GroupInvitationWithdrawDocument = /*#__PURE__*/ gql`
    mutation GroupInvitationWithdraw($id: ID!) {
  groupInvitationWithdraw(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupInvitationWithdrawMutation() {
  return Urql.useMutation<GroupInvitationWithdrawMutation, GroupInvitationWithdrawMutationVariables>(GroupInvitationWithdrawDocument);
};
export const GroupNewcomerAddDocument = /*#__PURE__*/ gql`
    mutation GroupNewcomerAdd($groupId: ID!, $input: GroupNewcomerInput!) {
  groupNewcomerAdd(groupId: $groupId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupNewcomerAddMutation() {
  return Urql.useMutation<GroupNewcomerAddMutation, GroupNewcomerAddMutationVariables>(GroupNewcomerAddDocument);
};
export const GroupHistoryShareDocument = /*#__PURE__*/ gql`
    mutation GroupHistoryShare($id: ID!) {
  groupHistoryShare(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupHistoryShareMutation() {
  return Urql.useMutation<GroupHistoryShareMutation, GroupHistoryShareMutationVariables>(GroupHistoryShareDocument);
};
export const GroupHandOverDocument = /*#__PURE__*/ gql`
    mutation GroupHandOver($id: ID!) {
  groupHandOver(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGroupHandOverMutation() {
  return Urql.useMutation<GroupHandOverMutation, GroupHandOverMutationVariables>(GroupHandOverDocument);
};