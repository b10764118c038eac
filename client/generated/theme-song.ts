import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Changes to the theme song. Omitted means unchanged, and null or blank means clear. */
export type ThemeSongInput = {
  /** An Apple Music share link to a song, album or playlist. */
  appleLink?: string | null | undefined;
  /** A Spotify share link to a track, album or playlist. */
  spotifyLink?: string | null | undefined;
  /** The song's name, in up to 80 characters. */
  title?: string | null | undefined;
};

export type SongFragment = { title: string | null, spotify: { url: string, embedUrl: string } | null, apple: { url: string, embedUrl: string } | null };

export type ThemeSongQueryVariables = Exact<{ [key: string]: never; }>;


export type ThemeSongQuery = { themeSong: { title: string | null, spotify: { url: string, embedUrl: string } | null, apple: { url: string, embedUrl: string } | null } };

export type ThemeSongToEditQueryVariables = Exact<{ [key: string]: never; }>;


export type ThemeSongToEditQuery = { themeSong: { version: number, title: string | null, spotify: { url: string, embedUrl: string } | null, apple: { url: string, embedUrl: string } | null } };

export type ThemeSongUpdateMutationVariables = Exact<{
  input: ThemeSongInput;
  version?: number | null | undefined;
}>;


export type ThemeSongUpdateMutation = { themeSongUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const SongFragmentDoc = /*#__PURE__*/ gql`
    fragment Song on ThemeSong {
  title
  spotify {
    url
    embedUrl
  }
  apple {
    url
    embedUrl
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
export const ThemeSongDocument = /*#__PURE__*/ gql`
    query ThemeSong {
  themeSong {
    ...Song
  }
}
    ${SongFragmentDoc}`;

export function useThemeSongQuery(options?: Omit<Urql.UseQueryArgs<ThemeSongQueryVariables>, 'query'>) {
  return Urql.useQuery<ThemeSongQuery, ThemeSongQueryVariables>({ query: ThemeSongDocument, ...options });
};
export const ThemeSongToEditDocument = /*#__PURE__*/ gql`
    query ThemeSongToEdit {
  themeSong {
    version
    ...Song
  }
}
    ${SongFragmentDoc}`;

export function useThemeSongToEditQuery(options?: Omit<Urql.UseQueryArgs<ThemeSongToEditQueryVariables>, 'query'>) {
  return Urql.useQuery<ThemeSongToEditQuery, ThemeSongToEditQueryVariables>({ query: ThemeSongToEditDocument, ...options });
};
export const ThemeSongUpdateDocument = /*#__PURE__*/ gql`
    mutation ThemeSongUpdate($input: ThemeSongInput!, $version: Int) {
  themeSongUpdate(input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useThemeSongUpdateMutation() {
  return Urql.useMutation<ThemeSongUpdateMutation, ThemeSongUpdateMutationVariables>(ThemeSongUpdateDocument);
};