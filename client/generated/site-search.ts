import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What a search found. */
export type SearchKind =
  | 'event'
  | 'page'
  | 'sermon'
  | 'study';

export type SiteSearchQueryVariables = Exact<{
  words: string;
}>;


export type SiteSearchQuery = { search: Array<{ kind: SearchKind, title: string, summary: string, path: string, day: string | null }> };


export const SiteSearchDocument = /*#__PURE__*/ gql`
    query SiteSearch($words: String!) {
  search(words: $words) {
    kind
    title
    summary
    path
    day
  }
}
    `;

export function useSiteSearchQuery(options: Omit<Urql.UseQueryArgs<SiteSearchQueryVariables>, 'query'>) {
  return Urql.useQuery<SiteSearchQuery, SiteSearchQueryVariables>({ query: SiteSearchDocument, ...options });
};