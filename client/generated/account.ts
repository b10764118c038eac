import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** The email address or phone number to sign in with from now on. */
export type AddressChangeInput = {
  /** Needed when `viewer.mustGivePassword` is true. */
  currentPassword?: string | null | undefined;
  /** In any case. */
  email?: string | null | undefined;
  /** In any usual spelling; without a country code it is +1. */
  phone?: string | null | undefined;
};

/** An email address or a phone number. With both, the email counts. */
export type AddressInput = {
  /** In any case. */
  email?: string | null | undefined;
  /** In any usual spelling; without a country code it is +1. */
  phone?: string | null | undefined;
};

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** Changes to one's own profile. Omitted means unchanged; null clears. */
export type ProfileInput = {
  /** The name one goes by. */
  displayName?: string | null | undefined;
  /** Given and family names. */
  fullName?: string | null | undefined;
  /** The language of emails and texts. */
  language?: Language | null | undefined;
  /** Stored in lower case without spaces. */
  username?: string | null | undefined;
};

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type ProfileQueryVariables = Exact<{ [key: string]: never; }>;


export type ProfileQuery = { viewer: { id: string, fullName: string | null, displayName: string | null, username: string | null, language: Language, email: string | null, phone: string | null, unverifiedPhone: string | null, sharedAddresses: Array<string>, initials: string, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } };

export type ProfileUpdateMutationVariables = Exact<{
  input: ProfileInput;
}>;


export type ProfileUpdateMutation = { profileUpdate: { viewer: { id: string, username: string | null } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProfilePhotoSetMutationVariables = Exact<{
  file?: File | null | undefined;
}>;


export type ProfilePhotoSetMutation = { profilePhotoSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AddressChangeRequestMutationVariables = Exact<{
  input: AddressChangeInput;
}>;


export type AddressChangeRequestMutation = { addressChangeRequest: { requestId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AddressChangeConfirmMutationVariables = Exact<{
  requestId: string;
  code: string;
}>;


export type AddressChangeConfirmMutation = { addressChangeConfirm: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AddressClaimMutationVariables = Exact<{
  input: AddressInput;
}>;


export type AddressClaimMutation = { addressClaim: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const PictureFragmentDoc = /*#__PURE__*/ gql`
    fragment Picture on Image {
  url
  srcSet
  width
  height
  color
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const ProfileDocument = /*#__PURE__*/ gql`
    query Profile {
  viewer {
    id
    fullName
    displayName
    username
    language
    email
    phone
    unverifiedPhone
    sharedAddresses
    initials
    photo {
      ...Picture
    }
  }
}
    ${PictureFragmentDoc}`;

export function useProfileQuery(options?: Omit<Urql.UseQueryArgs<ProfileQueryVariables>, 'query'>) {
  return Urql.useQuery<ProfileQuery, ProfileQueryVariables>({ query: ProfileDocument, ...options });
};
export const ProfileUpdateDocument = /*#__PURE__*/ gql`
    mutation ProfileUpdate($input: ProfileInput!) {
  profileUpdate(input: $input) {
    viewer {
      id
      username
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useProfileUpdateMutation() {
  return Urql.useMutation<ProfileUpdateMutation, ProfileUpdateMutationVariables>(ProfileUpdateDocument);
};
export const ProfilePhotoSetDocument = /*#__PURE__*/ gql`
    mutation ProfilePhotoSet($file: Upload) {
  profilePhotoSet(file: $file) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useProfilePhotoSetMutation() {
  return Urql.useMutation<ProfilePhotoSetMutation, ProfilePhotoSetMutationVariables>(ProfilePhotoSetDocument);
};
export const AddressChangeRequestDocument = /*#__PURE__*/ gql`
    mutation AddressChangeRequest($input: AddressChangeInput!) {
  addressChangeRequest(input: $input) {
    requestId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAddressChangeRequestMutation() {
  return Urql.useMutation<AddressChangeRequestMutation, AddressChangeRequestMutationVariables>(AddressChangeRequestDocument);
};
export const AddressChangeConfirmDocument = /*#__PURE__*/ gql`
    mutation AddressChangeConfirm($requestId: String!, $code: String!) {
  addressChangeConfirm(requestId: $requestId, code: $code) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAddressChangeConfirmMutation() {
  return Urql.useMutation<AddressChangeConfirmMutation, AddressChangeConfirmMutationVariables>(AddressChangeConfirmDocument);
};
export const AddressClaimDocument = /*#__PURE__*/ gql`
    mutation AddressClaim($input: AddressInput!) {
  addressClaim(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAddressClaimMutation() {
  return Urql.useMutation<AddressClaimMutation, AddressClaimMutationVariables>(AddressClaimDocument);
};