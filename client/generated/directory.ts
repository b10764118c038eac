import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Something that a member may share besides their name. */
export type DirectoryDetail =
  | 'address'
  | 'birthday'
  | 'email'
  | 'phone'
  | 'photo';

/** All that a member shares in the directory. It replaces their earlier choices. */
export type DirectoryListingInput = {
  /** Up to 200 characters about themselves. */
  about?: string | null | undefined;
  /** What to show besides their name. */
  shares: Array<DirectoryDetail>;
};

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ListedFragment = { id: string, name: string, initials: string, isStaff: boolean, about: string | null, email: string | null, phone: string | null, address: string | null, birthday: string | null, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null };

export type DirectoryQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type DirectoryQuery = { directory: { pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, name: string, initials: string, isStaff: boolean, about: string | null, email: string | null, phone: string | null, address: string | null, birthday: string | null, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null }> } };

export type OwnListingQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnListingQuery = { viewer: { id: string, directoryListing: { isListed: boolean, shares: Array<DirectoryDetail>, changedDetails: Array<DirectoryDetail>, about: string | null, available: { id: string, name: string, initials: string, isStaff: boolean, about: string | null, email: string | null, phone: string | null, address: string | null, birthday: string | null, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null } } } };

export type DirectoryListingSaveMutationVariables = Exact<{
  input: DirectoryListingInput;
}>;


export type DirectoryListingSaveMutation = { directoryListingSave: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type DirectoryListingRemoveMutationVariables = Exact<{ [key: string]: never; }>;


export type DirectoryListingRemoveMutation = { directoryListingRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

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
export const ListedFragmentDoc = /*#__PURE__*/ gql`
    fragment Listed on DirectoryEntry {
  id
  name
  initials
  isStaff
  about
  email
  phone
  address
  birthday
  photo {
    ...Picture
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
export const DirectoryDocument = /*#__PURE__*/ gql`
    query Directory($search: String, $after: String, $before: String) {
  directory(first: 30, search: $search, after: $after, before: $before) {
    pageInfo {
      ...Edges
    }
    nodes {
      ...Listed
    }
  }
}
    ${EdgesFragmentDoc}
${ListedFragmentDoc}`;

export function useDirectoryQuery(options?: Omit<Urql.UseQueryArgs<DirectoryQueryVariables>, 'query'>) {
  return Urql.useQuery<DirectoryQuery, DirectoryQueryVariables>({ query: DirectoryDocument, ...options });
};
export const OwnListingDocument = /*#__PURE__*/ gql`
    query OwnListing {
  viewer {
    id
    directoryListing {
      isListed
      shares
      changedDetails
      about
      available {
        ...Listed
      }
    }
  }
}
    ${ListedFragmentDoc}`;

export function useOwnListingQuery(options?: Omit<Urql.UseQueryArgs<OwnListingQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnListingQuery, OwnListingQueryVariables>({ query: OwnListingDocument, ...options });
};
export const DirectoryListingSaveDocument = /*#__PURE__*/ gql`
    mutation DirectoryListingSave($input: DirectoryListingInput!) {
  directoryListingSave(input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDirectoryListingSaveMutation() {
  return Urql.useMutation<DirectoryListingSaveMutation, DirectoryListingSaveMutationVariables>(DirectoryListingSaveDocument);
};
export const DirectoryListingRemoveDocument = /*#__PURE__*/ gql`
    mutation DirectoryListingRemove {
  directoryListingRemove {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDirectoryListingRemoveMutation() {
  return Urql.useMutation<DirectoryListingRemoveMutation, DirectoryListingRemoveMutationVariables>(DirectoryListingRemoveDocument);
};