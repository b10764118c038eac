import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type BibleBooksQueryVariables = Exact<{ [key: string]: never; }>;


export type BibleBooksQuery = { bibleBooks: Array<{ osis: string, name: string, chapters: number }> };


export const BibleBooksDocument = /*#__PURE__*/ gql`
    query BibleBooks {
  bibleBooks {
    osis
    name
    chapters
  }
}
    `;

export function useBibleBooksQuery(options?: Omit<Urql.UseQueryArgs<BibleBooksQueryVariables>, 'query'>) {
  return Urql.useQuery<BibleBooksQuery, BibleBooksQueryVariables>({ query: BibleBooksDocument, ...options });
};