import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** How far an email or text has come. */
export type DeliveryStatus =
  /** The carrier reported that the text reached the phone. */
  | 'delivered'
  /** It did not arrive, and will not be tried again. */
  | 'failed'
  /** No provider is configured, so it was printed in the server's terminal. */
  | 'printed'
  /** Waiting for its turn, or for another attempt. */
  | 'queued'
  /** Being handed to the provider. */
  | 'sending'
  /** The provider took it. Email goes no further than this. */
  | 'sent'
  /** The provider may or may not have taken it. It is never repeated automatically. */
  | 'uncertain'
  /** Held back: after a STOP, an opt-out, a death or a cancellation, or with no provider on a public address. */
  | 'withheld';

/** Whether an invitation has been taken up. */
export type InvitationStatus =
  /** The account has signed in since. */
  | 'accepted'
  /** Seven days passed with no sign-in. */
  | 'expired'
  /** Its link works. `delivery` says whether it went. */
  | 'open';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** The roles that every site has. Each is also the `id` of a `StaffRole`. */
export type Role =
  | 'admin'
  | 'editor'
  | 'moderator'
  | 'office'
  | 'pastor'
  | 'reviewer'
  | 'translator'
  | 'treasurer';

/** Someone to invite. An existing account gains the roles. */
export type UserInviteInput = {
  /** Where the invitation goes. */
  email: string;
  /** Given and family names, for a new account. */
  fullName?: string | null | undefined;
  /** For a new account; the request's language if omitted. */
  language?: Language | null | undefined;
  /** Any roles, the church's own too. */
  roleIds?: Array<string | number> | null | undefined;
  /** With none here or in `roleIds`, an ordinary member. */
  roles?: Array<Role> | null | undefined;
};

/** The orders of a list of users. */
export type UserSort =
  | 'lastSignIn'
  | 'name'
  | 'newest';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type UserRowFragment = { id: string, fullName: string | null, email: string | null, phone: string | null, isDisabled: boolean, hasTwoFactor: boolean, lastSignInAt: string | null, staffRoles: Array<{ id: string, name: string }>, invitation: { id: string, status: InvitationStatus, expiresAt: string, roleIds: Array<string>, language: Language, isNewAccount: boolean, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null } | null };

export type UsersQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
  sort: UserSort;
  isStaffOnly: boolean;
  isInvitedOnly: boolean;
}>;


export type UsersQuery = { users: { totalCount: number, nodes: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null, isDisabled: boolean, hasTwoFactor: boolean, lastSignInAt: string | null, staffRoles: Array<{ id: string, name: string }>, invitation: { id: string, status: InvitationStatus, expiresAt: string, roleIds: Array<string>, language: Language, isNewAccount: boolean, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type UserQueryVariables = Exact<{
  id: string | number;
}>;


export type UserQuery = { user: { id: string, fullName: string | null, email: string | null, phone: string | null, isDisabled: boolean, hasTwoFactor: boolean, lastSignInAt: string | null, staffRoles: Array<{ id: string, name: string }>, invitation: { id: string, status: InvitationStatus, expiresAt: string, roleIds: Array<string>, language: Language, isNewAccount: boolean, delivery: { status: DeliveryStatus, label: string, explanation: string | null } | null } | null } | null };

export type TokensAtRiskQueryVariables = Exact<{
  ownerId: string | number;
  roles: Array<string | number> | string | number;
}>;


export type TokensAtRiskQuery = { apiTokens: { totalCount: number, nodes: Array<{ id: string, name: string }> } };

export type UserInviteMutationVariables = Exact<{
  input: UserInviteInput;
}>;


export type UserInviteMutation = { userInvite: { user: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InvitationCorrectMutationVariables = Exact<{
  id: string | number;
  input: UserInviteInput;
}>;


export type InvitationCorrectMutation = { invitationCorrect: { user: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InvitationResendMutationVariables = Exact<{
  id: string | number;
}>;


export type InvitationResendMutation = { invitationResend: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type InvitationWithdrawMutationVariables = Exact<{
  id: string | number;
}>;


export type InvitationWithdrawMutation = { invitationWithdraw: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UserRolesChangeMutationVariables = Exact<{
  id: string | number;
  give: Array<string | number> | string | number;
  take: Array<string | number> | string | number;
}>;


export type UserRolesChangeMutation = { userRolesChange: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
  staffRoles {
    id
    name
  }
  isDisabled
  hasTwoFactor
  lastSignInAt
  invitation {
    id
    status
    expiresAt
    roleIds
    language
    isNewAccount
    delivery {
      status
      label
      explanation
    }
  }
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
    query Users($search: String, $after: String, $before: String, $sort: UserSort!, $isStaffOnly: Boolean!, $isInvitedOnly: Boolean!) {
  users(
    search: $search
    after: $after
    before: $before
    sort: $sort
    isStaffOnly: $isStaffOnly
    isInvitedOnly: $isInvitedOnly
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
export const UserDocument = /*#__PURE__*/ gql`
    query User($id: ID!) {
  user(id: $id) {
    ...UserRow
  }
}
    ${UserRowFragmentDoc}`;

export function useUserQuery(options: Omit<Urql.UseQueryArgs<UserQueryVariables>, 'query'>) {
  return Urql.useQuery<UserQuery, UserQueryVariables>({ query: UserDocument, ...options });
};
export const TokensAtRiskDocument = /*#__PURE__*/ gql`
    query TokensAtRisk($ownerId: ID!, $roles: [ID!]!) {
  apiTokens(ownerId: $ownerId, beyondRoleIds: $roles, first: 10) {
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
    user {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUserInviteMutation() {
  return Urql.useMutation<UserInviteMutation, UserInviteMutationVariables>(UserInviteDocument);
};
export const InvitationCorrectDocument = /*#__PURE__*/ gql`
    mutation InvitationCorrect($id: ID!, $input: UserInviteInput!) {
  invitationCorrect(id: $id, input: $input) {
    user {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useInvitationCorrectMutation() {
  return Urql.useMutation<InvitationCorrectMutation, InvitationCorrectMutationVariables>(InvitationCorrectDocument);
};
export const InvitationResendDocument = /*#__PURE__*/ gql`
    mutation InvitationResend($id: ID!) {
  invitationResend(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useInvitationResendMutation() {
  return Urql.useMutation<InvitationResendMutation, InvitationResendMutationVariables>(InvitationResendDocument);
};
export const InvitationWithdrawDocument = /*#__PURE__*/ gql`
    mutation InvitationWithdraw($id: ID!) {
  invitationWithdraw(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useInvitationWithdrawMutation() {
  return Urql.useMutation<InvitationWithdrawMutation, InvitationWithdrawMutationVariables>(InvitationWithdrawDocument);
};
export const UserRolesChangeDocument = /*#__PURE__*/ gql`
    mutation UserRolesChange($id: ID!, $give: [ID!]!, $take: [ID!]!) {
  userRolesChange(id: $id, give: $give, take: $take) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUserRolesChangeMutation() {
  return Urql.useMutation<UserRolesChangeMutation, UserRolesChangeMutationVariables>(UserRolesChangeDocument);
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