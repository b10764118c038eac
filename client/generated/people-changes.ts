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

/** An email address or a phone number. */
export type ContactChannel =
  | 'email'
  | 'phone';

/** Where a phone or email address reaches someone. */
export type ContactKind =
  | 'home'
  | 'mobile'
  | 'work';

/** A person’s value for one of the church’s own fields. */
export type CustomValueInput = {
  /** One of `customFields`. */
  fieldId: string | number;
  /** Text, a number, `2027-03-28`, `true` or `false`, or a choice’s id or label. Blank clears. */
  value?: string | null | undefined;
};

/** As the church’s record has it. */
export type Gender =
  | 'female'
  | 'male';

/** A household’s name and address. Omitted means unchanged; null clears. */
export type HouseholdInput = {
  /** The city or town. */
  city?: string | null | undefined;
  /** How letters and labels address them. Null follows the adults’ names. */
  greeting?: string | null | undefined;
  /** Such as "Familia Muñoz". A new household needs one. */
  name?: string | null | undefined;
  /** The ZIP code. */
  postalCode?: string | null | undefined;
  /** The state. */
  region?: string | null | undefined;
  /** Number, street and unit. */
  street?: string | null | undefined;
};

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

/** A baptism, dedication, membership, wedding or funeral. */
export type MilestoneInput = {
  /** Null if unknown. It may be a day to come. */
  date?: string | null | undefined;
  /** Which it was. */
  kind: MilestoneKind;
  /** Who led it, as a certificate names them. */
  officiant?: string | null | undefined;
  /** Where it was, if not at this church. */
  place?: string | null | undefined;
};

/** What a church enters in its register. */
export type MilestoneKind =
  | 'baptism'
  | 'dedication'
  | 'funeral'
  | 'membership'
  | 'wedding';

/** One more phone or email address of a person. */
export type OtherContactInput = {
  /** Given in any usual spelling, and stored in lower case or E.164 form. */
  address: string;
  /** Which of the two `address` is. */
  channel: ContactChannel;
  /** Null if unknown. */
  kind?: ContactKind | null | undefined;
};

/** A person’s details. Omitted means unchanged; null clears. A name or an address is needed. */
export type PersonInput = {
  /** Needs admin:medical. */
  allergies?: string | null | undefined;
  /** Of their wedding, written as `birthDate` is. */
  anniversary?: string | null | undefined;
  /** Needs admin:screening. */
  backgroundCheckExpiresOn?: string | null | undefined;
  /** Needs admin:screening. */
  backgroundCheckedOn?: string | null | undefined;
  /** `1948-03-01`, or `--03-01` when the year is unknown. */
  birthDate?: string | null | undefined;
  /** Changes only the fields that it names. */
  customValues?: Array<CustomValueInput> | null | undefined;
  /** Makes the status `deceased`. Any other status clears it. */
  diedOn?: string | null | undefined;
  /** In any case. */
  email?: string | null | undefined;
  /** Given names. */
  firstName?: string | null | undefined;
  /** Replaces their ids in the systems that the church used before. */
  formerIds?: Array<string> | null | undefined;
  /** Null if unknown. */
  gender?: Gender | null | undefined;
  /** This school year’s: -1 is preschool, 0 kindergarten, and 12 the last. */
  grade?: number | null | undefined;
  /** A household that its last member leaves is deleted. */
  householdId?: string | number | null | undefined;
  /** At first false. A birthday with its year overrules it. */
  isChild?: boolean | null | undefined;
  /** At first false. Give its whole name as `lastName`. */
  isOrganization?: boolean | null | undefined;
  /** At first the language of the request. */
  language?: Language | null | undefined;
  /** Family names. */
  lastName?: string | null | undefined;
  /** Null if unknown. */
  maritalStatus?: MaritalStatus | null | undefined;
  /** Needs admin:medical. */
  medicalNotes?: string | null | undefined;
  /** Replaces all. A first funeral makes the status `deceased`, and a first wedding fills a blank anniversary. */
  milestones?: Array<MilestoneInput> | null | undefined;
  /** What friends call them. */
  nickname?: string | null | undefined;
  /** Replaces all but `email` and `phone`. Up to 30. */
  otherContacts?: Array<OtherContactInput> | null | undefined;
  /** In any usual spelling. Changing it ends consent to texts. */
  phone?: string | null | undefined;
  /** What kind of number `phone` is. */
  phoneKind?: ContactKind | null | undefined;
  /** At first `visitor`. */
  status?: PersonStatus | null | undefined;
  /** Such as "Jr." or "III". */
  suffix?: string | null | undefined;
  /** Replaces all tags. One already in use keeps its spelling. */
  tags?: Array<string> | null | undefined;
};

/** A note about a person. Omitted means unchanged. */
export type PersonNoteInput = {
  /** Plain text of up to 10,000 characters. */
  body?: string | null | undefined;
  /** True needs admin:pastoral, and hides it from everyone without. */
  isPastoral?: boolean | null | undefined;
};

/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

export type PersonCreateMutationVariables = Exact<{
  input: PersonInput;
}>;


export type PersonCreateMutation = { personCreate: { person: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonUpdateMutationVariables = Exact<{
  id: string | number;
  input: PersonInput;
  version?: number | null | undefined;
}>;


export type PersonUpdateMutation = { personUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonPhotoSetMutationVariables = Exact<{
  id: string | number;
  file?: File | null | undefined;
}>;


export type PersonPhotoSetMutation = { personPhotoSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonAllergiesShareMutationVariables = Exact<{
  id: string | number;
}>;


export type PersonAllergiesShareMutation = { personAllergiesShare: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type PersonDeleteMutation = { personDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonConsentSetMutationVariables = Exact<{
  id: string | number;
  channel: Channel;
  isGranted: boolean;
}>;


export type PersonConsentSetMutation = { personConsentSet: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type HouseholdCreateMutationVariables = Exact<{
  personId: string | number;
  input: HouseholdInput;
  companionIds?: Array<string | number> | string | number | null | undefined;
}>;


export type HouseholdCreateMutation = { householdCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type HouseholdUpdateMutationVariables = Exact<{
  id: string | number;
  input: HouseholdInput;
  version?: number | null | undefined;
}>;


export type HouseholdUpdateMutation = { householdUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonNoteCreateMutationVariables = Exact<{
  personId: string | number;
  input: PersonNoteInput;
}>;


export type PersonNoteCreateMutation = { personNoteCreate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonNoteUpdateMutationVariables = Exact<{
  id: string | number;
  input: PersonNoteInput;
  version?: number | null | undefined;
}>;


export type PersonNoteUpdateMutation = { personNoteUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonNoteDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type PersonNoteDeleteMutation = { personNoteDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonMergeMutationVariables = Exact<{
  fromId: string | number;
  intoId: string | number;
  fromVersion?: number | null | undefined;
  intoVersion?: number | null | undefined;
}>;


export type PersonMergeMutation = { personMerge: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonDuplicateDismissMutationVariables = Exact<{
  id: string | number;
  otherId: string | number;
}>;


export type PersonDuplicateDismissMutation = { personDuplicateDismiss: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonAccountLinkMutationVariables = Exact<{
  personId: string | number;
  accountId: string | number;
}>;


export type PersonAccountLinkMutation = { personAccountLink: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PersonAccountUnlinkMutationVariables = Exact<{
  accountId: string | number;
  isLost?: boolean | null | undefined;
}>;


export type PersonAccountUnlinkMutation = { personAccountUnlink: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type OfficeCodeCreateMutationVariables = Exact<{
  accountId: string | number;
}>;


export type OfficeCodeCreateMutation = { officeCodeCreate: { code: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PersonCreateDocument = /*#__PURE__*/ gql`
    mutation PersonCreate($input: PersonInput!) {
  personCreate(input: $input) {
    person {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonCreateMutation() {
  return Urql.useMutation<PersonCreateMutation, PersonCreateMutationVariables>(PersonCreateDocument);
};
export const PersonUpdateDocument = /*#__PURE__*/ gql`
    mutation PersonUpdate($id: ID!, $input: PersonInput!, $version: Int) {
  personUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonUpdateMutation() {
  return Urql.useMutation<PersonUpdateMutation, PersonUpdateMutationVariables>(PersonUpdateDocument);
};
export const PersonPhotoSetDocument = /*#__PURE__*/ gql`
    mutation PersonPhotoSet($id: ID!, $file: Upload) {
  personPhotoSet(id: $id, file: $file) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonPhotoSetMutation() {
  return Urql.useMutation<PersonPhotoSetMutation, PersonPhotoSetMutationVariables>(PersonPhotoSetDocument);
};
export const PersonAllergiesShareDocument = /*#__PURE__*/ gql`
    mutation PersonAllergiesShare($id: ID!) {
  personAllergiesShare(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonAllergiesShareMutation() {
  return Urql.useMutation<PersonAllergiesShareMutation, PersonAllergiesShareMutationVariables>(PersonAllergiesShareDocument);
};
export const PersonDeleteDocument = /*#__PURE__*/ gql`
    mutation PersonDelete($id: ID!) {
  personDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonDeleteMutation() {
  return Urql.useMutation<PersonDeleteMutation, PersonDeleteMutationVariables>(PersonDeleteDocument);
};
export const PersonConsentSetDocument = /*#__PURE__*/ gql`
    mutation PersonConsentSet($id: ID!, $channel: Channel!, $isGranted: Boolean!) {
  personConsentSet(id: $id, channel: $channel, isGranted: $isGranted) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonConsentSetMutation() {
  return Urql.useMutation<PersonConsentSetMutation, PersonConsentSetMutationVariables>(PersonConsentSetDocument);
};
export const HouseholdCreateDocument = /*#__PURE__*/ gql`
    mutation HouseholdCreate($personId: ID!, $input: HouseholdInput!, $companionIds: [ID!]) {
  householdCreate(personId: $personId, input: $input, companionIds: $companionIds) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useHouseholdCreateMutation() {
  return Urql.useMutation<HouseholdCreateMutation, HouseholdCreateMutationVariables>(HouseholdCreateDocument);
};
export const HouseholdUpdateDocument = /*#__PURE__*/ gql`
    mutation HouseholdUpdate($id: ID!, $input: HouseholdInput!, $version: Int) {
  householdUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useHouseholdUpdateMutation() {
  return Urql.useMutation<HouseholdUpdateMutation, HouseholdUpdateMutationVariables>(HouseholdUpdateDocument);
};
export const PersonNoteCreateDocument = /*#__PURE__*/ gql`
    mutation PersonNoteCreate($personId: ID!, $input: PersonNoteInput!) {
  personNoteCreate(personId: $personId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonNoteCreateMutation() {
  return Urql.useMutation<PersonNoteCreateMutation, PersonNoteCreateMutationVariables>(PersonNoteCreateDocument);
};
export const PersonNoteUpdateDocument = /*#__PURE__*/ gql`
    mutation PersonNoteUpdate($id: ID!, $input: PersonNoteInput!, $version: Int) {
  personNoteUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonNoteUpdateMutation() {
  return Urql.useMutation<PersonNoteUpdateMutation, PersonNoteUpdateMutationVariables>(PersonNoteUpdateDocument);
};
export const PersonNoteDeleteDocument = /*#__PURE__*/ gql`
    mutation PersonNoteDelete($id: ID!) {
  personNoteDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonNoteDeleteMutation() {
  return Urql.useMutation<PersonNoteDeleteMutation, PersonNoteDeleteMutationVariables>(PersonNoteDeleteDocument);
};
export const PersonMergeDocument = /*#__PURE__*/ gql`
    mutation PersonMerge($fromId: ID!, $intoId: ID!, $fromVersion: Int, $intoVersion: Int) {
  personMerge(
    fromId: $fromId
    intoId: $intoId
    fromVersion: $fromVersion
    intoVersion: $intoVersion
  ) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonMergeMutation() {
  return Urql.useMutation<PersonMergeMutation, PersonMergeMutationVariables>(PersonMergeDocument);
};
export const PersonDuplicateDismissDocument = /*#__PURE__*/ gql`
    mutation PersonDuplicateDismiss($id: ID!, $otherId: ID!) {
  personDuplicateDismiss(id: $id, otherId: $otherId) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonDuplicateDismissMutation() {
  return Urql.useMutation<PersonDuplicateDismissMutation, PersonDuplicateDismissMutationVariables>(PersonDuplicateDismissDocument);
};
export const PersonAccountLinkDocument = /*#__PURE__*/ gql`
    mutation PersonAccountLink($personId: ID!, $accountId: ID!) {
  personAccountLink(personId: $personId, accountId: $accountId) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonAccountLinkMutation() {
  return Urql.useMutation<PersonAccountLinkMutation, PersonAccountLinkMutationVariables>(PersonAccountLinkDocument);
};
export const PersonAccountUnlinkDocument = /*#__PURE__*/ gql`
    mutation PersonAccountUnlink($accountId: ID!, $isLost: Boolean) {
  personAccountUnlink(accountId: $accountId, isLost: $isLost) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePersonAccountUnlinkMutation() {
  return Urql.useMutation<PersonAccountUnlinkMutation, PersonAccountUnlinkMutationVariables>(PersonAccountUnlinkDocument);
};
export const OfficeCodeCreateDocument = /*#__PURE__*/ gql`
    mutation OfficeCodeCreate($accountId: ID!) {
  officeCodeCreate(accountId: $accountId) {
    code
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOfficeCodeCreateMutation() {
  return Urql.useMutation<OfficeCodeCreateMutation, OfficeCodeCreateMutationVariables>(OfficeCodeCreateDocument);
};