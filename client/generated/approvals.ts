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

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ApprovalRowFragment = { id: string, fullName: string | null, email: string | null, phone: string | null, createdAt: string, hasNamesake: boolean, isTranslator: boolean, groupNames: Array<string>, profile: { initials: string, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null }, person: { id: string, name: string, accounts: Array<{ id: string, heldScopes: Array<string> }> } | null };

export type AccountApprovalsQueryVariables = Exact<{
  status: ApprovalStatus;
  first: number;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AccountApprovalsQuery = { accountApprovals: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null, createdAt: string, hasNamesake: boolean, isTranslator: boolean, groupNames: Array<string>, profile: { initials: string, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null }, person: { id: string, name: string, accounts: Array<{ id: string, heldScopes: Array<string> }> } | null }> } };

export type WelcomeCodeQueryVariables = Exact<{ [key: string]: never; }>;


export type WelcomeCodeQuery = { welcomeCode: { code: string, url: string, qrCode: string } };

export type AccountApproveMutationVariables = Exact<{
  id: string | number;
}>;


export type AccountApproveMutation = { accountApprove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AccountDeclineMutationVariables = Exact<{
  id: string | number;
}>;


export type AccountDeclineMutation = { accountDecline: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type WelcomeCodeReplaceMutationVariables = Exact<{ [key: string]: never; }>;


export type WelcomeCodeReplaceMutation = { welcomeCodeReplace: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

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
export const ApprovalRowFragmentDoc = /*#__PURE__*/ gql`
    fragment ApprovalRow on AccountApproval {
  id
  fullName
  email
  phone
  createdAt
  hasNamesake
  isTranslator
  groupNames
  profile {
    initials
    photo {
      ...Picture
    }
  }
  person {
    id
    name
    accounts {
      id
      heldScopes
    }
  }
}
    ${PictureFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const AccountApprovalsDocument = /*#__PURE__*/ gql`
    query AccountApprovals($status: ApprovalStatus!, $first: Int!, $search: String, $after: String, $before: String) {
  accountApprovals(
    status: $status
    first: $first
    search: $search
    after: $after
    before: $before
  ) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      ...ApprovalRow
    }
  }
}
    ${EdgesFragmentDoc}
${ApprovalRowFragmentDoc}`;

export function useAccountApprovalsQuery(options: Omit<Urql.UseQueryArgs<AccountApprovalsQueryVariables>, 'query'>) {
  return Urql.useQuery<AccountApprovalsQuery, AccountApprovalsQueryVariables>({ query: AccountApprovalsDocument, ...options });
};
export const WelcomeCodeDocument = /*#__PURE__*/ gql`
    query WelcomeCode {
  welcomeCode {
    code
    url
    qrCode
  }
}
    `;

export function useWelcomeCodeQuery(options?: Omit<Urql.UseQueryArgs<WelcomeCodeQueryVariables>, 'query'>) {
  return Urql.useQuery<WelcomeCodeQuery, WelcomeCodeQueryVariables>({ query: WelcomeCodeDocument, ...options });
};
export const AccountApproveDocument = /*#__PURE__*/ gql`
    mutation AccountApprove($id: ID!) {
  accountApprove(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAccountApproveMutation() {
  return Urql.useMutation<AccountApproveMutation, AccountApproveMutationVariables>(AccountApproveDocument);
};
export const AccountDeclineDocument = /*#__PURE__*/ gql`
    mutation AccountDecline($id: ID!) {
  accountDecline(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAccountDeclineMutation() {
  return Urql.useMutation<AccountDeclineMutation, AccountDeclineMutationVariables>(AccountDeclineDocument);
};
export const WelcomeCodeReplaceDocument = /*#__PURE__*/ gql`
    mutation WelcomeCodeReplace {
  welcomeCodeReplace {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useWelcomeCodeReplaceMutation() {
  return Urql.useMutation<WelcomeCodeReplaceMutation, WelcomeCodeReplaceMutationVariables>(WelcomeCodeReplaceDocument);
};