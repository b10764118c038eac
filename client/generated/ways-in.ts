import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Email, or a text message to a phone. */
export type Channel =
  | 'email'
  | 'text';

/** A request to become a member. */
export type JoinInput = {
  /** This or `phone` is needed. */
  email?: string | null | undefined;
  /** Given names. */
  firstName: string;
  /** Family names. */
  lastName: string;
  /** Anything that they want to say, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** How they would join. */
  path?: JoinPath;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** The person ticked the box that agrees to church news by text. */
  wantsTexts?: boolean;
  /** Leave it out. A form that fills it in is held as spam. */
  website?: string | null | undefined;
};

/** Joining by baptism, by profession of faith, by transfer from another church, or undecided. */
export type JoinPath =
  | 'baptism'
  | 'profession'
  | 'transfer'
  | 'unsure';

/** A request to meet a pastor. */
export type MeetingRequestInput = {
  /** The days and times that suit them. */
  availability?: string | null | undefined;
  /** This or `phone` is needed. */
  email?: string | null | undefined;
  /** Given names. */
  firstName: string;
  /** Family names. */
  lastName: string;
  /** Anything that they want to say, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** The person ticked the box that agrees to church news by text. */
  wantsTexts?: boolean;
  /** Where to meet. `byPhone` needs a phone. */
  way?: MeetingWay;
  /** Leave it out. A form that fills it in is held as spam. */
  website?: string | null | undefined;
};

/** Where someone would like to meet a pastor. */
export type MeetingWay =
  | 'atChurch'
  | 'atHome'
  | 'byPhone';

/** A plan to come to a service. */
export type VisitInput = {
  /** From 1 to 20. */
  adults?: number;
  /** From 0 to 20. */
  children?: number;
  /** Their ages, in the guest's own words. */
  childrenAges?: string | null | undefined;
  /** One of that service's dates. */
  day: string;
  /** This or `phone` is needed. */
  email?: string | null | undefined;
  /** Given names. */
  firstName: string;
  /** Family names. */
  lastName: string;
  /** Anything that they want to say, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** One of `visitServices`. */
  serviceId: string | number;
  /** The person ticked the box that agrees to church news by text. */
  wantsTexts?: boolean;
  /** Leave it out. A form that fills it in is held as spam. */
  website?: string | null | undefined;
};

export type WayInOutcomeFragment = { receipt: { confirmedBy: Array<Channel>, startsAt: string | null, calendarUrl: string | null } | null, userErrors: Array<{ code: string, field: string | null, message: string }> };

export type PlanVisitPageQueryVariables = Exact<{ [key: string]: never; }>;


export type PlanVisitPageQuery = { pageTexts: Array<{ key: string, text: string, html: string }>, visitServices: Array<{ id: string, name: string, weekday: number, time: string, isMain: boolean, dates: Array<{ day: string }> }> };

export type WayInTextsQueryVariables = Exact<{
  page: string;
}>;


export type WayInTextsQuery = { pageTexts: Array<{ key: string, text: string, html: string }> };

export type VisitPlanMutationVariables = Exact<{
  input: VisitInput;
}>;


export type VisitPlanMutation = { visitPlan: { receipt: { confirmedBy: Array<Channel>, startsAt: string | null, calendarUrl: string | null } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type JoinRequestSendMutationVariables = Exact<{
  input: JoinInput;
}>;


export type JoinRequestSendMutation = { joinRequestSend: { receipt: { confirmedBy: Array<Channel>, startsAt: string | null, calendarUrl: string | null } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type MeetingRequestSendMutationVariables = Exact<{
  input: MeetingRequestInput;
}>;


export type MeetingRequestSendMutation = { meetingRequestSend: { receipt: { confirmedBy: Array<Channel>, startsAt: string | null, calendarUrl: string | null } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const WayInOutcomeFragmentDoc = /*#__PURE__*/ gql`
    fragment WayInOutcome on FormPayload {
  receipt {
    confirmedBy
    startsAt
    calendarUrl
  }
  userErrors {
    ...Problem
  }
}
    ${ProblemFragmentDoc}`;
export const PlanVisitPageDocument = /*#__PURE__*/ gql`
    query PlanVisitPage {
  pageTexts(pages: ["visit"]) {
    key
    text
    html
  }
  visitServices {
    id
    name
    weekday
    time
    isMain
    dates {
      day
    }
  }
}
    `;

export function usePlanVisitPageQuery(options?: Omit<Urql.UseQueryArgs<PlanVisitPageQueryVariables>, 'query'>) {
  return Urql.useQuery<PlanVisitPageQuery, PlanVisitPageQueryVariables>({ query: PlanVisitPageDocument, ...options });
};
export const WayInTextsDocument = /*#__PURE__*/ gql`
    query WayInTexts($page: String!) {
  pageTexts(pages: [$page]) {
    key
    text
    html
  }
}
    `;

export function useWayInTextsQuery(options: Omit<Urql.UseQueryArgs<WayInTextsQueryVariables>, 'query'>) {
  return Urql.useQuery<WayInTextsQuery, WayInTextsQueryVariables>({ query: WayInTextsDocument, ...options });
};
export const VisitPlanDocument = /*#__PURE__*/ gql`
    mutation VisitPlan($input: VisitInput!) {
  visitPlan(input: $input) {
    ...WayInOutcome
  }
}
    ${WayInOutcomeFragmentDoc}`;

export function useVisitPlanMutation() {
  return Urql.useMutation<VisitPlanMutation, VisitPlanMutationVariables>(VisitPlanDocument);
};
export const JoinRequestSendDocument = /*#__PURE__*/ gql`
    mutation JoinRequestSend($input: JoinInput!) {
  joinRequestSend(input: $input) {
    ...WayInOutcome
  }
}
    ${WayInOutcomeFragmentDoc}`;

export function useJoinRequestSendMutation() {
  return Urql.useMutation<JoinRequestSendMutation, JoinRequestSendMutationVariables>(JoinRequestSendDocument);
};
export const MeetingRequestSendDocument = /*#__PURE__*/ gql`
    mutation MeetingRequestSend($input: MeetingRequestInput!) {
  meetingRequestSend(input: $input) {
    ...WayInOutcome
  }
}
    ${WayInOutcomeFragmentDoc}`;

export function useMeetingRequestSendMutation() {
  return Urql.useMutation<MeetingRequestSendMutation, MeetingRequestSendMutationVariables>(MeetingRequestSendDocument);
};