import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** A new password. */
export type PasswordChangeInput = {
  /** Needed when `viewer.mustGivePassword` is true. */
  currentPassword?: string | null | undefined;
  /** At least 6 characters for members. Staff need 12, and not a common password. */
  password: string;
  /** If given, it must equal the password. */
  passwordConfirmation?: string | null | undefined;
};

export type PasswordRulesQueryVariables = Exact<{ [key: string]: never; }>;


export type PasswordRulesQuery = { viewer: { id: string, email: string | null, phone: string | null, mustGivePassword: boolean, minimumPasswordLength: number } };

export type DevicesQueryVariables = Exact<{ [key: string]: never; }>;


export type DevicesQuery = { viewer: { id: string, devices: Array<{ id: string, name: string | null, lastActiveAt: string, isCurrent: boolean }> } };

export type RedeemedFragment = { accessToken: string | null, requiresTwoFactor: boolean | null, needsPassword: boolean | null, choices: Array<{ id: string, name: string | null, hint: string | null, isNew: boolean, needsSecondCode: boolean }> | null, secondCode: { requestId: string, sentTo: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> };

export type CodeSignInMutationVariables = Exact<{
  requestId: string;
  code: string;
  choiceId?: string | number | null | undefined;
  newName?: string | null | undefined;
}>;


export type CodeSignInMutation = { codeSignIn: { accessToken: string | null, requiresTwoFactor: boolean | null, needsPassword: boolean | null, choices: Array<{ id: string, name: string | null, hint: string | null, isNew: boolean, needsSecondCode: boolean }> | null, secondCode: { requestId: string, sentTo: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LinkSignInMutationVariables = Exact<{
  token: string;
  requestId?: string | null | undefined;
  choiceId?: string | number | null | undefined;
  newName?: string | null | undefined;
}>;


export type LinkSignInMutation = { linkSignIn: { accessToken: string | null, requiresTwoFactor: boolean | null, needsPassword: boolean | null, choices: Array<{ id: string, name: string | null, hint: string | null, isNew: boolean, needsSecondCode: boolean }> | null, secondCode: { requestId: string, sentTo: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type NameSaveMutationVariables = Exact<{
  fullName: string;
}>;


export type NameSaveMutation = { profileUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasswordChangeMutationVariables = Exact<{
  input: PasswordChangeInput;
}>;


export type PasswordChangeMutation = { passwordChange: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DeviceSignOutMutationVariables = Exact<{
  id: string | number;
}>;


export type DeviceSignOutMutation = { deviceSignOut: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OtherDevicesSignOutMutationVariables = Exact<{ [key: string]: never; }>;


export type OtherDevicesSignOutMutation = { otherDevicesSignOut: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasskeyOriginQueryVariables = Exact<{ [key: string]: never; }>;


export type PasskeyOriginQuery = { passkeyOrigin: string | null };

export type PasskeyChallengeCreateMutationVariables = Exact<{ [key: string]: never; }>;


export type PasskeyChallengeCreateMutation = { passkeyChallengeCreate: { options: Record<string, unknown> | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PasskeySignInMutationVariables = Exact<{
  response: Record<string, unknown>;
}>;


export type PasskeySignInMutation = { passkeySignIn: { accessToken: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const RedeemedFragmentDoc = /*#__PURE__*/ gql`
    fragment Redeemed on SignInPayload {
  accessToken
  requiresTwoFactor
  needsPassword
  choices {
    id
    name
    hint
    isNew
    needsSecondCode
  }
  secondCode {
    requestId
    sentTo
  }
  userErrors {
    ...Problem
  }
}
    ${ProblemFragmentDoc}`;
export const PasswordRulesDocument = /*#__PURE__*/ gql`
    query PasswordRules {
  viewer {
    id
    email
    phone
    mustGivePassword
    minimumPasswordLength
  }
}
    `;

export function usePasswordRulesQuery(options?: Omit<Urql.UseQueryArgs<PasswordRulesQueryVariables>, 'query'>) {
  return Urql.useQuery<PasswordRulesQuery, PasswordRulesQueryVariables>({ query: PasswordRulesDocument, ...options });
};
export const DevicesDocument = /*#__PURE__*/ gql`
    query Devices {
  viewer {
    id
    devices {
      id
      name
      lastActiveAt
      isCurrent
    }
  }
}
    `;

export function useDevicesQuery(options?: Omit<Urql.UseQueryArgs<DevicesQueryVariables>, 'query'>) {
  return Urql.useQuery<DevicesQuery, DevicesQueryVariables>({ query: DevicesDocument, ...options });
};
export const CodeSignInDocument = /*#__PURE__*/ gql`
    mutation CodeSignIn($requestId: String!, $code: String!, $choiceId: ID, $newName: String) {
  codeSignIn(
    requestId: $requestId
    code: $code
    asksWho: true
    choiceId: $choiceId
    newName: $newName
  ) {
    ...Redeemed
  }
}
    ${RedeemedFragmentDoc}`;

export function useCodeSignInMutation() {
  return Urql.useMutation<CodeSignInMutation, CodeSignInMutationVariables>(CodeSignInDocument);
};
export const LinkSignInDocument = /*#__PURE__*/ gql`
    mutation LinkSignIn($token: String!, $requestId: String, $choiceId: ID, $newName: String) {
  linkSignIn(
    token: $token
    requestId: $requestId
    asksWho: true
    choiceId: $choiceId
    newName: $newName
  ) {
    ...Redeemed
  }
}
    ${RedeemedFragmentDoc}`;

export function useLinkSignInMutation() {
  return Urql.useMutation<LinkSignInMutation, LinkSignInMutationVariables>(LinkSignInDocument);
};
export const NameSaveDocument = /*#__PURE__*/ gql`
    mutation NameSave($fullName: String!) {
  profileUpdate(input: {fullName: $fullName}) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useNameSaveMutation() {
  return Urql.useMutation<NameSaveMutation, NameSaveMutationVariables>(NameSaveDocument);
};
export const PasswordChangeDocument = /*#__PURE__*/ gql`
    mutation PasswordChange($input: PasswordChangeInput!) {
  passwordChange(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasswordChangeMutation() {
  return Urql.useMutation<PasswordChangeMutation, PasswordChangeMutationVariables>(PasswordChangeDocument);
};
export const DeviceSignOutDocument = /*#__PURE__*/ gql`
    mutation DeviceSignOut($id: ID!) {
  deviceSignOut(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDeviceSignOutMutation() {
  return Urql.useMutation<DeviceSignOutMutation, DeviceSignOutMutationVariables>(DeviceSignOutDocument);
};
export const OtherDevicesSignOutDocument = /*#__PURE__*/ gql`
    mutation OtherDevicesSignOut {
  otherDevicesSignOut {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOtherDevicesSignOutMutation() {
  return Urql.useMutation<OtherDevicesSignOutMutation, OtherDevicesSignOutMutationVariables>(OtherDevicesSignOutDocument);
};
export const PasskeyOriginDocument = /*#__PURE__*/ gql`
    query PasskeyOrigin {
  passkeyOrigin
}
    `;

export function usePasskeyOriginQuery(options?: Omit<Urql.UseQueryArgs<PasskeyOriginQueryVariables>, 'query'>) {
  return Urql.useQuery<PasskeyOriginQuery, PasskeyOriginQueryVariables>({ query: PasskeyOriginDocument, ...options });
};
export const PasskeyChallengeCreateDocument = /*#__PURE__*/ gql`
    mutation PasskeyChallengeCreate {
  passkeyChallengeCreate {
    options
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasskeyChallengeCreateMutation() {
  return Urql.useMutation<PasskeyChallengeCreateMutation, PasskeyChallengeCreateMutationVariables>(PasskeyChallengeCreateDocument);
};
export const PasskeySignInDocument = /*#__PURE__*/ gql`
    mutation PasskeySignIn($response: JSONObject!) {
  passkeySignIn(response: $response) {
    accessToken
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePasskeySignInMutation() {
  return Urql.useMutation<PasskeySignInMutation, PasskeySignInMutationVariables>(PasskeySignInDocument);
};