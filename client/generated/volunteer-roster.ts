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

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

export type RosterShiftFragment = { id: string, day: string, startTime: string, endTime: string, places: number, volunteers: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null };

export type OwnRostersQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnRostersQuery = { viewer: { id: string, coordinatedOpportunities: Array<{ id: string, title: string, shifts: Array<{ id: string, day: string, startTime: string, endTime: string, places: number, volunteers: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null }> }> } };

export type VolunteerReleaseMutationVariables = Exact<{
  id: string | number;
}>;


export type VolunteerReleaseMutation = { volunteerRelease: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string> }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

export const RosterShiftFragmentDoc = /*#__PURE__*/ gql`
    fragment RosterShift on VolunteerShift {
  id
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