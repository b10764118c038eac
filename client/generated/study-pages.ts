import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PastStudiesQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type PastStudiesQuery = { studyGuides: { nodes: Array<{ title: string, summary: string, day: string, path: string, passage: { name: string }, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, handout: { id: string } | null, audio: { id: string } | null, video: { url: string } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type StudyGuidePageQueryVariables = Exact<{
  id: string | number;
}>;


export type StudyGuidePageQuery = { studyGuide: { title: string, summary: string, day: string, notesHtml: string, passage: { name: string, path: string }, questions: Array<{ id: string, html: string }>, image: { url: string, srcSet: string, width: number, height: number, color: string } | null, handout: { url: string, format: string } | null, audio: { id: string, url: string, seconds: number } | null, video: { host: string, url: string, embedUrl: string } | null } | null };

export type DevotionalsQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DevotionalsQuery = { devotionals: { nodes: Array<{ title: string, day: string, path: string, quotation: string | null, passage: { name: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type DevotionalPageQueryVariables = Exact<{
  id: string | number;
}>;


export type DevotionalPageQuery = { devotional: { title: string, day: string, quotation: string | null, bodyHtml: string, passage: { name: string, path: string } } | null };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PastStudiesDocument = /*#__PURE__*/ gql`
    query PastStudies($search: String, $after: String, $before: String) {
  studyGuides(
    first: 12
    isPast: true
    search: $search
    after: $after
    before: $before
  ) {
    nodes {
      title
      summary
      day
      path
      passage {
        name
      }
      image {
        ...Picture
      }
      handout {
        id
      }
      audio {
        id
      }
      video {
        url
      }
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${PictureFragmentDoc}
${EdgesFragmentDoc}`;

export function usePastStudiesQuery(options?: Omit<Urql.UseQueryArgs<PastStudiesQueryVariables>, 'query'>) {
  return Urql.useQuery<PastStudiesQuery, PastStudiesQueryVariables>({ query: PastStudiesDocument, ...options });
};
export const StudyGuidePageDocument = /*#__PURE__*/ gql`
    query StudyGuidePage($id: ID!) {
  studyGuide(id: $id) {
    title
    summary
    day
    notesHtml
    passage {
      name
      path
    }
    questions {
      id
      html
    }
    image {
      ...Picture
    }
    handout {
      url
      format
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
}
    ${PictureFragmentDoc}`;

export function useStudyGuidePageQuery(options: Omit<Urql.UseQueryArgs<StudyGuidePageQueryVariables>, 'query'>) {
  return Urql.useQuery<StudyGuidePageQuery, StudyGuidePageQueryVariables>({ query: StudyGuidePageDocument, ...options });
};
export const DevotionalsDocument = /*#__PURE__*/ gql`
    query Devotionals($search: String, $after: String, $before: String) {
  devotionals(first: 14, search: $search, after: $after, before: $before) {
    nodes {
      title
      day
      path
      quotation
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

export function useDevotionalsQuery(options?: Omit<Urql.UseQueryArgs<DevotionalsQueryVariables>, 'query'>) {
  return Urql.useQuery<DevotionalsQuery, DevotionalsQueryVariables>({ query: DevotionalsDocument, ...options });
};
export const DevotionalPageDocument = /*#__PURE__*/ gql`
    query DevotionalPage($id: ID!) {
  devotional(id: $id) {
    title
    day
    quotation
    bodyHtml
    passage {
      name
      path
    }
  }
}
    `;

export function useDevotionalPageQuery(options: Omit<Urql.UseQueryArgs<DevotionalPageQueryVariables>, 'query'>) {
  return Urql.useQuery<DevotionalPageQuery, DevotionalPageQueryVariables>({ query: DevotionalPageDocument, ...options });
};