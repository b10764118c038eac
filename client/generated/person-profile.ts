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

/** An email address or a phone number. */
export type ContactChannel =
  | 'email'
  | 'phone';

/** Where a phone or email address reaches someone. */
export type ContactKind =
  | 'home'
  | 'mobile'
  | 'work';

/** As the church’s record has it. */
export type Gender =
  | 'female'
  | 'male';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** As the church’s record has it. */
export type MaritalStatus =
  | 'divorced'
  | 'married'
  | 'separated'
  | 'single'
  | 'widowed';

/** What a church enters in its register. */
export type MilestoneKind =
  | 'baptism'
  | 'dedication'
  | 'funeral'
  | 'membership'
  | 'wedding';

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

export type PictureFragment = { url: string, srcSet: string, width: number, height: number, color: string };

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type SignInFragment = { id: string, fullName: string | null, email: string | null, phone: string | null };

export type HomeFragment = { id: string, version: number, name: string, greeting: string | null, defaultGreeting: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string, isChild: boolean, status: PersonStatus }> };

export type NoteFragment = { id: string, version: number, createdAt: string, body: string, isPastoral: boolean, authorName: string };

export type DetailsFragment = { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, phoneKind: ContactKind | null, status: PersonStatus, language: Language, birthDate: string | null, diedOn: string | null, isChild: boolean, grade: number | null, gender: Gender | null, maritalStatus: MaritalStatus | null, anniversary: string | null, tags: Array<string>, formerIds: Array<string>, wantsEmail: boolean, wantsTexts: boolean, otherContacts: Array<{ channel: ContactChannel, address: string, kind: ContactKind | null }> };

export type ProfileFragment = { firstName: string, lastName: string, suffix: string | null, isOrganization: boolean, hasUnverifiedAddress: boolean, id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, phoneKind: ContactKind | null, status: PersonStatus, language: Language, birthDate: string | null, diedOn: string | null, isChild: boolean, grade: number | null, gender: Gender | null, maritalStatus: MaritalStatus | null, anniversary: string | null, tags: Array<string>, formerIds: Array<string>, wantsEmail: boolean, wantsTexts: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null, milestones: Array<{ kind: MilestoneKind, date: string | null, officiant: string | null, place: string | null }>, customValues: Array<{ value: string, text: string, field: { id: string } }>, household: { id: string, version: number, name: string, greeting: string | null, defaultGreeting: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string, isChild: boolean, status: PersonStatus }> } | null, accounts: Array<{ heldScopes: Array<string>, sharedAddresses: Array<string>, id: string, fullName: string | null, email: string | null, phone: string | null }>, consents: Array<{ id: string, createdAt: string, channel: Channel, address: string | null, isGranted: boolean, note: string | null, givenOn: string | null, source: ConsentSource }>, timeline: Array<{ id: string, at: string, title: string, detail: string | null, adminPath: string | null }>, likelyDuplicates: Array<{ id: string, name: string, email: string | null, phone: string | null, status: PersonStatus, birthDate: string | null }>, otherContacts: Array<{ channel: ContactChannel, address: string, kind: ContactKind | null }> };

export type PersonProfileQueryVariables = Exact<{
  id: string | number;
}>;


export type PersonProfileQuery = { person: { firstName: string, lastName: string, suffix: string | null, isOrganization: boolean, hasUnverifiedAddress: boolean, id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, phoneKind: ContactKind | null, status: PersonStatus, language: Language, birthDate: string | null, diedOn: string | null, isChild: boolean, grade: number | null, gender: Gender | null, maritalStatus: MaritalStatus | null, anniversary: string | null, tags: Array<string>, formerIds: Array<string>, wantsEmail: boolean, wantsTexts: boolean, photo: { url: string, srcSet: string, width: number, height: number, color: string } | null, milestones: Array<{ kind: MilestoneKind, date: string | null, officiant: string | null, place: string | null }>, customValues: Array<{ value: string, text: string, field: { id: string } }>, household: { id: string, version: number, name: string, greeting: string | null, defaultGreeting: string, street: string | null, city: string | null, region: string | null, postalCode: string | null, members: Array<{ id: string, name: string, isChild: boolean, status: PersonStatus }> } | null, accounts: Array<{ heldScopes: Array<string>, sharedAddresses: Array<string>, id: string, fullName: string | null, email: string | null, phone: string | null }>, consents: Array<{ id: string, createdAt: string, channel: Channel, address: string | null, isGranted: boolean, note: string | null, givenOn: string | null, source: ConsentSource }>, timeline: Array<{ id: string, at: string, title: string, detail: string | null, adminPath: string | null }>, likelyDuplicates: Array<{ id: string, name: string, email: string | null, phone: string | null, status: PersonStatus, birthDate: string | null }>, otherContacts: Array<{ channel: ContactChannel, address: string, kind: ContactKind | null }> } | null };

export type PersonMedicalQueryVariables = Exact<{
  id: string | number;
}>;


export type PersonMedicalQuery = { person: { id: string, version: number, allergies: string | null, medicalNotes: string | null, allergiesWithheldFrom: Array<{ id: string, name: string }> } | null };

export type PersonScreeningQueryVariables = Exact<{
  id: string | number;
}>;


export type PersonScreeningQuery = { person: { id: string, version: number, backgroundCheckedOn: string | null, backgroundCheckExpiresOn: string | null } | null };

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

export type MergeSideFragment = { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, phoneKind: ContactKind | null, status: PersonStatus, language: Language, birthDate: string | null, diedOn: string | null, isChild: boolean, grade: number | null, gender: Gender | null, maritalStatus: MaritalStatus | null, anniversary: string | null, tags: Array<string>, formerIds: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }>, otherContacts: Array<{ channel: ContactChannel, address: string, kind: ContactKind | null }> };

export type MergePreviewQueryVariables = Exact<{
  fromId: string | number;
  intoId: string | number;
}>;


export type MergePreviewQuery = { personMergePreview: { setAside: Array<string>, from: { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, phoneKind: ContactKind | null, status: PersonStatus, language: Language, birthDate: string | null, diedOn: string | null, isChild: boolean, grade: number | null, gender: Gender | null, maritalStatus: MaritalStatus | null, anniversary: string | null, tags: Array<string>, formerIds: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }>, otherContacts: Array<{ channel: ContactChannel, address: string, kind: ContactKind | null }> }, into: { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, phoneKind: ContactKind | null, status: PersonStatus, language: Language, birthDate: string | null, diedOn: string | null, isChild: boolean, grade: number | null, gender: Gender | null, maritalStatus: MaritalStatus | null, anniversary: string | null, tags: Array<string>, formerIds: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }>, otherContacts: Array<{ channel: ContactChannel, address: string, kind: ContactKind | null }> }, result: { id: string, version: number, name: string, nickname: string | null, email: string | null, phone: string | null, phoneKind: ContactKind | null, status: PersonStatus, language: Language, birthDate: string | null, diedOn: string | null, isChild: boolean, grade: number | null, gender: Gender | null, maritalStatus: MaritalStatus | null, anniversary: string | null, tags: Array<string>, formerIds: Array<string>, wantsEmail: boolean, wantsTexts: boolean, household: { id: string, name: string } | null, accounts: Array<{ id: string, fullName: string | null, email: string | null, phone: string | null }>, otherContacts: Array<{ channel: ContactChannel, address: string, kind: ContactKind | null }> } } };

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
export const DetailsFragmentDoc = /*#__PURE__*/ gql`
    fragment Details on Person {
  id
  version
  name
  nickname
  email
  phone
  phoneKind
  otherContacts {
    channel
    address
    kind
  }
  status
  language
  birthDate
  diedOn
  isChild
  grade
  gender
  maritalStatus
  anniversary
  tags
  formerIds
  wantsEmail
  wantsTexts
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
export const HomeFragmentDoc = /*#__PURE__*/ gql`
    fragment Home on Household {
  id
  version
  name
  greeting
  defaultGreeting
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
  ...Details
  firstName
  lastName
  suffix
  isOrganization
  photo {
    ...Picture
  }
  milestones {
    kind
    date
    officiant
    place
  }
  customValues {
    field {
      id
    }
    value
    text
  }
  hasUnverifiedAddress
  household {
    ...Home
  }
  accounts {
    ...SignIn
    heldScopes
    sharedAddresses
  }
  consents {
    id
    createdAt
    channel
    address
    isGranted
    note
    givenOn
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
    ${DetailsFragmentDoc}
${PictureFragmentDoc}
${HomeFragmentDoc}
${SignInFragmentDoc}`;
export const MergeSideFragmentDoc = /*#__PURE__*/ gql`
    fragment MergeSide on Person {
  ...Details
  household {
    id
    name
  }
  accounts {
    ...SignIn
  }
}
    ${DetailsFragmentDoc}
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
export const PersonMedicalDocument = /*#__PURE__*/ gql`
    query PersonMedical($id: ID!) {
  person(id: $id) {
    id
    version
    allergies
    medicalNotes
    allergiesWithheldFrom {
      id
      name
    }
  }
}
    `;

export function usePersonMedicalQuery(options: Omit<Urql.UseQueryArgs<PersonMedicalQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonMedicalQuery, PersonMedicalQueryVariables>({ query: PersonMedicalDocument, ...options });
};
export const PersonScreeningDocument = /*#__PURE__*/ gql`
    query PersonScreening($id: ID!) {
  person(id: $id) {
    id
    version
    backgroundCheckedOn
    backgroundCheckExpiresOn
  }
}
    `;

export function usePersonScreeningQuery(options: Omit<Urql.UseQueryArgs<PersonScreeningQueryVariables>, 'query'>) {
  return Urql.useQuery<PersonScreeningQuery, PersonScreeningQueryVariables>({ query: PersonScreeningDocument, ...options });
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