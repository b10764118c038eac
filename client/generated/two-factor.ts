import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
export type FactorsQueryVariables = Exact<{ [key: string]: never; }>;


export type FactorsQuery = { viewer: { id: string, isStaff: boolean, hasTwoFactor: boolean, isTwoFactorRequired: boolean, hasAuthenticatorApp: boolean, recoveryCodesLeft: number, passkeys: Array<{ id: string, name: string, domain: string, createdAt: string, lastUsedAt: string | null }> } };

export type TwoFactorBeginMutationVariables = Exact<{
  isReplacing?: boolean | null | undefined;
}>;


export type TwoFactorBeginMutation = { twoFactorBegin: { secret: string | null, qrCode: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type TwoFactorConfirmMutationVariables = Exact<{
  code: string;
  secret?: string | null | undefined;
}>;


export type TwoFactorConfirmMutation = { twoFactorConfirm: { recoveryCodes: Array<string> | null, adminToken: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type TwoFactorTurnOffMutationVariables = Exact<{ [key: string]: never; }>;


export type TwoFactorTurnOffMutation = { twoFactorTurnOff: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RecoveryCodesRenewMutationVariables = Exact<{ [key: string]: never; }>;


export type RecoveryCodesRenewMutation = { recoveryCodesRenew: { recoveryCodes: Array<string> | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasskeyAddBeginMutationVariables = Exact<{
  currentPassword?: string | null | undefined;
}>;


export type PasskeyAddBeginMutation = { passkeyAddBegin: { options: Record<string, unknown> | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasskeyAddMutationVariables = Exact<{
  response: Record<string, unknown>;
}>;


export type PasskeyAddMutation = { passkeyAdd: { recoveryCodes: Array<string> | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasskeyRenameMutationVariables = Exact<{
  id: string | number;
  name: string;
}>;


export type PasskeyRenameMutation = { passkeyRename: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasskeyRemoveMutationVariables = Exact<{
  id: string | number;
}>;


export type PasskeyRemoveMutation = { passkeyRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const FactorsDocument = /*#__PURE__*/ gql`
    query Factors {
  viewer {
    id
    isStaff
    hasTwoFactor
    isTwoFactorRequired
    hasAuthenticatorApp
    recoveryCodesLeft
    passkeys {
      id
      name
      domain
      createdAt
      lastUsedAt
    }
  }
}
    `;

export function useFactorsQuery(options?: Omit<Urql.UseQueryArgs<FactorsQueryVariables>, 'query'>) {
  return Urql.useQuery<FactorsQuery, FactorsQueryVariables>({ query: FactorsDocument, ...options });
};
export const TwoFactorBeginDocument = /*#__PURE__*/ gql`
    mutation TwoFactorBegin($isReplacing: Boolean) {
  twoFactorBegin(isReplacing: $isReplacing) {
    secret
    qrCode
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useTwoFactorBeginMutation() {
  return Urql.useMutation<TwoFactorBeginMutation, TwoFactorBeginMutationVariables>(TwoFactorBeginDocument);
};
export const TwoFactorConfirmDocument = /*#__PURE__*/ gql`
    mutation TwoFactorConfirm($code: String!, $secret: String) {
  twoFactorConfirm(code: $code, secret: $secret) {
    recoveryCodes
    adminToken
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useTwoFactorConfirmMutation() {
  return Urql.useMutation<TwoFactorConfirmMutation, TwoFactorConfirmMutationVariables>(TwoFactorConfirmDocument);
};
export const TwoFactorTurnOffDocument = /*#__PURE__*/ gql`
    mutation TwoFactorTurnOff {
  twoFactorTurnOff {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useTwoFactorTurnOffMutation() {
  return Urql.useMutation<TwoFactorTurnOffMutation, TwoFactorTurnOffMutationVariables>(TwoFactorTurnOffDocument);
};
export const RecoveryCodesRenewDocument = /*#__PURE__*/ gql`
    mutation RecoveryCodesRenew {
  recoveryCodesRenew {
    recoveryCodes
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecoveryCodesRenewMutation() {
  return Urql.useMutation<RecoveryCodesRenewMutation, RecoveryCodesRenewMutationVariables>(RecoveryCodesRenewDocument);
};
export const PasskeyAddBeginDocument = /*#__PURE__*/ gql`
    mutation PasskeyAddBegin($currentPassword: String) {
  passkeyAddBegin(currentPassword: $currentPassword) {
    options
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasskeyAddBeginMutation() {
  return Urql.useMutation<PasskeyAddBeginMutation, PasskeyAddBeginMutationVariables>(PasskeyAddBeginDocument);
};
export const PasskeyAddDocument = /*#__PURE__*/ gql`
    mutation PasskeyAdd($response: JSONObject!) {
  passkeyAdd(response: $response) {
    recoveryCodes
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasskeyAddMutation() {
  return Urql.useMutation<PasskeyAddMutation, PasskeyAddMutationVariables>(PasskeyAddDocument);
};
export const PasskeyRenameDocument = /*#__PURE__*/ gql`
    mutation PasskeyRename($id: ID!, $name: String!) {
  passkeyRename(id: $id, name: $name) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasskeyRenameMutation() {
  return Urql.useMutation<PasskeyRenameMutation, PasskeyRenameMutationVariables>(PasskeyRenameDocument);
};
export const PasskeyRemoveDocument = /*#__PURE__*/ gql`
    mutation PasskeyRemove($id: ID!) {
  passkeyRemove(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasskeyRemoveMutation() {
  return Urql.useMutation<PasskeyRemoveMutation, PasskeyRemoveMutationVariables>(PasskeyRemoveDocument);
};