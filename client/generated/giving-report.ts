import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type GivingReportQueryVariables = Exact<{
  year?: number | null | undefined;
  throughMonth?: number | null | undefined;
}>;


export type GivingReportQuery = { givingReport: { year: number, firstYear: number, comparedThrough: string, total: { cents: number, lastYearCents: number, months: Array<number>, lastYearMonths: Array<number> }, funds: Array<{ cents: number, lastYearCents: number, months: Array<number>, lastYearMonths: Array<number>, fund: { id: string, name: string } }> } };

export type AnnualReportCreateMutationVariables = Exact<{
  year: number;
}>;


export type AnnualReportCreateMutation = { annualReportCreate: { fileName: string | null, filePath: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const GivingReportDocument = /*#__PURE__*/ gql`
    query GivingReport($year: Int, $throughMonth: Int) {
  givingReport(year: $year, throughMonth: $throughMonth) {
    year
    firstYear
    comparedThrough
    total {
      cents
      lastYearCents
      months
      lastYearMonths
    }
    funds {
      fund {
        id
        name
      }
      cents
      lastYearCents
      months
      lastYearMonths
    }
  }
}
    `;

export function useGivingReportQuery(options?: Omit<Urql.UseQueryArgs<GivingReportQueryVariables>, 'query'>) {
  return Urql.useQuery<GivingReportQuery, GivingReportQueryVariables>({ query: GivingReportDocument, ...options });
};
export const AnnualReportCreateDocument = /*#__PURE__*/ gql`
    mutation AnnualReportCreate($year: Int!) {
  annualReportCreate(year: $year) {
    fileName
    filePath
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAnnualReportCreateMutation() {
  return Urql.useMutation<AnnualReportCreateMutation, AnnualReportCreateMutationVariables>(AnnualReportCreateDocument);
};