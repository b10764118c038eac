import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type BannersQueryVariables = Exact<{ [key: string]: never; }>;


export type BannersQuery = { banners: Array<{ id: string, message: string, link: string | null }> };


export const BannersDocument = /*#__PURE__*/ gql`
    query Banners {
  banners {
    id
    message
    link
  }
}
    `;

export function useBannersQuery(options?: Omit<Urql.UseQueryArgs<BannersQueryVariables>, 'query'>) {
  return Urql.useQuery<BannersQuery, BannersQueryVariables>({ query: BannersDocument, ...options });
};