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

/** A study guide. Omitted means unchanged; null clears. */
export type StudyGuideInput = {
  /** From `audioUpload`. */
  audioId?: string | number | null | undefined;
  /** The day of the study. A new guide needs it. */
  day?: string | null | undefined;
  /** From `documentUpload`. */
  englishHandoutId?: string | number | null | undefined;
  /** From `imageUpload`. */
  imageId?: string | number | null | undefined;
  /** Formatted text, whose references become links. */
  notes?: TranslationInput | null | undefined;
  /** A reference in either language. A new guide needs it. */
  passage?: string | null | undefined;
  /** Omitted, a new guide is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** All of them, in order. */
  questions?: Array<StudyQuestionInput> | null | undefined;
  /** From `documentUpload`. */
  spanishHandoutId?: string | number | null | undefined;
  /** A sentence or two about it. */
  summary?: TranslationInput | null | undefined;
  /** What the study is called. A new guide needs it. */
  title?: TranslationInput | null | undefined;
  /** A link to a video on YouTube, Vimeo or Facebook. */
  videoUrl?: string | null | undefined;
};

/** One question of a guide. */
export type StudyQuestionInput = {
  /** An existing question's id, which keeps members' answers with it. */
  id?: string | number | null | undefined;
  /** Its wording. */
  text: TranslationInput;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type EditableStudyGuideFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, day: string, videoUrl: string | null, title: { en: string, es: string }, summary: { en: string, es: string }, notes: { en: string, es: string }, passage: { name: string }, questions: Array<{ id: string, text: { en: string, es: string } }>, image: { id: string, url: string } | null, audio: { id: string, url: string } | null, englishHandout: { id: string, url: string, name: string } | null, spanishHandout: { id: string, url: string, name: string } | null };

export type AdminStudyGuidesQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminStudyGuidesQuery = { adminStudyGuides: { totalCount: number, nodes: Array<{ id: string, status: PublishStatus, publishAt: string | null, isSample: boolean, day: string, title: { en: string, es: string }, passage: { name: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminStudyGuideQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminStudyGuideQuery = { adminStudyGuide: { id: string, version: number, status: PublishStatus, publishAt: string | null, day: string, videoUrl: string | null, title: { en: string, es: string }, summary: { en: string, es: string }, notes: { en: string, es: string }, passage: { name: string }, questions: Array<{ id: string, text: { en: string, es: string } }>, image: { id: string, url: string } | null, audio: { id: string, url: string } | null, englishHandout: { id: string, url: string, name: string } | null, spanishHandout: { id: string, url: string, name: string } | null } | null };

export type StudyGuideCreateMutationVariables = Exact<{
  input: StudyGuideInput;
}>;


export type StudyGuideCreateMutation = { studyGuideCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StudyGuideUpdateMutationVariables = Exact<{
  id: string | number;
  input: StudyGuideInput;
  version?: number | null | undefined;
}>;


export type StudyGuideUpdateMutation = { studyGuideUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StudyGuideDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type StudyGuideDeleteMutation = { studyGuideDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type HandoutUploadMutationVariables = Exact<{
  file: File;
}>;


export type HandoutUploadMutation = { documentUpload: { document: { id: string, url: string, name: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const EditableStudyGuideFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableStudyGuide on AdminStudyGuide {
  id
  version
  status
  publishAt
  day
  videoUrl
  title {
    en
    es
  }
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
  questions {
    id
    text {
      en
      es
    }
  }
  image {
    id
    url
  }
  audio {
    id
    url
  }
  englishHandout {
    id
    url
    name
  }
  spanishHandout {
    id
    url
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
export const AdminStudyGuidesDocument = /*#__PURE__*/ gql`
    query AdminStudyGuides($search: String, $after: String, $before: String) {
  adminStudyGuides(search: $search, after: $after, before: $before) {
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

export function useAdminStudyGuidesQuery(options?: Omit<Urql.UseQueryArgs<AdminStudyGuidesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminStudyGuidesQuery, AdminStudyGuidesQueryVariables>({ query: AdminStudyGuidesDocument, ...options });
};
export const AdminStudyGuideDocument = /*#__PURE__*/ gql`
    query AdminStudyGuide($id: ID!) {
  adminStudyGuide(id: $id) {
    ...EditableStudyGuide
  }
}
    ${EditableStudyGuideFragmentDoc}`;

export function useAdminStudyGuideQuery(options: Omit<Urql.UseQueryArgs<AdminStudyGuideQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminStudyGuideQuery, AdminStudyGuideQueryVariables>({ query: AdminStudyGuideDocument, ...options });
};
export const StudyGuideCreateDocument = /*#__PURE__*/ gql`
    mutation StudyGuideCreate($input: StudyGuideInput!) {
  studyGuideCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStudyGuideCreateMutation() {
  return Urql.useMutation<StudyGuideCreateMutation, StudyGuideCreateMutationVariables>(StudyGuideCreateDocument);
};
export const StudyGuideUpdateDocument = /*#__PURE__*/ gql`
    mutation StudyGuideUpdate($id: ID!, $input: StudyGuideInput!, $version: Int) {
  studyGuideUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStudyGuideUpdateMutation() {
  return Urql.useMutation<StudyGuideUpdateMutation, StudyGuideUpdateMutationVariables>(StudyGuideUpdateDocument);
};
export const StudyGuideDeleteDocument = /*#__PURE__*/ gql`
    mutation StudyGuideDelete($id: ID!) {
  studyGuideDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStudyGuideDeleteMutation() {
  return Urql.useMutation<StudyGuideDeleteMutation, StudyGuideDeleteMutationVariables>(StudyGuideDeleteDocument);
};
export const HandoutUploadDocument = /*#__PURE__*/ gql`
    mutation HandoutUpload($file: Upload!) {
  documentUpload(file: $file) {
    document {
      id
      url
      name
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useHandoutUploadMutation() {
  return Urql.useMutation<HandoutUploadMutation, HandoutUploadMutationVariables>(HandoutUploadDocument);
};