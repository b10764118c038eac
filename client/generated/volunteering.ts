import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type OpenShiftFragment = { id: string, day: string, startTime: string, endTime: string, places: number, placesLeft: number };

export type VolunteerOpportunitiesQueryVariables = Exact<{ [key: string]: never; }>;


export type VolunteerOpportunitiesQuery = { volunteerOpportunities: Array<{ id: string, title: string, description: string, location: string, shifts: Array<{ id: string, day: string, startTime: string, endTime: string, places: number, placesLeft: number }> }> };

export type OwnShiftsQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnShiftsQuery = { viewer: { id: string, volunteerShifts: Array<{ ownWaitlistPlace: number | null, title: string, id: string, day: string, startTime: string, endTime: string, places: number, placesLeft: number }>, coordinatedOpportunities: Array<{ id: string }> } };

export type VolunteerShiftSignUpMutationVariables = Exact<{
  id: string | number;
  joinsWaitlist: boolean;
}>;


export type VolunteerShiftSignUpMutation = { volunteerShiftSignUp: { shift: { id: string, ownWaitlistPlace: number | null } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerShiftWithdrawMutationVariables = Exact<{
  id: string | number;
}>;


export type VolunteerShiftWithdrawMutation = { volunteerShiftWithdraw: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const OpenShiftFragmentDoc = /*#__PURE__*/ gql`
    fragment OpenShift on VolunteerShift {
  id
  day
  startTime
  endTime
  places
  placesLeft
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const VolunteerOpportunitiesDocument = /*#__PURE__*/ gql`
    query VolunteerOpportunities {
  volunteerOpportunities {
    id
    title
    description
    location
    shifts {
      ...OpenShift
    }
  }
}
    ${OpenShiftFragmentDoc}`;

export function useVolunteerOpportunitiesQuery(options?: Omit<Urql.UseQueryArgs<VolunteerOpportunitiesQueryVariables>, 'query'>) {
  return Urql.useQuery<VolunteerOpportunitiesQuery, VolunteerOpportunitiesQueryVariables>({ query: VolunteerOpportunitiesDocument, ...options });
};
export const OwnShiftsDocument = /*#__PURE__*/ gql`
    query OwnShifts {
  viewer {
    id
    volunteerShifts(withWaitlist: true) {
      ...OpenShift
      ownWaitlistPlace
      title
    }
    coordinatedOpportunities {
      id
    }
  }
}
    ${OpenShiftFragmentDoc}`;

export function useOwnShiftsQuery(options?: Omit<Urql.UseQueryArgs<OwnShiftsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnShiftsQuery, OwnShiftsQueryVariables>({ query: OwnShiftsDocument, ...options });
};
export const VolunteerShiftSignUpDocument = /*#__PURE__*/ gql`
    mutation VolunteerShiftSignUp($id: ID!, $joinsWaitlist: Boolean!) {
  volunteerShiftSignUp(id: $id, joinsWaitlist: $joinsWaitlist) {
    shift {
      id
      ownWaitlistPlace
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerShiftSignUpMutation() {
  return Urql.useMutation<VolunteerShiftSignUpMutation, VolunteerShiftSignUpMutationVariables>(VolunteerShiftSignUpDocument);
};
export const VolunteerShiftWithdrawDocument = /*#__PURE__*/ gql`
    mutation VolunteerShiftWithdraw($id: ID!) {
  volunteerShiftWithdraw(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerShiftWithdrawMutation() {
  return Urql.useMutation<VolunteerShiftWithdrawMutation, VolunteerShiftWithdrawMutationVariables>(VolunteerShiftWithdrawDocument);
};