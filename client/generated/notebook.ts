import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What to keep at one anchor. */
export type StudyEntryInput = {
  /** A verse's `anchor`, a chapter's OSIS name, or for an answer its question's id. */
  anchor: string;
  /** Which of the entries at the anchor. */
  kind: StudyEntryKind;
  /** The text that this device last saw. Lines saved since are then kept; omitted, they are replaced. */
  replaces?: string | null | undefined;
  /** The code of the translation being read. */
  translation?: string | null | undefined;
  /** A note's or answer's text, a highlight's `gold`, `green` or `rose`, or a bookmark's `on`. Empty removes it. */
  value: string;
};

/** What a member keeps about a verse, a chapter or a question. */
export type StudyEntryKind =
  | 'answer'
  | 'bookmark'
  | 'highlight'
  | 'note';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type SavedEntryFragment = { kind: StudyEntryKind, anchor: string, value: string, version: number };

export type EntriesAtQueryVariables = Exact<{
  anchors: Array<string> | string;
}>;


export type EntriesAtQuery = { viewer: { id: string, studyEntriesAt: Array<{ kind: StudyEntryKind, anchor: string, value: string, version: number }> } };

export type NotebookEntriesQueryVariables = Exact<{
  first: number;
  kind?: StudyEntryKind | null | undefined;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type NotebookEntriesQuery = { viewer: { id: string, studyEntries: { nodes: Array<{ id: string, translation: string | null, excerpt: string, updatedAt: string, kind: StudyEntryKind, anchor: string, value: string, version: number, passage: { name: string, path: string } | null, guide: { title: string, path: string } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } };

export type NotebookPartQueryVariables = Exact<{
  after?: string | number | null | undefined;
}>;


export type NotebookPartQuery = { viewer: { studyEntriesPart: { text: string, next: string | null } } };

export type StudyEntrySaveMutationVariables = Exact<{
  input: StudyEntryInput;
}>;


export type StudyEntrySaveMutation = { studyEntrySave: { entry: { kind: StudyEntryKind, anchor: string, value: string, version: number } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const SavedEntryFragmentDoc = /*#__PURE__*/ gql`
    fragment SavedEntry on StudyEntry {
  kind
  anchor
  value
  version
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const EntriesAtDocument = /*#__PURE__*/ gql`
    query EntriesAt($anchors: [String!]!) {
  viewer {
    id
    studyEntriesAt(anchors: $anchors) {
      ...SavedEntry
    }
  }
}
    ${SavedEntryFragmentDoc}`;

export function useEntriesAtQuery(options: Omit<Urql.UseQueryArgs<EntriesAtQueryVariables>, 'query'>) {
  return Urql.useQuery<EntriesAtQuery, EntriesAtQueryVariables>({ query: EntriesAtDocument, ...options });
};
export const NotebookEntriesDocument = /*#__PURE__*/ gql`
    query NotebookEntries($first: Int!, $kind: StudyEntryKind, $search: String, $after: String, $before: String) {
  viewer {
    id
    studyEntries(
      first: $first
      kind: $kind
      search: $search
      after: $after
      before: $before
    ) {
      nodes {
        ...SavedEntry
        id
        translation
        excerpt
        updatedAt
        passage {
          name
          path
        }
        guide {
          title
          path
        }
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${SavedEntryFragmentDoc}
${EdgesFragmentDoc}`;

export function useNotebookEntriesQuery(options: Omit<Urql.UseQueryArgs<NotebookEntriesQueryVariables>, 'query'>) {
  return Urql.useQuery<NotebookEntriesQuery, NotebookEntriesQueryVariables>({ query: NotebookEntriesDocument, ...options });
};
export const NotebookPartDocument = /*#__PURE__*/ gql`
    query NotebookPart($after: ID) {
  viewer {
    studyEntriesPart(after: $after) {
      text
      next
    }
  }
}
    `;

export function useNotebookPartQuery(options?: Omit<Urql.UseQueryArgs<NotebookPartQueryVariables>, 'query'>) {
  return Urql.useQuery<NotebookPartQuery, NotebookPartQueryVariables>({ query: NotebookPartDocument, ...options });
};
export const StudyEntrySaveDocument = /*#__PURE__*/ gql`
    mutation StudyEntrySave($input: StudyEntryInput!) {
  studyEntrySave(input: $input) {
    entry {
      ...SavedEntry
    }
    userErrors {
      ...Problem
    }
  }
}
    ${SavedEntryFragmentDoc}
${ProblemFragmentDoc}`;

export function useStudyEntrySaveMutation() {
  return Urql.useMutation<StudyEntrySaveMutation, StudyEntrySaveMutationVariables>(StudyEntrySaveDocument);
};