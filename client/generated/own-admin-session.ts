import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type AdminSessionSwitchRoleMutationVariables = Exact<{
  roleId?: string | number | null | undefined;
}>;


export type AdminSessionSwitchRoleMutation = { adminSessionSwitchRole: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminSessionExtendMutationVariables = Exact<{ [key: string]: never; }>;


export type AdminSessionExtendMutation = { adminSessionExtend: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AdminSessionSwitchRoleDocument = /*#__PURE__*/ gql`
    mutation AdminSessionSwitchRole($roleId: ID) {
  adminSessionSwitchRole(roleId: $roleId) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminSessionSwitchRoleMutation() {
  return Urql.useMutation<AdminSessionSwitchRoleMutation, AdminSessionSwitchRoleMutationVariables>(AdminSessionSwitchRoleDocument);
};
export const AdminSessionExtendDocument = /*#__PURE__*/ gql`
    mutation AdminSessionExtend {
  adminSessionExtend {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminSessionExtendMutation() {
  return Urql.useMutation<AdminSessionExtendMutation, AdminSessionExtendMutationVariables>(AdminSessionExtendDocument);
};