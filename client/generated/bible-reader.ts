import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type VerseFragment = { number: number, text: string, heading: string, anchor: string };

export type BibleFragment = { code: string, name: string, language: Language, credit: string };

export type PlaceFragment = { osis: string, name: string };

export type BibleReaderQueryVariables = Exact<{
  text: string;
  bible?: string | null | undefined;
  isStandard: boolean;
  asWords: boolean;
  both: boolean;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type BibleReaderQuery = { bibleLookup: { words: Array<string>, translation: { code: string, name: string, language: Language, credit: string }, chapter: { passage: { osis: string, name: string }, asked: { osis: string, name: string }, remainder: { osis: string, name: string } | null, previous: { osis: string, name: string } | null, next: { osis: string, name: string } | null, parallel: { code: string, name: string, language: Language, credit: string } | null, versions: Array<{ translation: { code: string, name: string, language: Language, credit: string }, passage: { osis: string } }>, rows: Array<{ isAsked: boolean, verses: Array<{ number: number, text: string, heading: string, anchor: string }>, parallel: Array<{ number: number, text: string, heading: string, anchor: string }> }> } | null, matches: { totalCount: number, nodes: Array<{ text: string, translation: string, passage: { osis: string, name: string } }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const VerseFragmentDoc = /*#__PURE__*/ gql`
    fragment Verse on BibleVerse {
  number
  text
  heading
  anchor
}
    `;
export const BibleFragmentDoc = /*#__PURE__*/ gql`
    fragment Bible on BibleTranslation {
  code
  name
  language
  credit
}
    `;
export const PlaceFragmentDoc = /*#__PURE__*/ gql`
    fragment Place on Passage {
  osis
  name
}
    `;
export const BibleReaderDocument = /*#__PURE__*/ gql`
    query BibleReader($text: String!, $bible: String, $isStandard: Boolean!, $asWords: Boolean!, $both: Boolean!, $after: String, $before: String) {
  bibleLookup(
    text: $text
    translation: $bible
    hasStandardNumbers: $isStandard
    asWords: $asWords
  ) {
    words
    translation {
      ...Bible
    }
    chapter {
      passage {
        ...Place
      }
      asked {
        ...Place
      }
      remainder {
        ...Place
      }
      previous {
        ...Place
      }
      next {
        ...Place
      }
      parallel {
        ...Bible
      }
      versions {
        translation {
          ...Bible
        }
        passage {
          osis
        }
      }
      rows(withParallel: $both) {
        isAsked
        verses {
          ...Verse
        }
        parallel {
          ...Verse
        }
      }
    }
    matches(first: 20, after: $after, before: $before) {
      totalCount
      nodes {
        text
        translation
        passage {
          ...Place
        }
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${BibleFragmentDoc}
${PlaceFragmentDoc}
${VerseFragmentDoc}
${EdgesFragmentDoc}`;

export function useBibleReaderQuery(options: Omit<Urql.UseQueryArgs<BibleReaderQueryVariables>, 'query'>) {
  return Urql.useQuery<BibleReaderQuery, BibleReaderQueryVariables>({ query: BibleReaderDocument, ...options });
};