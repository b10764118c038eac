import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type AnnouncementsQueryVariables = Exact<{
  first: number;
}>;


export type AnnouncementsQuery = { announcements: { nodes: Array<{ id: string, title: string, html: string, publishAt: string, isForMembers: boolean }>, pageInfo: { hasNextPage: boolean } } };


export const AnnouncementsDocument = /*#__PURE__*/ gql`
    query Announcements($first: Int!) {
  announcements(first: $first) {
    nodes {
      id
      title
      html
      publishAt
      isForMembers
    }
    pageInfo {
      hasNextPage
    }
  }
}
    `;

export function useAnnouncementsQuery(options: Omit<Urql.UseQueryArgs<AnnouncementsQueryVariables>, 'query'>) {
  return Urql.useQuery<AnnouncementsQuery, AnnouncementsQueryVariables>({ query: AnnouncementsDocument, ...options });
};