import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** An email address or a phone number. With both, the email counts. */
export type AddressInput = {
  /** In any case. */
  email?: string | null | undefined;
  /** In any usual spelling; without a country code it is +1. */
  phone?: string | null | undefined;
};

/** An email address or phone number with its password. */
export type CredentialsInput = {
  /** In any case. */
  email?: string | null | undefined;
  /** The password. */
  password: string;
  /** In any usual spelling; without a country code it is +1. */
  phone?: string | null | undefined;
};

/** A new account. A phone given beside an email is kept for verifying later. */
export type SignUpInput = {
  /** In any case. */
  email?: string | null | undefined;
  /** Given and family names. */
  fullName: string;
  /** The password. */
  password: string;
  /** If given, it must equal the password. */
  passwordConfirmation?: string | null | undefined;
  /** In any usual spelling; without a country code it is +1. */
  phone?: string | null | undefined;
  /** If blank, the full name in lower case without spaces. */
  username?: string | null | undefined;
};

export type PasswordSignInMutationVariables = Exact<{
  input: CredentialsInput;
}>;


export type PasswordSignInMutation = { passwordSignIn: { accessToken: string | null, requiresTwoFactor: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CodeSendMutationVariables = Exact<{
  input: AddressInput;
}>;


export type CodeSendMutation = { codeSend: { requestId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasswordResetSendMutationVariables = Exact<{
  input: AddressInput;
}>;


export type PasswordResetSendMutation = { passwordResetSend: { requestId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SignUpMutationVariables = Exact<{
  input: SignUpInput;
}>;


export type SignUpMutation = { accountSignUp: { requestId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PasswordSignInDocument = /*#__PURE__*/ gql`
    mutation PasswordSignIn($input: CredentialsInput!) {
  passwordSignIn(input: $input) {
    accessToken
    requiresTwoFactor
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasswordSignInMutation() {
  return Urql.useMutation<PasswordSignInMutation, PasswordSignInMutationVariables>(PasswordSignInDocument);
};
export const CodeSendDocument = /*#__PURE__*/ gql`
    mutation CodeSend($input: AddressInput!) {
  codeSend(input: $input) {
    requestId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCodeSendMutation() {
  return Urql.useMutation<CodeSendMutation, CodeSendMutationVariables>(CodeSendDocument);
};
export const PasswordResetSendDocument = /*#__PURE__*/ gql`
    mutation PasswordResetSend($input: AddressInput!) {
  passwordResetSend(input: $input) {
    requestId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasswordResetSendMutation() {
  return Urql.useMutation<PasswordResetSendMutation, PasswordResetSendMutationVariables>(PasswordResetSendDocument);
};
export const SignUpDocument = /*#__PURE__*/ gql`
    mutation SignUp($input: SignUpInput!) {
  accountSignUp(input: $input) {
    requestId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSignUpMutation() {
  return Urql.useMutation<SignUpMutation, SignUpMutationVariables>(SignUpDocument);
};