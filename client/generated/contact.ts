import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type OwnContactDetailsQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnContactDetailsQuery = { viewer: { id: string, contactDetails: { firstName: string, lastName: string, email: string | null, phone: string | null } } };


export const OwnContactDetailsDocument = /*#__PURE__*/ gql`
    query OwnContactDetails {
  viewer {
    id
    contactDetails {
      firstName
      lastName
      email
      phone
    }
  }
}
    `;

export function useOwnContactDetailsQuery(options?: Omit<Urql.UseQueryArgs<OwnContactDetailsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnContactDetailsQuery, OwnContactDetailsQueryVariables>({ query: OwnContactDetailsDocument, ...options });
};