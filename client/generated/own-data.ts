import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type AccountDeletionQueryVariables = Exact<{ [key: string]: never; }>;


export type AccountDeletionQuery = { viewer: { id: string, deletion: { recordName: string | null, erasesRecord: boolean, keptRecords: Array<string>, apiTokenNames: Array<string>, awaitsConfirmation: boolean } } };

export type DataExportQueryVariables = Exact<{ [key: string]: never; }>;


export type DataExportQuery = { viewer: { id: string, dataExport: Record<string, unknown> } };

export type AccountDeleteMutationVariables = Exact<{
  currentPassword?: string | null | undefined;
}>;


export type AccountDeleteMutation = { accountDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AccountDeletionDocument = /*#__PURE__*/ gql`
    query AccountDeletion {
  viewer {
    id
    deletion {
      recordName
      erasesRecord
      keptRecords
      apiTokenNames
      awaitsConfirmation
    }
  }
}
    `;

export function useAccountDeletionQuery(options?: Omit<Urql.UseQueryArgs<AccountDeletionQueryVariables>, 'query'>) {
  return Urql.useQuery<AccountDeletionQuery, AccountDeletionQueryVariables>({ query: AccountDeletionDocument, ...options });
};
export const DataExportDocument = /*#__PURE__*/ gql`
    query DataExport {
  viewer {
    id
    dataExport
  }
}
    `;

export function useDataExportQuery(options?: Omit<Urql.UseQueryArgs<DataExportQueryVariables>, 'query'>) {
  return Urql.useQuery<DataExportQuery, DataExportQueryVariables>({ query: DataExportDocument, ...options });
};
export const AccountDeleteDocument = /*#__PURE__*/ gql`
    mutation AccountDelete($currentPassword: String) {
  accountDelete(currentPassword: $currentPassword) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAccountDeleteMutation() {
  return Urql.useMutation<AccountDeleteMutation, AccountDeleteMutationVariables>(AccountDeleteDocument);
};