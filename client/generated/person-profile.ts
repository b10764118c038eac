/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Email, or a text message to a phone. */
export type Channel =
  | 'email'
  | 'text';

/** Where a yes or no came from. */
export type ConsentSource =
  | 'form'
  | 'import'
  | 'keyword'
  | 'merge'
  | 'newNumber'
  | 'office'
  | 'settings'
  | 'unsubscribe';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type SignInFragment = { id: string, fullName: string | null, email: string | null, phone: string | null };

export type HomeFragment = { id: string, version: number, name: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string, isChild: boolean, status: PersonStatus }> };

export type NoteFragment = { id: string, version: number, createdAt: string, body: string, isPastoral: boolean, authorName: string };

export type ProfileFragment = { id: string, version: number, name: string, firstName: string, lastName: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, language: Language, birthDate: string | null, isChild: boolean, tags: Array<string>, wantsEmail: boolean, wantsTexts: boolean, hasUnverifiedAddress: boolean, household: { id: string, version: number, name: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string, isChild: boolean, status: PersonStatus }> } | null, accounts: Array<{ heldScopes: Array<string>, id: string, fullName: string | null, email: string | null, phone: string | null }>, consents: Array<{ id: string, createdAt: string, channel: Channel, address: string | null, isGranted: boolean, source: ConsentSource }>, timeline: Array<{ id: string, at: string, title: string, detail: string | null, adminPath: string | null }>, likelyDuplicates: Array<{ id: string, name: string, email: string | null, phone: string | null, status: PersonStatus, birthDate: string | null }> };

export type PersonProfileQueryVariables = Exact<{
  id: string | number;
}>;


export type PersonProfileQuery = { person: { id: string, version: number, name: string, firstName: string, lastName: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, language: Language, birthDate: string | null, isChild: boolean, tags: Array<string>, wantsEmail: boolean, wantsTexts: boolean, hasUnverifiedAddress: boolean, household: { id: string, version: number, name: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string, isChild: boolean, status: PersonStatus }> } | null, accounts: Array<{ heldScopes: Array<string>, id: string, fullName: string | null, email: string | null, phone: string | null }>, consents: Array<{ id: string, createdAt: string, channel: Channel, address: string | null, isGranted: boolean, source: ConsentSource }>, timeline: Array<{ id: string, at: string, title: string, detail: string | null, adminPath: string | null }>, likelyDuplicates: Array<{ id: string, name: string, email: string | null, phone: string | null, status: PersonStatus, birthDate: string | null }> } | null };

export type PersonNotesQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type PersonNotesQuery = { person: { id: string, notes: { nodes: Array<{ id: string, version: number, createdAt: string, body: string, isPastoral: boolean, authorName: string }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } | null };

export type UnlinkedAccountsQueryVariables = Exact<{
  search?: string | null | undefined;
  candidateId?: string | number | null | undefined;
}>;


export type UnlinkedAccountsQuery = { unlinkedAccounts: { nodes: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }> } };

export type MergeSideFragment = { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, language: Language, birthDate: string | null, isChild: boolean, tags: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }> };

export type MergePreviewQueryVariables = Exact<{
  fromId: string | number;
  intoId: string | number;
}>;


export type MergePreviewQuery = { personMergePreview: { setAside: Array<string>, from: { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, language: Language, birthDate: string | null, isChild: boolean, tags: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }> }, into: { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, language: Language, birthDate: string | null, isChild: boolean, tags: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }> }, result: { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, status: PersonStatus, language: Language, birthDate: string | null, isChild: boolean, tags: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }> } } };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const NoteFragmentDoc = /*#__PURE__*/ gql`
    fragment Note on PersonNote {
  id
  version
  createdAt
  body
  isPastoral
  authorName
}
    `;
export const HomeFragmentDoc = /*#__PURE__*/ gql`
    fragment Home on Household {
  id
  version
  name
  street
  city
  region
  postalCode
  members {
    id
    name
    isChild
    status
  }
}
    `;
export const SignInFragmentDoc = /*#__PURE__*/ gql`
    fragment SignIn on PersonAccount {
  id
  fullName
  email
  phone
}
    `;
export const ProfileFragmentDoc = /*#__PURE__*/ gql`
    fragment Profile on Person {
  id
  version
  name
  firstName
  lastName
  nickname
  email
  phone
  status
  language
  birthDate
  isChild
  tags
  wantsEmail
  wantsTexts
  hasUnverifiedAddress
  household {
    ...Home
  }
  accounts {
    ...SignIn
    heldScopes
  }
  consents {
    id
    createdAt
    channel
    address
    isGranted
    source
  }
  timeline {
    id
    at
    title
    detail
    adminPath
  }
  likelyDuplicates {
    id
    name
    email
    phone
    status
    birthDate
  }
}
    ${HomeFragmentDoc}
${SignInFragmentDoc}`;
export const MergeSideFragmentDoc = /*#__PURE__*/ gql`
    fragment MergeSide on Person {
  id
  version
  name
  nickname
  email
  phone
  status
  language
  birthDate
  isChild
  tags
  wantsEmail
  wantsTexts
  household {
    id
    name
  }
  accounts {
    ...SignIn
  }
}
    ${SignInFragmentDoc}`;
export const PersonProfileDocument = /*#__PURE__*/ gql`
    query PersonProfile($id: ID!) {
  person(id: $id) {
    ...Profile
  }
}
    ${ProfileFragmentDoc}`;

export function usePersonProfileQuery(options: Omit<Urql.UseQueryArgs<PersonProfileQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonProfileQuery, PersonProfileQueryVariables>({ query: PersonProfileDocument, ...options });
};
export const PersonNotesDocument = /*#__PURE__*/ gql`
    query PersonNotes($id: ID!, $after: String, $before: String) {
  person(id: $id) {
    id
    notes(first: 10, after: $after, before: $before) {
      nodes {
        ...Note
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${NoteFragmentDoc}
${EdgesFragmentDoc}`;

export function usePersonNotesQuery(options: Omit<Urql.UseQueryArgs<PersonNotesQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonNotesQuery, PersonNotesQueryVariables>({ query: PersonNotesDocument, ...options });
};
export const UnlinkedAccountsDocument = /*#__PURE__*/ gql`
    query UnlinkedAccounts($search: String, $candidateId: ID) {
  unlinkedAccounts(search: $search, candidateId: $candidateId, first: 8) {
    nodes {
      ...SignIn
    }
  }
}
    ${SignInFragmentDoc}`;

export function useUnlinkedAccountsQuery(options?: Omit<Urql.UseQueryArgs<UnlinkedAccountsQueryVariables>, 'query'>) {
  return Urql.useQuery<UnlinkedAccountsQuery, UnlinkedAccountsQueryVariables>({ query: UnlinkedAccountsDocument, ...options });
};
export const MergePreviewDocument = /*#__PURE__*/ gql`
    query MergePreview($fromId: ID!, $intoId: ID!) {
  personMergePreview(fromId: $fromId, intoId: $intoId) {
    from {
      ...MergeSide
    }
    into {
      ...MergeSide
    }
    result {
      ...MergeSide
    }
    setAside
  }
}
    ${MergeSideFragmentDoc}`;

export function useMergePreviewQuery(options: Omit<Urql.UseQueryArgs<MergePreviewQueryVariables>, 'query'>) {
  return Urql.useQuery<MergePreviewQuery, MergePreviewQueryVariables>({ query: MergePreviewDocument, ...options });
};