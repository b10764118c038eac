import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type ComingMeetingFragment = { id: string, day: string, time: string, place: string | null, homeAddress: string | null, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean };

export type GroupMemberViewQueryVariables = Exact<{
  id: string | number;
  messageCount: number;
}>;


export type GroupMemberViewQuery = { group: { id: string, memberView: { homeAddress: string | null, guideText: string | null, meetings: Array<{ id: string, day: string, time: string, place: string | null, homeAddress: string | null, otherPlace: string | null, otherAddress: string | null, note: string | null, isCancelled: boolean }>, studyGuide: { id: string, title: string, summary: string, path: string } | null, companions: Array<{ name: string, isLeader: boolean, isStaff: boolean }>, messages: { totalCount: number, nodes: Array<{ id: string, body: string, createdAt: string, author: { name: string, isStaff: boolean } | null }> } } | null } | null };

export type GroupCalendarQueryVariables = Exact<{
  id: string | number;
}>;


export type GroupCalendarQuery = { group: { id: string, memberView: { calendarFile: string } | null } | null };

export type GroupChangedSubscriptionVariables = Exact<{
  id: string | number;
}>;


export type GroupChangedSubscription = { groupChanged: string | null };

export const ComingMeetingFragmentDoc = /*#__PURE__*/ gql`
    fragment ComingMeeting on GroupMeeting {
  id
  day
  time
  place
  homeAddress
  otherPlace
  otherAddress
  note
  isCancelled
}
    `;
export const GroupMemberViewDocument = /*#__PURE__*/ gql`
    query GroupMemberView($id: ID!, $messageCount: Int!) {
  group(id: $id) {
    id
    memberView: inside {
      meetings {
        ...ComingMeeting
      }
      homeAddress
      guideText
      studyGuide {
        id
        title
        summary
        path
      }
      companions {
        name
        isLeader
        isStaff
      }
      messages(first: $messageCount) {
        totalCount
        nodes {
          id
          body
          createdAt
          author {
            name
            isStaff
          }
        }
      }
    }
  }
}
    ${ComingMeetingFragmentDoc}`;

export function useGroupMemberViewQuery(options: Omit<Urql.UseQueryArgs<GroupMemberViewQueryVariables>, 'query'>) {
  return Urql.useQuery<GroupMemberViewQuery, GroupMemberViewQueryVariables>({ query: GroupMemberViewDocument, ...options });
};
export const GroupCalendarDocument = /*#__PURE__*/ gql`
    query GroupCalendar($id: ID!) {
  group(id: $id) {
    id
    memberView: inside {
      calendarFile
    }
  }
}
    `;

export function useGroupCalendarQuery(options: Omit<Urql.UseQueryArgs<GroupCalendarQueryVariables>, 'query'>) {
  return Urql.useQuery<GroupCalendarQuery, GroupCalendarQueryVariables>({ query: GroupCalendarDocument, ...options });
};
export const GroupChangedDocument = /*#__PURE__*/ gql`
    subscription GroupChanged($id: ID!) {
  groupChanged(id: $id)
}
    `;

export function useGroupChangedSubscription<TData = GroupChangedSubscription>(options: Omit<Urql.UseSubscriptionArgs<GroupChangedSubscriptionVariables>, 'query'>, handler?: Urql.SubscriptionHandler<GroupChangedSubscription, TData>) {
  return Urql.useSubscription<GroupChangedSubscription, TData, GroupChangedSubscriptionVariables>({ query: GroupChangedDocument, ...options }, handler);
};