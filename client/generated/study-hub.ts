import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type StudyHubQueryVariables = Exact<{ [key: string]: never; }>;


export type StudyHubQuery = { currentStudyGuide: { title: string, summary: string, day: string, path: string, passage: { osis: string, name: string }, image: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null, devotionals: { nodes: Array<{ title: string, day: string, quotation: string | null, bodyHtml: string, passage: { name: string, path: string } }> }, readingPlans: Array<{ title: string, description: string, dayCount: number, path: string }> };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const StudyHubDocument = /*#__PURE__*/ gql`
    query StudyHub {
  currentStudyGuide {
    title
    summary
    day
    path
    passage {
      osis
      name
    }
    image {
      ...Picture
    }
  }
  devotionals(first: 1) {
    nodes {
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
  readingPlans {
    title
    description
    dayCount
    path
  }
}
    ${PictureFragmentDoc}`;

export function useStudyHubQuery(options?: Omit<Urql.UseQueryArgs<StudyHubQueryVariables>, 'query'>) {
  return Urql.useQuery<StudyHubQuery, StudyHubQueryVariables>({ query: StudyHubDocument, ...options });
};