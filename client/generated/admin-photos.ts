import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** The part of church life that a photo shows. */
export type PhotoCategory =
  | 'celebration'
  | 'fellowship'
  | 'outreach'
  | 'worship'
  | 'youth';

/** A photo's details. Omitted means unchanged; null clears. */
export type PhotoInput = {
  /** What it shows. */
  category?: PhotoCategory | null | undefined;
  /** More about it. */
  description?: TranslationInput | null | undefined;
  /** The day it was taken. */
  eventDate?: string | null | undefined;
  /** Omitted, a new photo is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** The caption. */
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

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type EditablePhotoFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, category: PhotoCategory | null, eventDate: string | null, title: { en: string, es: string }, description: { en: string, es: string }, image: { url: string, srcSet: string, width: number, height: number, color: string } };

export type AdminPhotosQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  category?: PhotoCategory | null | undefined;
}>;


export type AdminPhotosQuery = { adminPhotos: { totalCount: number, nodes: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, category: PhotoCategory | null, eventDate: string | null, title: { en: string, es: string }, description: { en: string, es: string }, image: { url: string, srcSet: string, width: number, height: number, color: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminPhotoQueryVariables = Exact<{
  id: string | number;
}>;


export type AdminPhotoQuery = { adminPhoto: { id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, category: PhotoCategory | null, eventDate: string | null, title: { en: string, es: string }, description: { en: string, es: string }, image: { url: string, srcSet: string, width: number, height: number, color: string } } | null };

export type PhotoUploadMutationVariables = Exact<{
  file: File;
  input?: PhotoInput | null | undefined;
}>;


export type PhotoUploadMutation = { photoUpload: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PhotoUpdateMutationVariables = Exact<{
  id: string | number;
  input: PhotoInput;
  version?: number | null | undefined;
}>;


export type PhotoUpdateMutation = { photoUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PhotoDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type PhotoDeleteMutation = { photoDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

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
export const EditablePhotoFragmentDoc = /*#__PURE__*/ gql`
    fragment EditablePhoto on AdminPhoto {
  id
  version
  status
  publishAt
  isSample
  title {
    en
    es
  }
  description {
    en
    es
  }
  category
  eventDate
  image {
    ...Picture
  }
}
    ${PictureFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminPhotosDocument = /*#__PURE__*/ gql`
    query AdminPhotos($search: String, $after: String, $before: String, $category: PhotoCategory) {
  adminPhotos(
    first: 36
    search: $search
    after: $after
    before: $before
    category: $category
  ) {
    totalCount
    nodes {
      ...EditablePhoto
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EditablePhotoFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminPhotosQuery(options?: Omit<Urql.UseQueryArgs<AdminPhotosQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminPhotosQuery, AdminPhotosQueryVariables>({ query: AdminPhotosDocument, ...options });
};
export const AdminPhotoDocument = /*#__PURE__*/ gql`
    query AdminPhoto($id: ID!) {
  adminPhoto(id: $id) {
    ...EditablePhoto
  }
}
    ${EditablePhotoFragmentDoc}`;

export function useAdminPhotoQuery(options: Omit<Urql.UseQueryArgs<AdminPhotoQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminPhotoQuery, AdminPhotoQueryVariables>({ query: AdminPhotoDocument, ...options });
};
export const PhotoUploadDocument = /*#__PURE__*/ gql`
    mutation PhotoUpload($file: Upload!, $input: PhotoInput) {
  photoUpload(file: $file, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePhotoUploadMutation() {
  return Urql.useMutation<PhotoUploadMutation, PhotoUploadMutationVariables>(PhotoUploadDocument);
};
export const PhotoUpdateDocument = /*#__PURE__*/ gql`
    mutation PhotoUpdate($id: ID!, $input: PhotoInput!, $version: Int) {
  photoUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePhotoUpdateMutation() {
  return Urql.useMutation<PhotoUpdateMutation, PhotoUpdateMutationVariables>(PhotoUpdateDocument);
};
export const PhotoDeleteDocument = /*#__PURE__*/ gql`
    mutation PhotoDelete($id: ID!) {
  photoDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePhotoDeleteMutation() {
  return Urql.useMutation<PhotoDeleteMutation, PhotoDeleteMutationVariables>(PhotoDeleteDocument);
};