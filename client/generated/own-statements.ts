import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type OwnStatementsQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnStatementsQuery = { viewer: { id: string, giving: { isLinked: boolean }, statements: Array<{ year: number, cents: number, isJoint: boolean }> | null } };

export type OwnStatementPdfQueryVariables = Exact<{
  year: number;
}>;


export type OwnStatementPdfQuery = { viewer: { id: string, statementPdf: { name: string, mediaType: string, base64: string } | null } };


export const OwnStatementsDocument = /*#__PURE__*/ gql`
    query OwnStatements {
  viewer {
    id
    giving {
      isLinked
    }
    statements {
      year
      cents
      isJoint
    }
  }
}
    `;

export function useOwnStatementsQuery(options?: Omit<Urql.UseQueryArgs<OwnStatementsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnStatementsQuery, OwnStatementsQueryVariables>({ query: OwnStatementsDocument, ...options });
};
export const OwnStatementPdfDocument = /*#__PURE__*/ gql`
    query OwnStatementPdf($year: Int!) {
  viewer {
    id
    statementPdf(year: $year) {
      name
      mediaType
      base64
    }
  }
}
    `;

export function useOwnStatementPdfQuery(options: Omit<Urql.UseQueryArgs<OwnStatementPdfQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnStatementPdfQuery, OwnStatementPdfQueryVariables>({ query: OwnStatementPdfDocument, ...options });
};