import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type ImageUploadMutationVariables = Exact<{
  file: File;
}>;


export type ImageUploadMutation = { imageUpload: { image: { id: string, url: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type FilmUploadMutationVariables = Exact<{
  file: File;
}>;


export type FilmUploadMutation = { filmUpload: { film: { id: string, url: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AudioUploadMutationVariables = Exact<{
  file: File;
}>;


export type AudioUploadMutation = { audioUpload: { audio: { id: string, url: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const ImageUploadDocument = /*#__PURE__*/ gql`
    mutation ImageUpload($file: Upload!) {
  imageUpload(file: $file) {
    image {
      id
      url
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useImageUploadMutation() {
  return Urql.useMutation<ImageUploadMutation, ImageUploadMutationVariables>(ImageUploadDocument);
};
export const FilmUploadDocument = /*#__PURE__*/ gql`
    mutation FilmUpload($file: Upload!) {
  filmUpload(file: $file) {
    film {
      id
      url
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFilmUploadMutation() {
  return Urql.useMutation<FilmUploadMutation, FilmUploadMutationVariables>(FilmUploadDocument);
};
export const AudioUploadDocument = /*#__PURE__*/ gql`
    mutation AudioUpload($file: Upload!) {
  audioUpload(file: $file) {
    audio {
      id
      url
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAudioUploadMutation() {
  return Urql.useMutation<AudioUploadMutation, AudioUploadMutationVariables>(AudioUploadDocument);
};