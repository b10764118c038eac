import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** `comingSoon` until the church has set a stream, and `offAir` between streams afterwards. */
export type LivePhase =
  | 'comingSoon'
  | 'live'
  | 'offAir'
  | 'scheduled';

export type LiveStatusQueryVariables = Exact<{ [key: string]: never; }>;


export type LiveStatusQuery = { live: { phase: LivePhase } };


export const LiveStatusDocument = /*#__PURE__*/ gql`
    query LiveStatus {
  live {
    phase
  }
}
    `;

export function useLiveStatusQuery(options?: Omit<Urql.UseQueryArgs<LiveStatusQueryVariables>, 'query'>) {
  return Urql.useQuery<LiveStatusQuery, LiveStatusQueryVariables>({ query: LiveStatusDocument, ...options });
};