import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type NewOrderCountQueryVariables = Exact<{ [key: string]: never; }>;


export type NewOrderCountQuery = { newOrderCount: number };


export const NewOrderCountDocument = /*#__PURE__*/ gql`
    query NewOrderCount {
  newOrderCount
}
    `;

export function useNewOrderCountQuery(options?: Omit<Urql.UseQueryArgs<NewOrderCountQueryVariables>, 'query'>) {
  return Urql.useQuery<NewOrderCountQuery, NewOrderCountQueryVariables>({ query: NewOrderCountDocument, ...options });
};