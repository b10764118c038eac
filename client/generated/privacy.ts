import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type PrivacyQueryVariables = Exact<{ [key: string]: never; }>;


export type PrivacyQuery = { pageTexts: Array<{ key: string, text: string, html: string }> };


export const PrivacyDocument = /*#__PURE__*/ gql`
    query Privacy {
  pageTexts(pages: ["privacy"]) {
    key
    text
    html
  }
}
    `;

export function usePrivacyQuery(options?: Omit<Urql.UseQueryArgs<PrivacyQueryVariables>, 'query'>) {
  return Urql.useQuery<PrivacyQuery, PrivacyQueryVariables>({ query: PrivacyDocument, ...options });
};