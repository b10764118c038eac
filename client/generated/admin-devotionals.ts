import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A devotional. A new one needs all but `publishing`; in an update, omitted means unchanged. */
export type DevotionalInput = {
  /** Formatted text, whose references become links. */
  body?: TranslationInput | null | undefined;
  /** Guests see it from this day on. */
  day?: string | null | undefined;
  /** A reference in either language. */
  passage?: string | null | undefined;
  /** Omitted, a new one waits only for its day. */
  publishing?: PublishingInput | null | undefined;
  /** What it is called. */
  title?: TranslationInput | null | undefined;
};

/** Whether guests see it: not, later, or now. */
export type PublishStatus =
  | 'draft'
  | 'published'
  | 'scheduled';

/** When guests begin to see something. */
export type PublishingInput = {
  /** The day, in the church's time zone. */
  day?: string | null | undefined;
  /** `scheduled` needs a day and a time. */
  status: PublishStatus;
  /** The time on the church's wall clock, such as `18:00` or `6 PM`. */
  time?: string | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type EditableDevotionalFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, day: string, title: { en: string, es: string }, body: { en: string, es: string }, passage: { name: string } };

export type AdminDevotionalsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminDevotionalsQuery = { adminDevotionals: { totalCount: number, nodes: Array<{ id: string, status: PublishStatus, publishAt: string | null, isSample: boolean, day: string, title: { en: string, es: string }, passage: { name: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminDevotionalQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminDevotionalQuery = { adminDevotional: { id: string, version: number, status: PublishStatus, publishAt: string | null, day: string, title: { en: string, es: string }, body: { en: string, es: string }, passage: { name: string } } | null };

export type DevotionalCreateMutationVariables = Exact<{
  input: DevotionalInput;
}>;


export type DevotionalCreateMutation = { devotionalCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DevotionalUpdateMutationVariables = Exact<{
  id: string | number;
  input: DevotionalInput;
  version?: number | null | undefined;
}>;


export type DevotionalUpdateMutation = { devotionalUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DevotionalDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type DevotionalDeleteMutation = { devotionalDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const EditableDevotionalFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableDevotional on AdminDevotional {
  id
  version
  status
  publishAt
  day
  title {
    en
    es
  }
  body {
    en
    es
  }
  passage {
    name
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
export const AdminDevotionalsDocument = /*#__PURE__*/ gql`
    query AdminDevotionals($search: String, $after: String, $before: String) {
  adminDevotionals(search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      id
      status
      publishAt
      isSample
      day
      title {
        en
        es
      }
      passage {
        name
      }
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EdgesFragmentDoc}`;

export function useAdminDevotionalsQuery(options?: Omit<Urql.UseQueryArgs<AdminDevotionalsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminDevotionalsQuery, AdminDevotionalsQueryVariables>({ query: AdminDevotionalsDocument, ...options });
};
export const AdminDevotionalDocument = /*#__PURE__*/ gql`
    query AdminDevotional($id: ID!) {
  adminDevotional(id: $id) {
    ...EditableDevotional
  }
}
    ${EditableDevotionalFragmentDoc}`;

export function useAdminDevotionalQuery(options: Omit<Urql.UseQueryArgs<AdminDevotionalQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminDevotionalQuery, AdminDevotionalQueryVariables>({ query: AdminDevotionalDocument, ...options });
};
export const DevotionalCreateDocument = /*#__PURE__*/ gql`
    mutation DevotionalCreate($input: DevotionalInput!) {
  devotionalCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDevotionalCreateMutation() {
  return Urql.useMutation<DevotionalCreateMutation, DevotionalCreateMutationVariables>(DevotionalCreateDocument);
};
export const DevotionalUpdateDocument = /*#__PURE__*/ gql`
    mutation DevotionalUpdate($id: ID!, $input: DevotionalInput!, $version: Int) {
  devotionalUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDevotionalUpdateMutation() {
  return Urql.useMutation<DevotionalUpdateMutation, DevotionalUpdateMutationVariables>(DevotionalUpdateDocument);
};
export const DevotionalDeleteDocument = /*#__PURE__*/ gql`
    mutation DevotionalDelete($id: ID!) {
  devotionalDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDevotionalDeleteMutation() {
  return Urql.useMutation<DevotionalDeleteMutation, DevotionalDeleteMutationVariables>(DevotionalDeleteDocument);
};