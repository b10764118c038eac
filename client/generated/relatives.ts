import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Whom to invite as a trusted relative. */
export type RelativeInput = {
  /** The email or mobile number that they sign in with, or will. */
  address: string;
  /** What the person calls them. */
  name: string;
};

export type RelativeInviteMutationVariables = Exact<{
  input: RelativeInput;
}>;


export type RelativeInviteMutation = { relativeInvite: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RelativeAcceptMutationVariables = Exact<{
  id: string | number;
}>;


export type RelativeAcceptMutation = { relativeAccept: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RelativeEndMutationVariables = Exact<{
  id: string | number;
}>;


export type RelativeEndMutation = { relativeEnd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const RelativeInviteDocument = /*#__PURE__*/ gql`
    mutation RelativeInvite($input: RelativeInput!) {
  relativeInvite(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRelativeInviteMutation() {
  return Urql.useMutation<RelativeInviteMutation, RelativeInviteMutationVariables>(RelativeInviteDocument);
};
export const RelativeAcceptDocument = /*#__PURE__*/ gql`
    mutation RelativeAccept($id: ID!) {
  relativeAccept(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRelativeAcceptMutation() {
  return Urql.useMutation<RelativeAcceptMutation, RelativeAcceptMutationVariables>(RelativeAcceptDocument);
};
export const RelativeEndDocument = /*#__PURE__*/ gql`
    mutation RelativeEnd($id: ID!) {
  relativeEnd(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRelativeEndMutation() {
  return Urql.useMutation<RelativeEndMutation, RelativeEndMutationVariables>(RelativeEndDocument);
};