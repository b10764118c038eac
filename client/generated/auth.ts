/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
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

/** Whether 7/4 is July 4 or 7 April. */
export type DateOrder =
  | 'dayFirst'
  | 'monthFirst';

/** Why a file's dates are read in their order, or in none. */
export type DateOrderBasis =
  | 'assumed'
  | 'chosen'
  | 'conflict'
  | 'evidence'
  | 'unclear'
  | 'unneeded';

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

/** How a text file's bytes stand for letters. */
export type TextEncoding =
  | 'macRoman'
  | 'utf8'
  | 'utf16'
  | 'utf32'
  | 'windows1252';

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

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type SheetShapeFragment = { sheets: Array<string>, sheet: string, encoding: TextEncoding | null, headingRow: number, topRows: Array<{ number: number, cells: Array<string> }>, passedOver: Array<{ number: number, cells: Array<string> }>, columns: Array<{ index: number, heading: string, field: string | null, samples: Array<string> }>, dates: { order: DateOrder | null, basis: DateOrderBasis, example: string | null } };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const SheetShapeFragmentDoc = /*#__PURE__*/ gql`
    fragment SheetShape on SheetLayout {
  sheets
  sheet
  encoding
  headingRow
  topRows {
    number
    cells
  }
  passedOver {
    number
    cells
  }
  columns {
    index
    heading
    field
    samples
  }
  dates {
    order
    basis
    example
  }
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