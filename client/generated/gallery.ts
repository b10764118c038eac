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

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type GalleryPhotoFragment = { id: string, title: string, description: string, eventDate: string | null, isSample: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } };

export type RecentMomentsQueryVariables = Exact<{
  limit: number;
}>;


export type RecentMomentsQuery = { gallery: Array<{ id: string, title: string, description: string, eventDate: string | null, isSample: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } }> };

export type GalleryQueryVariables = Exact<{
  category?: PhotoCategory | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type GalleryQuery = { photoCategories: Array<PhotoCategory>, photos: { nodes: Array<{ id: string, title: string, description: string, eventDate: string | null, isSample: boolean, image: { url: string, srcSet: string, width: number, height: number, color: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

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
export const GalleryPhotoFragmentDoc = /*#__PURE__*/ gql`
    fragment GalleryPhoto on Photo {
  id
  title
  description
  eventDate
  isSample
  image {
    ...Picture
  }
}
    ${PictureFragmentDoc}`;
export const RecentMomentsDocument = /*#__PURE__*/ gql`
    query RecentMoments($limit: Int!) {
  gallery(limit: $limit) {
    ...GalleryPhoto
  }
}
    ${GalleryPhotoFragmentDoc}`;

export function useRecentMomentsQuery(options: Omit<Urql.UseQueryArgs<RecentMomentsQueryVariables>, 'query'>) {
  return Urql.useQuery<RecentMomentsQuery, RecentMomentsQueryVariables>({ query: RecentMomentsDocument, ...options });
};
export const GalleryDocument = /*#__PURE__*/ gql`
    query Gallery($category: PhotoCategory, $after: String, $before: String) {
  photoCategories
  photos(first: 24, category: $category, after: $after, before: $before) {
    nodes {
      ...GalleryPhoto
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${GalleryPhotoFragmentDoc}
${EdgesFragmentDoc}`;

export function useGalleryQuery(options?: Omit<Urql.UseQueryArgs<GalleryQueryVariables>, 'query'>) {
  return Urql.useQuery<GalleryQuery, GalleryQueryVariables>({ query: GalleryDocument, ...options });
};