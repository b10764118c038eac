import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** How a member wants church news. An omitted choice stays as it is. */
export type MessagePreferencesInput = {
  /** By email. */
  wantsEmail?: boolean | null | undefined;
  /** By text. Switching it on sends a confirmation. */
  wantsTexts?: boolean | null | undefined;
};

export type MessagePreferencesQueryVariables = Exact<{ [key: string]: never; }>;


export type MessagePreferencesQuery = { viewer: { id: string, messagePreferences: { email: string | null, phone: string | null, wantsEmail: boolean, wantsTexts: boolean, hasTextedStop: boolean } | null } };

export type MessagePreferencesUpdateMutationVariables = Exact<{
  input: MessagePreferencesInput;
}>;


export type MessagePreferencesUpdateMutation = { messagePreferencesUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const MessagePreferencesDocument = /*#__PURE__*/ gql`
    query MessagePreferences {
  viewer {
    id
    messagePreferences {
      email
      phone
      wantsEmail
      wantsTexts
      hasTextedStop
    }
  }
}
    `;

export function useMessagePreferencesQuery(options?: Omit<Urql.UseQueryArgs<MessagePreferencesQueryVariables>, 'query'>) {
  return Urql.useQuery<MessagePreferencesQuery, MessagePreferencesQueryVariables>({ query: MessagePreferencesDocument, ...options });
};
export const MessagePreferencesUpdateDocument = /*#__PURE__*/ gql`
    mutation MessagePreferencesUpdate($input: MessagePreferencesInput!) {
  messagePreferencesUpdate(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useMessagePreferencesUpdateMutation() {
  return Urql.useMutation<MessagePreferencesUpdateMutation, MessagePreferencesUpdateMutationVariables>(MessagePreferencesUpdateDocument);
};