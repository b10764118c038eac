import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** The first admin of a new site. */
export type FirstAdminInput = {
  /** The address to sign in with. */
  email: string;
  /** Given and family names. */
  fullName: string;
  /** At least 12 characters, and not a common password. */
  password: string;
  /** If given, it must equal the password. */
  passwordConfirmation?: string | null | undefined;
  /** From the set-up link that the server printed. */
  token: string;
};

export type IsSetupOpenQueryVariables = Exact<{
  token: string;
}>;


export type IsSetupOpenQuery = { isSetupOpen: boolean };

export type FirstAdminCreateMutationVariables = Exact<{
  input: FirstAdminInput;
}>;


export type FirstAdminCreateMutation = { firstAdminCreate: { accessToken: string | null, adminToken: string | null, twoFactorToken: string | null, requiresEnrolment: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminLoginMutationVariables = Exact<{
  email: string;
  password: string;
}>;


export type AdminLoginMutation = { adminLogin: { accessToken: string | null, adminToken: string | null, twoFactorToken: string | null, requiresEnrolment: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminLinkSendMutationVariables = Exact<{
  email: string;
}>;


export type AdminLinkSendMutation = { adminLinkSend: { requestId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminTwoFactorVerifyMutationVariables = Exact<{
  twoFactorToken: string;
  code: string;
}>;


export type AdminTwoFactorVerifyMutation = { adminTwoFactorVerify: { adminToken: string | null, twoFactorToken: string | null, requiresEnrolment: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const IsSetupOpenDocument = /*#__PURE__*/ gql`
    query IsSetupOpen($token: String!) {
  isSetupOpen(token: $token)
}
    `;

export function useIsSetupOpenQuery(options: Omit<Urql.UseQueryArgs<IsSetupOpenQueryVariables>, 'query'>) {
  return Urql.useQuery<IsSetupOpenQuery, IsSetupOpenQueryVariables>({ query: IsSetupOpenDocument, ...options });
};
export const FirstAdminCreateDocument = /*#__PURE__*/ gql`
    mutation FirstAdminCreate($input: FirstAdminInput!) {
  firstAdminCreate(input: $input) {
    accessToken
    adminToken
    twoFactorToken
    requiresEnrolment
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useFirstAdminCreateMutation() {
  return Urql.useMutation<FirstAdminCreateMutation, FirstAdminCreateMutationVariables>(FirstAdminCreateDocument);
};
export const AdminLoginDocument = /*#__PURE__*/ gql`
    mutation AdminLogin($email: String!, $password: String!) {
  adminLogin(email: $email, password: $password) {
    accessToken
    adminToken
    twoFactorToken
    requiresEnrolment
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminLoginMutation() {
  return Urql.useMutation<AdminLoginMutation, AdminLoginMutationVariables>(AdminLoginDocument);
};
export const AdminLinkSendDocument = /*#__PURE__*/ gql`
    mutation AdminLinkSend($email: String!) {
  adminLinkSend(email: $email) {
    requestId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminLinkSendMutation() {
  return Urql.useMutation<AdminLinkSendMutation, AdminLinkSendMutationVariables>(AdminLinkSendDocument);
};
export const AdminTwoFactorVerifyDocument = /*#__PURE__*/ gql`
    mutation AdminTwoFactorVerify($twoFactorToken: String!, $code: String!) {
  adminTwoFactorVerify(twoFactorToken: $twoFactorToken, code: $code) {
    adminToken
    twoFactorToken
    requiresEnrolment
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminTwoFactorVerifyMutation() {
  return Urql.useMutation<AdminTwoFactorVerifyMutation, AdminTwoFactorVerifyMutationVariables>(AdminTwoFactorVerifyDocument);
};