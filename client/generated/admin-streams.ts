import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A stream's details. A new one needs a link, title and spoken language. Omitted means unchanged. */
export type LiveStreamInput = {
  /** Who preaches. */
  speaker?: string | null | undefined;
  /** What it is heard in. */
  spokenLanguage?: SpokenLanguage | null | undefined;
  /** When it goes live by itself. Null, or none for a new one, is now. */
  start?: StreamStartInput | null | undefined;
  /** Its title. */
  title?: TranslationInput | null | undefined;
  /** A YouTube, Vimeo or Facebook link, or their embed code. */
  videoUrl?: string | null | undefined;
};

/** What a sermon, service or group is heard in. `both` is bilingual or has an interpreter. */
export type SpokenLanguage =
  | 'both'
  | 'en'
  | 'es';

/** Where one stream stands. */
export type StreamPhase =
  | 'ended'
  | 'live'
  | 'scheduled';

/** A moment on the church's wall clock. */
export type StreamStartInput = {
  /** The day. */
  day?: string | null | undefined;
  /** Such as `11:00` or `7 PM`. */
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

export type EditableStreamFragment = { id: string, version: number, phase: StreamPhase, startsAt: string, speaker: string | null, spokenLanguage: SpokenLanguage, videoUrl: string, sermonId: string | null, title: { en: string, es: string } };

export type AdminLiveStreamsQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminLiveStreamsQuery = { adminLiveStreams: { totalCount: number, nodes: Array<{ id: string, version: number, phase: StreamPhase, startsAt: string, speaker: string | null, spokenLanguage: SpokenLanguage, videoUrl: string, sermonId: string | null, title: { en: string, es: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type LiveStreamCreateMutationVariables = Exact<{
  input: LiveStreamInput;
}>;


export type LiveStreamCreateMutation = { liveStreamCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LiveStreamUpdateMutationVariables = Exact<{
  id: string | number;
  input: LiveStreamInput;
  version?: number | null | undefined;
}>;


export type LiveStreamUpdateMutation = { liveStreamUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LiveStreamStartMutationVariables = Exact<{
  id: string | number;
  endsCurrent: boolean;
}>;


export type LiveStreamStartMutation = { liveStreamStart: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LiveStreamEndMutationVariables = Exact<{
  id: string | number;
}>;


export type LiveStreamEndMutation = { liveStreamEnd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LiveStreamArchiveMutationVariables = Exact<{
  id: string | number;
}>;


export type LiveStreamArchiveMutation = { liveStreamArchive: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LiveStreamDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type LiveStreamDeleteMutation = { liveStreamDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const EditableStreamFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableStream on AdminLiveStream {
  id
  version
  phase
  startsAt
  speaker
  spokenLanguage
  videoUrl
  sermonId
  title {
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
export const AdminLiveStreamsDocument = /*#__PURE__*/ gql`
    query AdminLiveStreams($after: String, $before: String) {
  adminLiveStreams(first: 10, after: $after, before: $before) {
    nodes {
      ...EditableStream
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${EditableStreamFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminLiveStreamsQuery(options?: Omit<Urql.UseQueryArgs<AdminLiveStreamsQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminLiveStreamsQuery, AdminLiveStreamsQueryVariables>({ query: AdminLiveStreamsDocument, ...options });
};
export const LiveStreamCreateDocument = /*#__PURE__*/ gql`
    mutation LiveStreamCreate($input: LiveStreamInput!) {
  liveStreamCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLiveStreamCreateMutation() {
  return Urql.useMutation<LiveStreamCreateMutation, LiveStreamCreateMutationVariables>(LiveStreamCreateDocument);
};
export const LiveStreamUpdateDocument = /*#__PURE__*/ gql`
    mutation LiveStreamUpdate($id: ID!, $input: LiveStreamInput!, $version: Int) {
  liveStreamUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLiveStreamUpdateMutation() {
  return Urql.useMutation<LiveStreamUpdateMutation, LiveStreamUpdateMutationVariables>(LiveStreamUpdateDocument);
};
export const LiveStreamStartDocument = /*#__PURE__*/ gql`
    mutation LiveStreamStart($id: ID!, $endsCurrent: Boolean!) {
  liveStreamStart(id: $id, endsCurrent: $endsCurrent) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLiveStreamStartMutation() {
  return Urql.useMutation<LiveStreamStartMutation, LiveStreamStartMutationVariables>(LiveStreamStartDocument);
};
export const LiveStreamEndDocument = /*#__PURE__*/ gql`
    mutation LiveStreamEnd($id: ID!) {
  liveStreamEnd(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLiveStreamEndMutation() {
  return Urql.useMutation<LiveStreamEndMutation, LiveStreamEndMutationVariables>(LiveStreamEndDocument);
};
export const LiveStreamArchiveDocument = /*#__PURE__*/ gql`
    mutation LiveStreamArchive($id: ID!) {
  liveStreamArchive(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLiveStreamArchiveMutation() {
  return Urql.useMutation<LiveStreamArchiveMutation, LiveStreamArchiveMutationVariables>(LiveStreamArchiveDocument);
};
export const LiveStreamDeleteDocument = /*#__PURE__*/ gql`
    mutation LiveStreamDelete($id: ID!) {
  liveStreamDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLiveStreamDeleteMutation() {
  return Urql.useMutation<LiveStreamDeleteMutation, LiveStreamDeleteMutationVariables>(LiveStreamDeleteDocument);
};