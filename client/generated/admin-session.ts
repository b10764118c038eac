import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type AdminSessionQueryVariables = Exact<{ [key: string]: never; }>;


export type AdminSessionQuery = { adminSession: { name: string, scopes: Array<string>, readOnlyScopes: Array<string>, activeRoleId: string | null, expiresAt: string, latestExpiry: string, staffRoles: Array<{ id: string, name: string }> } };

export type AdminSessionStartMutationVariables = Exact<{ [key: string]: never; }>;


export type AdminSessionStartMutation = { adminSessionStart: { adminToken: string | null, twoFactorToken: string | null, requiresEnrolment: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminSessionDocument = /*#__PURE__*/ gql`
    query AdminSession {
  adminSession {
    name
    scopes
    readOnlyScopes
    staffRoles {
      id
      name
    }
    activeRoleId
    expiresAt
    latestExpiry
  }
}
    `;

export function useAdminSessionQuery(options?: Omit<Urql.UseQueryArgs<AdminSessionQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminSessionQuery, AdminSessionQueryVariables>({ query: AdminSessionDocument, ...options });
};
export const AdminSessionStartDocument = /*#__PURE__*/ gql`
    mutation AdminSessionStart {
  adminSessionStart {
    adminToken
    twoFactorToken
    requiresEnrolment
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminSessionStartMutation() {
  return Urql.useMutation<AdminSessionStartMutation, AdminSessionStartMutationVariables>(AdminSessionStartDocument);
};