/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Whether 7/4 is July 4 or 7 April. */
export type DateOrder =
  | 'dayFirst'
  | 'monthFirst';

/** Why a file's dates are read in their order, or in none. */
export type DateOrderBasis =
  | 'assumed'
  | 'chosen'
  | 'conflict'
  | 'evidence'
  | 'unclear'
  | 'unneeded';

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

export type ProblemFragment = { code: string, field: string | null, message: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string> }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

export type PeopleToPickQueryVariables = Exact<{
  search: string;
}>;


export type PeopleToPickQuery = { people: { nodes: Array<{ id: string, name: string, status: PersonStatus, email: string | null, phone: string | null, household: { id: string, name: string } | null }> } };

export type SignupConfirmMutationVariables = Exact<{
  id: string | number;
}>;


export type SignupConfirmMutation = { signupConfirm: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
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
export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const SheetShapeFragmentDoc = /*#__PURE__*/ gql`
    fragment SheetShape on SheetLayout {
  sheets
  sheet
  encoding
  headingRow
  topRows {
    number
    cells
  }
  passedOver {
    number
    cells
  }
  columns {
    index
    heading
    field
    samples
  }
  dates {
    order
    basis
    example
  }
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