import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

export type PeopleToPickQueryVariables = Exact<{
  search: string;
}>;


export type PeopleToPickQuery = { people: { nodes: Array<{ id: string, name: string, status: PersonStatus, email: string | null, phone: string | null, household: { id: string, name: string } | null }> } };

export type SignupConfirmMutationVariables = Exact<{
  id: string | number;
}>;


export type SignupConfirmMutation = { signupConfirm: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PeopleToPickDocument = /*#__PURE__*/ gql`
    query PeopleToPick($search: String!) {
  people(first: 6, search: $search) {
    nodes {
      id
      name
      status
      email
      phone
      household {
        id
        name
      }
    }
  }
}
    `;

export function usePeopleToPickQuery(options: Omit<Urql.UseQueryArgs<PeopleToPickQueryVariables>, 'query'>) {
  return Urql.useQuery<PeopleToPickQuery, PeopleToPickQueryVariables>({ query: PeopleToPickDocument, ...options });
};
export const SignupConfirmDocument = /*#__PURE__*/ gql`
    mutation SignupConfirm($id: ID!) {
  signupConfirm(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSignupConfirmMutation() {
  return Urql.useMutation<SignupConfirmMutation, SignupConfirmMutationVariables>(SignupConfirmDocument);
};