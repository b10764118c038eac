import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type WaitingPrayersQueryVariables = Exact<{ [key: string]: never; }>;


export type WaitingPrayersQuery = { prayerWaitingCount: number };


export const WaitingPrayersDocument = /*#__PURE__*/ gql`
    query WaitingPrayers {
  prayerWaitingCount
}
    `;

export function useWaitingPrayersQuery(options?: Omit<Urql.UseQueryArgs<WaitingPrayersQueryVariables>, 'query'>) {
  return Urql.useQuery<WaitingPrayersQuery, WaitingPrayersQueryVariables>({ query: WaitingPrayersDocument, ...options });
};