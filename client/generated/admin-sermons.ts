import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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

/** A sermon's details. A new one needs a title, day and spoken language. Omitted means unchanged; null clears. */
export type SermonInput = {
  /** From `audioUpload`. */
  audioId?: string | number | null | undefined;
  /** The day it was preached. */
  day?: string | null | undefined;
  /** From `imageUpload`. */
  imageId?: string | number | null | undefined;
  /** Formatted text of up to 20,000 characters. */
  notes?: TranslationInput | null | undefined;
  /** A reference as people type it, such as `Jn 3:16-21`. */
  passage?: string | null | undefined;
  /** Omitted, a new sermon is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** Its series. */
  seriesId?: string | number | null | undefined;
  /** Who preached it. */
  speaker?: string | null | undefined;
  /** Decides which podcast carries it. */
  spokenLanguage?: SpokenLanguage | null | undefined;
  /** For lists and the podcast, in up to 600 characters. */
  summary?: TranslationInput | null | undefined;
  /** Its title. */
  title?: TranslationInput | null | undefined;
  /** A YouTube, Vimeo or Facebook link, or their embed code. */
  videoUrl?: string | null | undefined;
};

/** A series' details. Omitted means unchanged. */
export type SermonSeriesInput = {
  /** What it is about, in up to 600 characters. */
  description?: TranslationInput | null | undefined;
  /** Its name. A new series needs one. */
  title?: TranslationInput | null | undefined;
};

/** What a sermon, service or group is heard in. `both` is bilingual or has an interpreter. */
export type SpokenLanguage =
  | 'both'
  | 'en'
  | 'es';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type SermonRowFragment = { id: string, slug: string, status: PublishStatus, publishAt: string | null, isSample: boolean, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, videoUrl: string | null, title: { en: string, es: string }, audio: { id: string, url: string } | null };

export type EditableSermonFragment = { version: number, seriesId: string | null, id: string, slug: string, status: PublishStatus, publishAt: string | null, isSample: boolean, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, videoUrl: string | null, summary: { en: string, es: string }, notes: { en: string, es: string }, passage: { name: string } | null, image: { id: string, url: string } | null, title: { en: string, es: string }, audio: { id: string, url: string } | null };

export type EditableSeriesFragment = { id: string, version: number, isSample: boolean, sermonCount: number, title: { en: string, es: string }, description: { en: string, es: string } };

export type AdminSermonsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminSermonsQuery = { adminSermons: { totalCount: number, nodes: Array<{ id: string, slug: string, status: PublishStatus, publishAt: string | null, isSample: boolean, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, videoUrl: string | null, title: { en: string, es: string }, audio: { id: string, url: string } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminSermonQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminSermonQuery = { adminSermon: { version: number, seriesId: string | null, id: string, slug: string, status: PublishStatus, publishAt: string | null, isSample: boolean, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, videoUrl: string | null, summary: { en: string, es: string }, notes: { en: string, es: string }, passage: { name: string } | null, image: { id: string, url: string } | null, title: { en: string, es: string }, audio: { id: string, url: string } | null } | null };

export type SermonChoicesQueryVariables = Exact<{ [key: string]: never; }>;


export type SermonChoicesQuery = { adminSermonSpeakers: Array<string>, adminSermonSeries: Array<{ id: string, version: number, isSample: boolean, sermonCount: number, title: { en: string, es: string }, description: { en: string, es: string } }> };

export type SermonCreateMutationVariables = Exact<{
  input: SermonInput;
}>;


export type SermonCreateMutation = { sermonCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SermonUpdateMutationVariables = Exact<{
  id: string | number;
  input: SermonInput;
  version?: number | null | undefined;
}>;


export type SermonUpdateMutation = { sermonUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SermonDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type SermonDeleteMutation = { sermonDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SermonSeriesCreateMutationVariables = Exact<{
  input: SermonSeriesInput;
}>;


export type SermonSeriesCreateMutation = { sermonSeriesCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SermonSeriesUpdateMutationVariables = Exact<{
  id: string | number;
  input: SermonSeriesInput;
  version?: number | null | undefined;
}>;


export type SermonSeriesUpdateMutation = { sermonSeriesUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SermonSeriesDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type SermonSeriesDeleteMutation = { sermonSeriesDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const SermonRowFragmentDoc = /*#__PURE__*/ gql`
    fragment SermonRow on AdminSermon {
  id
  slug
  status
  publishAt
  isSample
  day
  speaker
  spokenLanguage
  videoUrl
  title {
    en
    es
  }
  audio {
    id
    url
  }
}
    `;
export const EditableSermonFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableSermon on AdminSermon {
  ...SermonRow
  version
  seriesId
  summary {
    en
    es
  }
  notes {
    en
    es
  }
  passage {
    name
  }
  image {
    id
    url
  }
}
    ${SermonRowFragmentDoc}`;
export const EditableSeriesFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableSeries on AdminSermonSeries {
  id
  version
  isSample
  sermonCount
  title {
    en
    es
  }
  description {
    en
    es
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
export const AdminSermonsDocument = /*#__PURE__*/ gql`
    query AdminSermons($search: String, $after: String, $before: String) {
  adminSermons(search: $search, after: $after, before: $before) {
    nodes {
      ...SermonRow
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${SermonRowFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminSermonsQuery(options?: Omit<Urql.UseQueryArgs<AdminSermonsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminSermonsQuery, AdminSermonsQueryVariables>({ query: AdminSermonsDocument, ...options });
};
export const AdminSermonDocument = /*#__PURE__*/ gql`
    query AdminSermon($id: ID!) {
  adminSermon(id: $id) {
    ...EditableSermon
  }
}
    ${EditableSermonFragmentDoc}`;

export function useAdminSermonQuery(options: Omit<Urql.UseQueryArgs<AdminSermonQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminSermonQuery, AdminSermonQueryVariables>({ query: AdminSermonDocument, ...options });
};
export const SermonChoicesDocument = /*#__PURE__*/ gql`
    query SermonChoices {
  adminSermonSpeakers
  adminSermonSeries {
    ...EditableSeries
  }
}
    ${EditableSeriesFragmentDoc}`;

export function useSermonChoicesQuery(options?: Omit<Urql.UseQueryArgs<SermonChoicesQueryVariables>, 'query'>) {
  return Urql.useQuery<SermonChoicesQuery, SermonChoicesQueryVariables>({ query: SermonChoicesDocument, ...options });
};
export const SermonCreateDocument = /*#__PURE__*/ gql`
    mutation SermonCreate($input: SermonInput!) {
  sermonCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSermonCreateMutation() {
  return Urql.useMutation<SermonCreateMutation, SermonCreateMutationVariables>(SermonCreateDocument);
};
export const SermonUpdateDocument = /*#__PURE__*/ gql`
    mutation SermonUpdate($id: ID!, $input: SermonInput!, $version: Int) {
  sermonUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSermonUpdateMutation() {
  return Urql.useMutation<SermonUpdateMutation, SermonUpdateMutationVariables>(SermonUpdateDocument);
};
export const SermonDeleteDocument = /*#__PURE__*/ gql`
    mutation SermonDelete($id: ID!) {
  sermonDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSermonDeleteMutation() {
  return Urql.useMutation<SermonDeleteMutation, SermonDeleteMutationVariables>(SermonDeleteDocument);
};
export const SermonSeriesCreateDocument = /*#__PURE__*/ gql`
    mutation SermonSeriesCreate($input: SermonSeriesInput!) {
  sermonSeriesCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSermonSeriesCreateMutation() {
  return Urql.useMutation<SermonSeriesCreateMutation, SermonSeriesCreateMutationVariables>(SermonSeriesCreateDocument);
};
export const SermonSeriesUpdateDocument = /*#__PURE__*/ gql`
    mutation SermonSeriesUpdate($id: ID!, $input: SermonSeriesInput!, $version: Int) {
  sermonSeriesUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSermonSeriesUpdateMutation() {
  return Urql.useMutation<SermonSeriesUpdateMutation, SermonSeriesUpdateMutationVariables>(SermonSeriesUpdateDocument);
};
export const SermonSeriesDeleteDocument = /*#__PURE__*/ gql`
    mutation SermonSeriesDelete($id: ID!) {
  sermonSeriesDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSermonSeriesDeleteMutation() {
  return Urql.useMutation<SermonSeriesDeleteMutation, SermonSeriesDeleteMutationVariables>(SermonSeriesDeleteDocument);
};