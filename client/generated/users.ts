/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** A named set of scopes for staff. */
export type Role =
  | 'admin'
  | 'editor'
  | 'moderator'
  | 'office'
  | 'pastor'
  | 'treasurer';

/** Someone to invite. An existing account gains the roles. */
export type UserInviteInput = {
  /** Where the invitation goes. */
  email: string;
  /** Given and family names, for a new account. */
  fullName?: string | null | undefined;
  /** For a new account; the request's language if omitted. */
  language?: Language | null | undefined;
  /** Empty to invite an ordinary member. */
  roles: Array<Role>;
};

/** The orders of a list of users. */
export type UserSort =
  | 'lastSignIn'
  | 'name'
  | 'newest';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type UserRowFragment = { id: string, fullName: string | null, email: string | null, phone: string | null, roles: Array<Role>, isDisabled: boolean, hasTwoFactor: boolean, lastSignInAt: string | null };

export type UsersQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  sort: UserSort;
  isStaffOnly: boolean;
}>;


export type UsersQuery = { users: { totalCount: number, nodes: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null, roles: Array<Role>, isDisabled: boolean, hasTwoFactor: boolean, lastSignInAt: string | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type TokensAtRiskQueryVariables = Exact<{
  ownerId: string | number;
  roles: Array<Role> | Role;
}>;


export type TokensAtRiskQuery = { apiTokens: { totalCount: number, nodes: Array<{ id: string, name: string }> } };

export type UserInviteMutationVariables = Exact<{
  input: UserInviteInput;
}>;


export type UserInviteMutation = { userInvite: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UserRolesSetMutationVariables = Exact<{
  id: string | number;
  roles: Array<Role> | Role;
  basedOn: Array<Role> | Role;
}>;


export type UserRolesSetMutation = { userRolesSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UserDisableMutationVariables = Exact<{
  id: string | number;
}>;


export type UserDisableMutation = { userDisable: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UserEnableMutationVariables = Exact<{
  id: string | number;
}>;


export type UserEnableMutation = { userEnable: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UserTwoFactorResetMutationVariables = Exact<{
  id: string | number;
}>;


export type UserTwoFactorResetMutation = { userTwoFactorReset: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const UserRowFragmentDoc = /*#__PURE__*/ gql`
    fragment UserRow on User {
  id
  fullName
  email
  phone
  roles
  isDisabled
  hasTwoFactor
  lastSignInAt
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const UsersDocument = /*#__PURE__*/ gql`
    query Users($search: String, $after: String, $before: String, $sort: UserSort!, $isStaffOnly: Boolean!) {
  users(
    search: $search
    after: $after
    before: $before
    sort: $sort
    isStaffOnly: $isStaffOnly
  ) {
    totalCount
    nodes {
      ...UserRow
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${UserRowFragmentDoc}
${EdgesFragmentDoc}`;

export function useUsersQuery(options: Omit<Urql.UseQueryArgs<UsersQueryVariables>, 'query'>) {
  return Urql.useQuery<UsersQuery, UsersQueryVariables>({ query: UsersDocument, ...options });
};
export const TokensAtRiskDocument = /*#__PURE__*/ gql`
    query TokensAtRisk($ownerId: ID!, $roles: [Role!]!) {
  apiTokens(ownerId: $ownerId, beyondRoles: $roles, first: 10) {
    totalCount
    nodes {
      id
      name
    }
  }
}
    `;

export function useTokensAtRiskQuery(options: Omit<Urql.UseQueryArgs<TokensAtRiskQueryVariables>, 'query'>) {
  return Urql.useQuery<TokensAtRiskQuery, TokensAtRiskQueryVariables>({ query: TokensAtRiskDocument, ...options });
};
export const UserInviteDocument = /*#__PURE__*/ gql`
    mutation UserInvite($input: UserInviteInput!) {
  userInvite(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUserInviteMutation() {
  return Urql.useMutation<UserInviteMutation, UserInviteMutationVariables>(UserInviteDocument);
};
export const UserRolesSetDocument = /*#__PURE__*/ gql`
    mutation UserRolesSet($id: ID!, $roles: [Role!]!, $basedOn: [Role!]!) {
  userRolesSet(id: $id, roles: $roles, basedOn: $basedOn) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUserRolesSetMutation() {
  return Urql.useMutation<UserRolesSetMutation, UserRolesSetMutationVariables>(UserRolesSetDocument);
};
export const UserDisableDocument = /*#__PURE__*/ gql`
    mutation UserDisable($id: ID!) {
  userDisable(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUserDisableMutation() {
  return Urql.useMutation<UserDisableMutation, UserDisableMutationVariables>(UserDisableDocument);
};
export const UserEnableDocument = /*#__PURE__*/ gql`
    mutation UserEnable($id: ID!) {
  userEnable(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUserEnableMutation() {
  return Urql.useMutation<UserEnableMutation, UserEnableMutationVariables>(UserEnableDocument);
};
export const UserTwoFactorResetDocument = /*#__PURE__*/ gql`
    mutation UserTwoFactorReset($id: ID!) {
  userTwoFactorReset(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUserTwoFactorResetMutation() {
  return Urql.useMutation<UserTwoFactorResetMutation, UserTwoFactorResetMutationVariables>(UserTwoFactorResetDocument);
};