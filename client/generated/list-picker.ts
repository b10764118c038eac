import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type ListNamesQueryVariables = Exact<{ [key: string]: never; }>;


export type ListNamesQuery = { peopleLists: { nodes: Array<{ id: string, name: string }> } };

export type PickedListQueryVariables = Exact<{
  id: string | number;
}>;


export type PickedListQuery = { peopleList: { id: string, name: string, description: string, count: number | null } | null };


export const ListNamesDocument = /*#__PURE__*/ gql`
    query ListNames {
  peopleLists(first: 100) {
    nodes {
      id
      name
    }
  }
}
    `;

export function useListNamesQuery(options?: Omit<Urql.UseQueryArgs<ListNamesQueryVariables>, 'query'>) {
  return Urql.useQuery<ListNamesQuery, ListNamesQueryVariables>({ query: ListNamesDocument, ...options });
};
export const PickedListDocument = /*#__PURE__*/ gql`
    query PickedList($id: ID!) {
  peopleList(id: $id) {
    id
    name
    description
    count
  }
}
    `;

export function usePickedListQuery(options: Omit<Urql.UseQueryArgs<PickedListQueryVariables>, 'query'>) {
  return Urql.useQuery<PickedListQuery, PickedListQueryVariables>({ query: PickedListDocument, ...options });
};