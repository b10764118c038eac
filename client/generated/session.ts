import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Whether the church knows who holds an account. */
export type ApprovalStatus =
  /** Like one that waits, but only the office can make it known. */
  | 'declined'
  /** It may read and address the congregation. */
  | 'known'
  /** It has what is its own, and reads of others only what guests do. */
  | 'waiting';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { id: string, name: string, fullName: string | null, initials: string, email: string | null, phone: string | null, language: Language, isStaff: boolean, staffScopes: Array<string>, approvalStatus: ApprovalStatus, isShared: boolean, hasCompletedTour: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } };

export type SessionRefreshMutationVariables = Exact<{ [key: string]: never; }>;


export type SessionRefreshMutation = { sessionRefresh: { accessToken: string | null, requiresTwoFactor: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type SessionEndMutationVariables = Exact<{ [key: string]: never; }>;


export type SessionEndMutation = { sessionEnd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type LanguageSaveMutationVariables = Exact<{
  language: Language;
}>;


export type LanguageSaveMutation = { profileUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const ViewerDocument = /*#__PURE__*/ gql`
    query Viewer {
  viewer {
    id
    name
    fullName
    initials
    email
    phone
    language
    isStaff
    staffScopes
    approvalStatus
    isShared
    hasCompletedTour
    photo {
      ...Picture
    }
  }
}
    ${PictureFragmentDoc}`;

export function useViewerQuery(options?: Omit<Urql.UseQueryArgs<ViewerQueryVariables>, 'query'>) {
  return Urql.useQuery<ViewerQuery, ViewerQueryVariables>({ query: ViewerDocument, ...options });
};
export const SessionRefreshDocument = /*#__PURE__*/ gql`
    mutation SessionRefresh {
  sessionRefresh {
    accessToken
    requiresTwoFactor
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSessionRefreshMutation() {
  return Urql.useMutation<SessionRefreshMutation, SessionRefreshMutationVariables>(SessionRefreshDocument);
};
export const SessionEndDocument = /*#__PURE__*/ gql`
    mutation SessionEnd {
  sessionEnd {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useSessionEndMutation() {
  return Urql.useMutation<SessionEndMutation, SessionEndMutationVariables>(SessionEndDocument);
};
export const LanguageSaveDocument = /*#__PURE__*/ gql`
    mutation LanguageSave($language: Language!) {
  profileUpdate(input: {language: $language}) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useLanguageSaveMutation() {
  return Urql.useMutation<LanguageSaveMutation, LanguageSaveMutationVariables>(LanguageSaveDocument);
};