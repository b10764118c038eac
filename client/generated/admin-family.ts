import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What the author of a change is to the person. */
export type DetailChangeRole =
  | 'parent'
  | 'relative'
  | 'self';

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

/** Whom to invite as a trusted relative. */
export type RelativeInput = {
  /** The email or mobile number that they sign in with, or will. */
  address: string;
  /** What the person calls them. */
  name: string;
};

export type DetailChangesQueryVariables = Exact<{
  isSeen: boolean;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DetailChangesQuery = { detailChanges: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, createdAt: string, role: DetailChangeRole, author: string, isNewRecord: boolean, housemates: Array<string>, person: { id: string, name: string }, differences: Array<{ label: string, before: string | null, after: string | null }> }> } };

export type ChildClaimsQueryVariables = Exact<{ [key: string]: never; }>;


export type ChildClaimsQuery = { childClaims: { nodes: Array<{ id: string, parent: { id: string, name: string }, details: Array<{ label: string, after: string | null }>, lookalikes: Array<{ id: string, name: string, birthDate: string | null, isChild: boolean, household: { id: string, name: string } | null }> }> } };

export type AdminRelativesQueryVariables = Exact<{
  personId: string | number;
}>;


export type AdminRelativesQuery = { adminRelatives: Array<{ id: string, name: string, address: string, hasAccepted: boolean, namedByStaff: string | null }>, person: { id: string, isChild: boolean, isOrganization: boolean, status: PersonStatus } | null };

export type DetailChangesMarkSeenMutationVariables = Exact<{
  ids: Array<string | number> | string | number;
}>;


export type DetailChangesMarkSeenMutation = { detailChangesMarkSeen: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChildClaimAcceptMutationVariables = Exact<{
  id: string | number;
  sameAsId?: string | number | null | undefined;
}>;


export type ChildClaimAcceptMutation = { childClaimAccept: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChildClaimDismissMutationVariables = Exact<{
  id: string | number;
}>;


export type ChildClaimDismissMutation = { childClaimDismiss: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminRelativeInviteMutationVariables = Exact<{
  personId: string | number;
  input: RelativeInput;
  isPresent: boolean;
}>;


export type AdminRelativeInviteMutation = { adminRelativeInvite: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AdminRelativeEndMutationVariables = Exact<{
  id: string | number;
}>;


export type AdminRelativeEndMutation = { adminRelativeEnd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const DetailChangesDocument = /*#__PURE__*/ gql`
    query DetailChanges($isSeen: Boolean!, $after: String, $before: String) {
  detailChanges(isSeen: $isSeen, after: $after, before: $before) {
    totalCount
    pageInfo {
      hasNextPage
      hasPreviousPage
      startCursor
      endCursor
    }
    nodes {
      id
      createdAt
      role
      author
      isNewRecord
      housemates
      person {
        id
        name
      }
      differences {
        label
        before
        after
      }
    }
  }
}
    `;

export function useDetailChangesQuery(options: Omit<Urql.UseQueryArgs<DetailChangesQueryVariables>, 'query'>) {
  return Urql.useQuery<DetailChangesQuery, DetailChangesQueryVariables>({ query: DetailChangesDocument, ...options });
};
export const ChildClaimsDocument = /*#__PURE__*/ gql`
    query ChildClaims {
  childClaims(first: 5) {
    nodes {
      id
      parent {
        id
        name
      }
      details {
        label
        after
      }
      lookalikes {
        id
        name
        birthDate
        isChild
        household {
          id
          name
        }
      }
    }
  }
}
    `;

export function useChildClaimsQuery(options?: Omit<Urql.UseQueryArgs<ChildClaimsQueryVariables>, 'query'>) {
  return Urql.useQuery<ChildClaimsQuery, ChildClaimsQueryVariables>({ query: ChildClaimsDocument, ...options });
};
export const AdminRelativesDocument = /*#__PURE__*/ gql`
    query AdminRelatives($personId: ID!) {
  adminRelatives(personId: $personId) {
    id
    name
    address
    hasAccepted
    namedByStaff
  }
  person(id: $personId) {
    id
    isChild
    isOrganization
    status
  }
}
    `;

export function useAdminRelativesQuery(options: Omit<Urql.UseQueryArgs<AdminRelativesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminRelativesQuery, AdminRelativesQueryVariables>({ query: AdminRelativesDocument, ...options });
};
export const DetailChangesMarkSeenDocument = /*#__PURE__*/ gql`
    mutation DetailChangesMarkSeen($ids: [ID!]!) {
  detailChangesMarkSeen(ids: $ids) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDetailChangesMarkSeenMutation() {
  return Urql.useMutation<DetailChangesMarkSeenMutation, DetailChangesMarkSeenMutationVariables>(DetailChangesMarkSeenDocument);
};
export const ChildClaimAcceptDocument = /*#__PURE__*/ gql`
    mutation ChildClaimAccept($id: ID!, $sameAsId: ID) {
  childClaimAccept(id: $id, sameAsId: $sameAsId) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChildClaimAcceptMutation() {
  return Urql.useMutation<ChildClaimAcceptMutation, ChildClaimAcceptMutationVariables>(ChildClaimAcceptDocument);
};
export const ChildClaimDismissDocument = /*#__PURE__*/ gql`
    mutation ChildClaimDismiss($id: ID!) {
  childClaimDismiss(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChildClaimDismissMutation() {
  return Urql.useMutation<ChildClaimDismissMutation, ChildClaimDismissMutationVariables>(ChildClaimDismissDocument);
};
export const AdminRelativeInviteDocument = /*#__PURE__*/ gql`
    mutation AdminRelativeInvite($personId: ID!, $input: RelativeInput!, $isPresent: Boolean!) {
  adminRelativeInvite(personId: $personId, input: $input, isPresent: $isPresent) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminRelativeInviteMutation() {
  return Urql.useMutation<AdminRelativeInviteMutation, AdminRelativeInviteMutationVariables>(AdminRelativeInviteDocument);
};
export const AdminRelativeEndDocument = /*#__PURE__*/ gql`
    mutation AdminRelativeEnd($id: ID!) {
  adminRelativeEnd(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAdminRelativeEndMutation() {
  return Urql.useMutation<AdminRelativeEndMutation, AdminRelativeEndMutationVariables>(AdminRelativeEndDocument);
};