import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A new role, or changes to one. */
export type StaffRoleInput = {
  /** True to let its holders look and change nothing. */
  isReadOnly?: boolean | null | undefined;
  /** Up to 40 characters, and unlike that of any other. */
  name?: TranslationInput | null | undefined;
  /** One or more that the caller has too, but not `admin:*`. */
  scopes?: Array<string> | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EditableRoleFragment = { id: string, version: number, name: string, scopes: Array<string>, isReadOnly: boolean, isReady: boolean, holderCount: number, nameTranslation: { en: string, es: string } };

export type StaffRolesQueryVariables = Exact<{ [key: string]: never; }>;


export type StaffRolesQuery = { staffRoles: Array<{ id: string, version: number, name: string, scopes: Array<string>, isReadOnly: boolean, isReady: boolean, holderCount: number, nameTranslation: { en: string, es: string } }> };

export type ScopesQueryVariables = Exact<{ [key: string]: never; }>;


export type ScopesQuery = { scopes: Array<string> };

export type StaffRoleCreateMutationVariables = Exact<{
  input: StaffRoleInput;
}>;


export type StaffRoleCreateMutation = { staffRoleCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StaffRoleUpdateMutationVariables = Exact<{
  id: string | number;
  input: StaffRoleInput;
  version?: number | null | undefined;
}>;


export type StaffRoleUpdateMutation = { staffRoleUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type StaffRoleDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type StaffRoleDeleteMutation = { staffRoleDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EditableRoleFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableRole on StaffRole {
  id
  version
  name
  nameTranslation {
    en
    es
  }
  scopes
  isReadOnly
  isReady
  holderCount
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const StaffRolesDocument = /*#__PURE__*/ gql`
    query StaffRoles {
  staffRoles {
    ...EditableRole
  }
}
    ${EditableRoleFragmentDoc}`;

export function useStaffRolesQuery(options?: Omit<Urql.UseQueryArgs<StaffRolesQueryVariables>, 'query'>) {
  return Urql.useQuery<StaffRolesQuery, StaffRolesQueryVariables>({ query: StaffRolesDocument, ...options });
};
export const ScopesDocument = /*#__PURE__*/ gql`
    query Scopes {
  scopes
}
    `;

export function useScopesQuery(options?: Omit<Urql.UseQueryArgs<ScopesQueryVariables>, 'query'>) {
  return Urql.useQuery<ScopesQuery, ScopesQueryVariables>({ query: ScopesDocument, ...options });
};
export const StaffRoleCreateDocument = /*#__PURE__*/ gql`
    mutation StaffRoleCreate($input: StaffRoleInput!) {
  staffRoleCreate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStaffRoleCreateMutation() {
  return Urql.useMutation<StaffRoleCreateMutation, StaffRoleCreateMutationVariables>(StaffRoleCreateDocument);
};
export const StaffRoleUpdateDocument = /*#__PURE__*/ gql`
    mutation StaffRoleUpdate($id: ID!, $input: StaffRoleInput!, $version: Int) {
  staffRoleUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStaffRoleUpdateMutation() {
  return Urql.useMutation<StaffRoleUpdateMutation, StaffRoleUpdateMutationVariables>(StaffRoleUpdateDocument);
};
export const StaffRoleDeleteDocument = /*#__PURE__*/ gql`
    mutation StaffRoleDelete($id: ID!) {
  staffRoleDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useStaffRoleDeleteMutation() {
  return Urql.useMutation<StaffRoleDeleteMutation, StaffRoleDeleteMutationVariables>(StaffRoleDeleteDocument);
};