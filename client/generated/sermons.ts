import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What a sermon, service or group is heard in. `both` is bilingual or has an interpreter. */
export type SpokenLanguage =
  | 'both'
  | 'en'
  | 'es';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedSermonFragment = { slug: string, title: string, summary: string, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, isSample: boolean, passage: { name: string, path: string } | null, series: { id: string, title: string } | null, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, audio: { id: string, url: string, seconds: number } | null, video: { host: string, url: string, embedUrl: string } | null };

export type SermonsQueryVariables = Exact<{
  search?: string | null | undefined;
  seriesId?: string | number | null | undefined;
  speaker?: string | null | undefined;
  spokenLanguage?: SpokenLanguage | null | undefined;
  book?: string | null | undefined;
  year?: number | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  first?: number;
}>;


export type SermonsQuery = { sermons: { totalCount: number, nodes: Array<{ slug: string, title: string, summary: string, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, isSample: boolean, passage: { name: string, path: string } | null, series: { id: string, title: string } | null, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, audio: { id: string, url: string, seconds: number } | null, video: { host: string, url: string, embedUrl: string } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type SermonArchiveQueryVariables = Exact<{ [key: string]: never; }>;


export type SermonArchiveQuery = { latestSermon: { slug: string, title: string, summary: string, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, isSample: boolean, passage: { name: string, path: string } | null, series: { id: string, title: string } | null, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, audio: { id: string, url: string, seconds: number } | null, video: { host: string, url: string, embedUrl: string } | null } | null, sermonFilters: { speakers: Array<string>, years: Array<number>, series: Array<{ id: string, title: string, description: string }>, books: Array<{ osis: string, name: string }> } };

export type SermonQueryVariables = Exact<{
  slug: string;
}>;


export type SermonQuery = { sermon: { notesHtml: string, slug: string, title: string, summary: string, day: string, speaker: string | null, spokenLanguage: SpokenLanguage, isSample: boolean, passage: { name: string, path: string } | null, series: { id: string, title: string } | null, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, audio: { id: string, url: string, seconds: number } | null, video: { host: string, url: string, embedUrl: string } | null } | null };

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
export const ListedSermonFragmentDoc = /*#__PURE__*/ gql`
    fragment ListedSermon on Sermon {
  slug
  title
  summary
  day
  speaker
  spokenLanguage
  isSample
  passage {
    name
    path
  }
  series {
    id
    title
  }
  image {
    ...Picture
  }
  audio {
    id
    url
    seconds
  }
  video {
    host
    url
    embedUrl
  }
}
    ${PictureFragmentDoc}`;
export const SermonsDocument = /*#__PURE__*/ gql`
    query Sermons($search: String, $seriesId: ID, $speaker: String, $spokenLanguage: SpokenLanguage, $book: String, $year: Int, $after: String, $before: String, $first: Int! = 12) {
  sermons(
    first: $first
    search: $search
    seriesId: $seriesId
    speaker: $speaker
    spokenLanguage: $spokenLanguage
    book: $book
    year: $year
    after: $after
    before: $before
  ) {
    nodes {
      ...ListedSermon
    }
    totalCount
    pageInfo {
      ...Edges
    }
  }
}
    ${ListedSermonFragmentDoc}
${EdgesFragmentDoc}`;

export function useSermonsQuery(options?: Omit<Urql.UseQueryArgs<SermonsQueryVariables>, 'query'>) {
  return Urql.useQuery<SermonsQuery, SermonsQueryVariables>({ query: SermonsDocument, ...options });
};
export const SermonArchiveDocument = /*#__PURE__*/ gql`
    query SermonArchive {
  latestSermon {
    ...ListedSermon
  }
  sermonFilters {
    series {
      id
      title
      description
    }
    speakers
    books {
      osis
      name
    }
    years
  }
}
    ${ListedSermonFragmentDoc}`;

export function useSermonArchiveQuery(options?: Omit<Urql.UseQueryArgs<SermonArchiveQueryVariables>, 'query'>) {
  return Urql.useQuery<SermonArchiveQuery, SermonArchiveQueryVariables>({ query: SermonArchiveDocument, ...options });
};
export const SermonDocument = /*#__PURE__*/ gql`
    query Sermon($slug: String!) {
  sermon(slug: $slug) {
    ...ListedSermon
    notesHtml
  }
}
    ${ListedSermonFragmentDoc}`;

export function useSermonQuery(options: Omit<Urql.UseQueryArgs<SermonQueryVariables>, 'query'>) {
  return Urql.useQuery<SermonQuery, SermonQueryVariables>({ query: SermonDocument, ...options });
};