import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type HelpingQueryVariables = Exact<{ [key: string]: never; }>;


export type HelpingQuery = { viewer: { id: string, helping: Array<{ id: string, personId: string | null, name: string }> } };

export type HelpedNameQueryVariables = Exact<{
  token: string;
}>;


export type HelpedNameQuery = { helpedName: string | null };


export const HelpingDocument = /*#__PURE__*/ gql`
    query Helping {
  viewer {
    id
    helping {
      id
      personId
      name
    }
  }
}
    `;

export function useHelpingQuery(options?: Omit<Urql.UseQueryArgs<HelpingQueryVariables>, 'query'>) {
  return Urql.useQuery<HelpingQuery, HelpingQueryVariables>({ query: HelpingDocument, ...options });
};
export const HelpedNameDocument = /*#__PURE__*/ gql`
    query HelpedName($token: String!) {
  helpedName(token: $token)
}
    `;

export function useHelpedNameQuery(options: Omit<Urql.UseQueryArgs<HelpedNameQueryVariables>, 'query'>) {
  return Urql.useQuery<HelpedNameQuery, HelpedNameQueryVariables>({ query: HelpedNameDocument, ...options });
};