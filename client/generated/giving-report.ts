/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
export type GivingReportQueryVariables = Exact<{
  year?: number | null | undefined;
  throughMonth?: number | null | undefined;
}>;


export type GivingReportQuery = { givingReport: { year: number, firstYear: number, comparedThrough: string, total: { cents: number, lastYearCents: number, months: Array<number>, lastYearMonths: Array<number> }, funds: Array<{ cents: number, lastYearCents: number, months: Array<number>, lastYearMonths: Array<number>, fund: { id: string, name: string } }> } };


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