import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** An error in a visitor's browser. Long texts are cut. */
export type BrowserErrorInput = {
  /** The error's message. */
  message: string;
  /** The page's path. */
  path: string;
  /** The error's stack. */
  stack?: string | null | undefined;
};

export type BrowserErrorReportMutationVariables = Exact<{
  input: BrowserErrorInput;
}>;


export type BrowserErrorReportMutation = { browserErrorReport: { userErrors: Array<{ code: string }> } };


export const BrowserErrorReportDocument = /*#__PURE__*/ gql`
    mutation BrowserErrorReport($input: BrowserErrorInput!) {
  browserErrorReport(input: $input) {
    userErrors {
      code
    }
  }
}
    `;

export function useBrowserErrorReportMutation() {
  return Urql.useMutation<BrowserErrorReportMutation, BrowserErrorReportMutationVariables>(BrowserErrorReportDocument);
};