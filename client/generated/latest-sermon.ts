import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type LatestSermonQueryVariables = Exact<{ [key: string]: never; }>;


export type LatestSermonQuery = { latestSermon: { slug: string, title: string, day: string, isSample: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } | null } | null };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const LatestSermonDocument = /*#__PURE__*/ gql`
    query LatestSermon {
  latestSermon {
    slug
    title
    day
    isSample
    image {
      ...Picture
    }
  }
}
    ${PictureFragmentDoc}`;

export function useLatestSermonQuery(options?: Omit<Urql.UseQueryArgs<LatestSermonQueryVariables>, 'query'>) {
  return Urql.useQuery<LatestSermonQuery, LatestSermonQueryVariables>({ query: LatestSermonDocument, ...options });
};