import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type EnrollmentFragment = { id: string, completedOn: string | null, waitlistPlace: number | null, attendedIds: Array<string>, term: { event: { title: string }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean }> }, materials: Array<{ id: string, title: string, html: string, link: string | null, document: { name: string, url: string } | null }> };

export type OwnEnrollmentsQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnEnrollmentsQuery = { viewer: { id: string, classEnrollments: Array<{ id: string, completedOn: string | null, waitlistPlace: number | null, attendedIds: Array<string>, term: { event: { title: string }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean }> }, materials: Array<{ id: string, title: string, html: string, link: string | null, document: { name: string, url: string } | null }> }> } };

export type LinkedEnrollmentQueryVariables = Exact<{
  token: string;
}>;


export type LinkedEnrollmentQuery = { classEnrollment: { id: string, completedOn: string | null, waitlistPlace: number | null, attendedIds: Array<string>, term: { event: { title: string }, meetings: Array<{ id: string, day: string, startTime: string | null, endTime: string | null, place: string, note: string, isCancelled: boolean, isOver: boolean }> }, materials: Array<{ id: string, title: string, html: string, link: string | null, document: { name: string, url: string } | null }> } | null };

export type ClassWithdrawMutationVariables = Exact<{
  id: string | number;
  token?: string | null | undefined;
}>;


export type ClassWithdrawMutation = { classWithdraw: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EnrollmentFragmentDoc = /*#__PURE__*/ gql`
    fragment Enrollment on ClassEnrollment {
  id
  completedOn
  waitlistPlace
  attendedIds
  term {
    event {
      title
    }
    meetings {
      id
      day
      startTime
      endTime
      place
      note
      isCancelled
      isOver
    }
  }
  materials {
    id
    title
    html
    link
    document {
      name
      url
    }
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
export const OwnEnrollmentsDocument = /*#__PURE__*/ gql`
    query OwnEnrollments {
  viewer {
    id
    classEnrollments {
      ...Enrollment
    }
  }
}
    ${EnrollmentFragmentDoc}`;

export function useOwnEnrollmentsQuery(options?: Omit<Urql.UseQueryArgs<OwnEnrollmentsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnEnrollmentsQuery, OwnEnrollmentsQueryVariables>({ query: OwnEnrollmentsDocument, ...options });
};
export const LinkedEnrollmentDocument = /*#__PURE__*/ gql`
    query LinkedEnrollment($token: String!) {
  classEnrollment(token: $token) {
    ...Enrollment
  }
}
    ${EnrollmentFragmentDoc}`;

export function useLinkedEnrollmentQuery(options: Omit<Urql.UseQueryArgs<LinkedEnrollmentQueryVariables>, 'query'>) {
  return Urql.useQuery<LinkedEnrollmentQuery, LinkedEnrollmentQueryVariables>({ query: LinkedEnrollmentDocument, ...options });
};
export const ClassWithdrawDocument = /*#__PURE__*/ gql`
    mutation ClassWithdraw($id: ID!, $token: String) {
  classWithdraw(id: $id, token: $token) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useClassWithdrawMutation() {
  return Urql.useMutation<ClassWithdrawMutation, ClassWithdrawMutationVariables>(ClassWithdrawDocument);
};