import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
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