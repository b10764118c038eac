import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Email, or a text message to a phone. */
export type Channel =
  | 'email'
  | 'text';

/** Changes to the church's details. Omitted means unchanged; null clears. */
export type ChurchInput = {
  /** City. */
  city?: string | null | undefined;
  /** The office's email address. */
  email?: string | null | undefined;
  /** The Facebook page. */
  facebookUrl?: string | null | undefined;
  /** An address, place name or coordinates for maps to look for. */
  mapPlace?: string | null | undefined;
  /** The church's name. */
  name?: string | null | undefined;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** ZIP code. */
  postalCode?: string | null | undefined;
  /** State. */
  region?: string | null | undefined;
  /** The whole week; a service left out is removed. */
  serviceTimes?: Array<ServiceTimeInput> | null | undefined;
  /** Number and street. */
  street?: string | null | undefined;
  /** An IANA name such as `America/Los_Angeles`. */
  timeZone?: string | null | undefined;
  /** The YouTube channel. */
  youtubeUrl?: string | null | undefined;
};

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

/** One weekly service. */
export type ServiceTimeInput = {
  /** The service to change; omitted for a new one. */
  id?: string | number | null | undefined;
  /** True for exactly one service. */
  isMain?: boolean;
  /** What it is called. */
  name: TranslationInput;
  /** Such as `11:00` or `7 PM`. */
  time: string;
  /** 0 for Sunday to 6 for Saturday. */
  weekday: number;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type ChurchSettingsFragment = { version: number, name: string, street: string, city: string, region: string, postalCode: string, mapPlace: string | null, phone: string, email: string | null, timeZone: string, facebookUrl: string | null, youtubeUrl: string | null, placeholders: Array<string>, logo: { url: string } | null, serviceTimes: Array<{ id: string, weekday: number, time: string, isMain: boolean, names: { en: string, es: string } }> };

export type ChurchSettingsQueryVariables = Exact<{ [key: string]: never; }>;


export type ChurchSettingsQuery = { church: { version: number, name: string, street: string, city: string, region: string, postalCode: string, mapPlace: string | null, phone: string, email: string | null, timeZone: string, facebookUrl: string | null, youtubeUrl: string | null, placeholders: Array<string>, logo: { url: string } | null, serviceTimes: Array<{ id: string, weekday: number, time: string, isMain: boolean, names: { en: string, es: string } }> } };

export type ChurchUpdateMutationVariables = Exact<{
  input: ChurchInput;
  version?: number | null | undefined;
}>;


export type ChurchUpdateMutation = { churchUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChurchLogoUploadMutationVariables = Exact<{
  file: File;
}>;


export type ChurchLogoUploadMutation = { churchLogoUpload: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChurchLogoRemoveMutationVariables = Exact<{ [key: string]: never; }>;


export type ChurchLogoRemoveMutation = { churchLogoRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type TestMessageSendMutationVariables = Exact<{
  channel: Channel;
  to: string;
}>;


export type TestMessageSendMutation = { testMessageSend: { messageId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type TestMessageQueryVariables = Exact<{
  id: string | number;
}>;


export type TestMessageQuery = { testMessage: { status: DeliveryStatus, label: string, explanation: string | null } | null };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ChurchSettingsFragmentDoc = /*#__PURE__*/ gql`
    fragment ChurchSettings on Church {
  version
  name
  street
  city
  region
  postalCode
  mapPlace
  phone
  email
  timeZone
  facebookUrl
  youtubeUrl
  placeholders
  logo {
    url
  }
  serviceTimes {
    id
    names {
      en
      es
    }
    weekday
    time
    isMain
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
export const ChurchSettingsDocument = /*#__PURE__*/ gql`
    query ChurchSettings {
  church {
    ...ChurchSettings
  }
}
    ${ChurchSettingsFragmentDoc}`;

export function useChurchSettingsQuery(options?: Omit<Urql.UseQueryArgs<ChurchSettingsQueryVariables>, 'query'>) {
  return Urql.useQuery<ChurchSettingsQuery, ChurchSettingsQueryVariables>({ query: ChurchSettingsDocument, ...options });
};
export const ChurchUpdateDocument = /*#__PURE__*/ gql`
    mutation ChurchUpdate($input: ChurchInput!, $version: Int) {
  churchUpdate(input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChurchUpdateMutation() {
  return Urql.useMutation<ChurchUpdateMutation, ChurchUpdateMutationVariables>(ChurchUpdateDocument);
};
export const ChurchLogoUploadDocument = /*#__PURE__*/ gql`
    mutation ChurchLogoUpload($file: Upload!) {
  churchLogoUpload(file: $file) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChurchLogoUploadMutation() {
  return Urql.useMutation<ChurchLogoUploadMutation, ChurchLogoUploadMutationVariables>(ChurchLogoUploadDocument);
};
export const ChurchLogoRemoveDocument = /*#__PURE__*/ gql`
    mutation ChurchLogoRemove {
  churchLogoRemove {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChurchLogoRemoveMutation() {
  return Urql.useMutation<ChurchLogoRemoveMutation, ChurchLogoRemoveMutationVariables>(ChurchLogoRemoveDocument);
};
export const TestMessageSendDocument = /*#__PURE__*/ gql`
    mutation TestMessageSend($channel: Channel!, $to: String!) {
  testMessageSend(channel: $channel, to: $to) {
    messageId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useTestMessageSendMutation() {
  return Urql.useMutation<TestMessageSendMutation, TestMessageSendMutationVariables>(TestMessageSendDocument);
};
export const TestMessageDocument = /*#__PURE__*/ gql`
    query TestMessage($id: ID!) {
  testMessage(id: $id) {
    status
    label
    explanation
  }
}
    `;

export function useTestMessageQuery(options: Omit<Urql.UseQueryArgs<TestMessageQueryVariables>, 'query'>) {
  return Urql.useQuery<TestMessageQuery, TestMessageQueryVariables>({ query: TestMessageDocument, ...options });
};