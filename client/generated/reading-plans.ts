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

export type ReadingPlanQueryVariables = Exact<{
  id: string | number;
}>;


export type ReadingPlanQuery = { readingPlan: { id: string, title: string, description: string, days: Array<{ number: number, passage: { name: string, path: string } }> } | null };

export type OwnPlansQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnPlansQuery = { viewer: { id: string, readingProgress: Array<{ daysRead: Array<number>, plan: { id: string, title: string, path: string, dayCount: number }, next: { number: number, passage: { name: string, path: string } } | null }> } };

export type ReadingPlanStartMutationVariables = Exact<{
  id: string | number;
}>;


export type ReadingPlanStartMutation = { readingPlanStart: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ReadingPlanMarkMutationVariables = Exact<{
  id: string | number;
  day: number;
  isRead: boolean;
}>;


export type ReadingPlanMarkMutation = { readingPlanMark: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ReadingPlanLeaveMutationVariables = Exact<{
  id: string | number;
}>;


export type ReadingPlanLeaveMutation = { readingPlanLeave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string> }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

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
export const ReadingPlanDocument = /*#__PURE__*/ gql`
    query ReadingPlan($id: ID!) {
  readingPlan(id: $id) {
    id
    title
    description
    days {
      number
      passage {
        name
        path
      }
    }
  }
}
    `;

export function useReadingPlanQuery(options: Omit<Urql.UseQueryArgs<ReadingPlanQueryVariables>, 'query'>) {
  return Urql.useQuery<ReadingPlanQuery, ReadingPlanQueryVariables>({ query: ReadingPlanDocument, ...options });
};
export const OwnPlansDocument = /*#__PURE__*/ gql`
    query OwnPlans {
  viewer {
    id
    readingProgress {
      daysRead
      plan {
        id
        title
        path
        dayCount
      }
      next {
        number
        passage {
          name
          path
        }
      }
    }
  }
}
    `;

export function useOwnPlansQuery(options?: Omit<Urql.UseQueryArgs<OwnPlansQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnPlansQuery, OwnPlansQueryVariables>({ query: OwnPlansDocument, ...options });
};
export const ReadingPlanStartDocument = /*#__PURE__*/ gql`
    mutation ReadingPlanStart($id: ID!) {
  readingPlanStart(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useReadingPlanStartMutation() {
  return Urql.useMutation<ReadingPlanStartMutation, ReadingPlanStartMutationVariables>(ReadingPlanStartDocument);
};
export const ReadingPlanMarkDocument = /*#__PURE__*/ gql`
    mutation ReadingPlanMark($id: ID!, $day: Int!, $isRead: Boolean!) {
  readingPlanMark(id: $id, day: $day, isRead: $isRead) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useReadingPlanMarkMutation() {
  return Urql.useMutation<ReadingPlanMarkMutation, ReadingPlanMarkMutationVariables>(ReadingPlanMarkDocument);
};
export const ReadingPlanLeaveDocument = /*#__PURE__*/ gql`
    mutation ReadingPlanLeave($id: ID!) {
  readingPlanLeave(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useReadingPlanLeaveMutation() {
  return Urql.useMutation<ReadingPlanLeaveMutation, ReadingPlanLeaveMutationVariables>(ReadingPlanLeaveDocument);
};