import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type HomeLeaderFragment = { id: string, name: string | null, title: string, biography: string, portrait: { url: string, srcSet: string, width: number, height: number, color: string } | null };

export type HomeQueryVariables = Exact<{ [key: string]: never; }>;


export type HomeQuery = { pageTexts: Array<{ key: string, text: string, html: string }>, heroSlides: Array<{ id: string, title: string, detail: string, isSample: boolean, filmUrl: string, posterUrl: string }>, leaders: Array<{ id: string, name: string | null, title: string, biography: string, portrait: { url: string, srcSet: string, width: number, height: number, color: string } | null }> };

export type AboutQueryVariables = Exact<{ [key: string]: never; }>;


export type AboutQuery = { pageTexts: Array<{ key: string, text: string, html: string }>, leaders: Array<{ id: string, name: string | null, title: string, biography: string, portrait: { url: string, srcSet: string, width: number, height: number, color: string } | null }> };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const HomeLeaderFragmentDoc = /*#__PURE__*/ gql`
    fragment HomeLeader on Leader {
  id
  name
  title
  biography
  portrait {
    ...Picture
  }
}
    ${PictureFragmentDoc}`;
export const HomeDocument = /*#__PURE__*/ gql`
    query Home {
  pageTexts(pages: ["home", "about"]) {
    key
    text
    html
  }
  heroSlides {
    id
    title
    detail
    isSample
    filmUrl
    posterUrl
  }
  leaders {
    ...HomeLeader
  }
}
    ${HomeLeaderFragmentDoc}`;

export function useHomeQuery(options?: Omit<Urql.UseQueryArgs<HomeQueryVariables>, 'query'>) {
  return Urql.useQuery<HomeQuery, HomeQueryVariables>({ query: HomeDocument, ...options });
};
export const AboutDocument = /*#__PURE__*/ gql`
    query About {
  pageTexts(pages: ["about"]) {
    key
    text
    html
  }
  leaders {
    ...HomeLeader
  }
}
    ${HomeLeaderFragmentDoc}`;

export function useAboutQuery(options?: Omit<Urql.UseQueryArgs<AboutQueryVariables>, 'query'>) {
  return Urql.useQuery<AboutQuery, AboutQueryVariables>({ query: AboutDocument, ...options });
};