import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type RosterShiftFragment = { id: string, version: number, day: string, startTime: string, endTime: string, places: number, volunteers: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null };

export type OwnRostersQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnRostersQuery = { viewer: { id: string, coordinatedOpportunities: Array<{ id: string, title: string, shifts: Array<{ id: string, version: number, day: string, startTime: string, endTime: string, places: number, volunteers: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null }> }> } };

export type VolunteerReleaseMutationVariables = Exact<{
  id: string | number;
}>;


export type VolunteerReleaseMutation = { volunteerRelease: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const RosterShiftFragmentDoc = /*#__PURE__*/ gql`
    fragment RosterShift on VolunteerShift {
  id
  version
  day
  startTime
  endTime
  places
  volunteers {
    id
    name
    email
    phone
  }
  waitlist {
    id
    name
    email
    phone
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
export const OwnRostersDocument = /*#__PURE__*/ gql`
    query OwnRosters {
  viewer {
    id
    coordinatedOpportunities {
      id
      title
      shifts {
        ...RosterShift
      }
    }
  }
}
    ${RosterShiftFragmentDoc}`;

export function useOwnRostersQuery(options?: Omit<Urql.UseQueryArgs<OwnRostersQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnRostersQuery, OwnRostersQueryVariables>({ query: OwnRostersDocument, ...options });
};
export const VolunteerReleaseDocument = /*#__PURE__*/ gql`
    mutation VolunteerRelease($id: ID!) {
  volunteerRelease(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerReleaseMutation() {
  return Urql.useMutation<VolunteerReleaseMutation, VolunteerReleaseMutationVariables>(VolunteerReleaseDocument);
};