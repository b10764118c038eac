import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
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

/** How an RSVP stands. `held` has seats while it is being paid for. */
export type EventRsvpStatus =
  | 'cancelled'
  | 'confirmed'
  | 'held'
  | 'waitlisted';

/** `held` waits for its online payment, and is `abandoned` if that never comes. */
export type FishFryOrderStatus =
  | 'abandoned'
  | 'cancelled'
  | 'confirmed'
  | 'held';

/** As the church’s record has it. */
export type Gender =
  | 'female'
  | 'male';

/** Being paid online, placed, ready to pick up, handed over or shipped, cancelled, or a checkout that was never paid. */
export type OrderStatus =
  | 'abandoned'
  | 'cancelled'
  | 'checkout'
  | 'completed'
  | 'open'
  | 'ready';

/** One more phone, for staff to call. Nothing is sent to it. */
export type OtherPhoneInput = {
  /** Null if unknown. */
  kind?: ContactKind | null | undefined;
  /** Given in any usual spelling, and returned in E.164 form. */
  number: string;
};

/** A whole postal address. */
export type OwnAddressInput = {
  /** The town or city. */
  city: string;
  /** The ZIP code. */
  postalCode?: string | null | undefined;
  /** The state. */
  region?: string | null | undefined;
  /** Number, street and unit. */
  street: string;
};

/** A child. A new one needs both names; otherwise omitted means unchanged. */
export type OwnChildInput = {
  /** Staff need admin:medical to read them. */
  allergies?: string | null | undefined;
  /** `1948-03-01`, or `--03-01` without a year. */
  birthDate?: string | null | undefined;
  /** Given names. */
  firstName?: string | null | undefined;
  /** Null leaves it unsaid. */
  gender?: Gender | null | undefined;
  /** From -1 (preschool) and 0 (kindergarten) to 12. It rises each August. */
  grade?: number | null | undefined;
  /** Family names. */
  lastName?: string | null | undefined;
};

/** A correction. Omitted means unchanged, and null clears. */
export type OwnDetailsInput = {
  /** `1948-03-01`, or `--03-01` without a year. */
  birthDate?: string | null | undefined;
  /** Only the fields that are named change. */
  customValues?: Array<CustomValueInput> | null | undefined;
  /** Given names. */
  firstName?: string | null | undefined;
  /** Family names. */
  lastName?: string | null | undefined;
  /** What people call them. */
  nickname?: string | null | undefined;
  /** Up to 10. They replace all but the main phone. */
  otherPhones?: Array<OtherPhoneInput> | null | undefined;
};

export type FamilyQueryVariables = Exact<{
  forPersonId?: string | number | null | undefined;
}>;


export type FamilyQuery = { viewer: { id: string, family: { person: { version: number, firstName: string, lastName: string, nickname: string | null, birthDate: string | null, phone: string | null }, otherPhones: Array<{ number: string, kind: ContactKind | null }>, fields: Array<{ id: string, name: string, type: string, value: string | null, text: string | null, choices: Array<{ id: string, label: string }> }>, home: { version: number, street: string | null, city: string | null, region: string | null, postalCode: string | null, housemates: Array<string>, canMoveAlone: boolean } | null, children: Array<{ id: string, version: number, firstName: string, lastName: string, birthDate: string | null, gender: Gender | null, grade: number | null, allergies: string | null, showsAllergies: boolean }> } | null } };

export type ShownFamilyFragment = { person: { version: number, firstName: string, lastName: string, nickname: string | null, birthDate: string | null, phone: string | null }, otherPhones: Array<{ number: string, kind: ContactKind | null }>, fields: Array<{ id: string, name: string, type: string, value: string | null, text: string | null, choices: Array<{ id: string, label: string }> }>, home: { version: number, street: string | null, city: string | null, region: string | null, postalCode: string | null, housemates: Array<string>, canMoveAlone: boolean } | null, children: Array<{ id: string, version: number, firstName: string, lastName: string, birthDate: string | null, gender: Gender | null, grade: number | null, allergies: string | null, showsAllergies: boolean }> };

export type OwnRelativesQueryVariables = Exact<{
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type OwnRelativesQuery = { viewer: { id: string, trustedRelatives: Array<{ id: string, name: string, address: string, hasAccepted: boolean, namedByStaff: string | null }>, relativeActs: { nodes: Array<{ id: string, createdAt: string, relativeName: string, title: string, detail: string | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } } };

export type HelpedPlansQueryVariables = Exact<{
  forPersonId: string | number;
}>;


export type HelpedPlansQuery = { viewer: { id: string, eventRsvps: Array<{ id: string, token: string, status: EventRsvpStatus, partySize: number, date: { id: string, day: string, event: { id: string, title: string } } }>, fishFryTickets: Array<{ path: string, order: { number: number, status: FishFryOrderStatus }, date: { id: string, day: string, event: { id: string, title: string } } }>, orders: { nodes: Array<{ id: string, token: string, number: number, status: OrderStatus, totalCents: number }> } } };

export type DetailsCorrectMutationVariables = Exact<{
  input: OwnDetailsInput;
  forPersonId?: string | number | null | undefined;
  version?: number | null | undefined;
}>;


export type DetailsCorrectMutation = { detailsCorrect: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type AddressCorrectMutationVariables = Exact<{
  input: OwnAddressInput;
  movesAlone: boolean;
  forPersonId?: string | number | null | undefined;
  version?: number | null | undefined;
}>;


export type AddressCorrectMutation = { addressCorrect: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChildAddMutationVariables = Exact<{
  input: OwnChildInput;
}>;


export type ChildAddMutation = { childAdd: { wasThere: boolean | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ChildCorrectMutationVariables = Exact<{
  id: string | number;
  input: OwnChildInput;
  version?: number | null | undefined;
}>;


export type ChildCorrectMutation = { childCorrect: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ShownFamilyFragmentDoc = /*#__PURE__*/ gql`
    fragment ShownFamily on Family {
  person {
    version
    firstName
    lastName
    nickname
    birthDate
    phone
  }
  otherPhones {
    number
    kind
  }
  fields {
    id
    name
    type
    value
    text
    choices {
      id
      label
    }
  }
  home {
    version
    street
    city
    region
    postalCode
    housemates
    canMoveAlone
  }
  children {
    id
    version
    firstName
    lastName
    birthDate
    gender
    grade
    allergies
    showsAllergies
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
export const FamilyDocument = /*#__PURE__*/ gql`
    query Family($forPersonId: ID) {
  viewer {
    id
    family(forPersonId: $forPersonId) {
      ...ShownFamily
    }
  }
}
    ${ShownFamilyFragmentDoc}`;

export function useFamilyQuery(options?: Omit<Urql.UseQueryArgs<FamilyQueryVariables>, 'query'>) {
  return Urql.useQuery<FamilyQuery, FamilyQueryVariables>({ query: FamilyDocument, ...options });
};
export const OwnRelativesDocument = /*#__PURE__*/ gql`
    query OwnRelatives($after: String, $before: String) {
  viewer {
    id
    trustedRelatives {
      id
      name
      address
      hasAccepted
      namedByStaff
    }
    relativeActs(first: 10, after: $after, before: $before) {
      nodes {
        id
        createdAt
        relativeName
        title
        detail
      }
      pageInfo {
        hasNextPage
        hasPreviousPage
        startCursor
        endCursor
      }
    }
  }
}
    `;

export function useOwnRelativesQuery(options?: Omit<Urql.UseQueryArgs<OwnRelativesQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnRelativesQuery, OwnRelativesQueryVariables>({ query: OwnRelativesDocument, ...options });
};
export const HelpedPlansDocument = /*#__PURE__*/ gql`
    query HelpedPlans($forPersonId: ID!) {
  viewer {
    id
    eventRsvps(forPersonId: $forPersonId) {
      id
      token
      status
      partySize
      date {
        id
        day
        event {
          id
          title
        }
      }
    }
    fishFryTickets(forPersonId: $forPersonId) {
      path
      order {
        number
        status
      }
      date {
        id
        day
        event {
          id
          title
        }
      }
    }
    orders(first: 10, forPersonId: $forPersonId) {
      nodes {
        id
        token
        number
        status
        totalCents
      }
    }
  }
}
    `;

export function useHelpedPlansQuery(options: Omit<Urql.UseQueryArgs<HelpedPlansQueryVariables>, 'query'>) {
  return Urql.useQuery<HelpedPlansQuery, HelpedPlansQueryVariables>({ query: HelpedPlansDocument, ...options });
};
export const DetailsCorrectDocument = /*#__PURE__*/ gql`
    mutation DetailsCorrect($input: OwnDetailsInput!, $forPersonId: ID, $version: Int) {
  detailsCorrect(input: $input, forPersonId: $forPersonId, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useDetailsCorrectMutation() {
  return Urql.useMutation<DetailsCorrectMutation, DetailsCorrectMutationVariables>(DetailsCorrectDocument);
};
export const AddressCorrectDocument = /*#__PURE__*/ gql`
    mutation AddressCorrect($input: OwnAddressInput!, $movesAlone: Boolean!, $forPersonId: ID, $version: Int) {
  addressCorrect(
    input: $input
    movesAlone: $movesAlone
    forPersonId: $forPersonId
    version: $version
  ) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useAddressCorrectMutation() {
  return Urql.useMutation<AddressCorrectMutation, AddressCorrectMutationVariables>(AddressCorrectDocument);
};
export const ChildAddDocument = /*#__PURE__*/ gql`
    mutation ChildAdd($input: OwnChildInput!) {
  childAdd(input: $input) {
    wasThere
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChildAddMutation() {
  return Urql.useMutation<ChildAddMutation, ChildAddMutationVariables>(ChildAddDocument);
};
export const ChildCorrectDocument = /*#__PURE__*/ gql`
    mutation ChildCorrect($id: ID!, $input: OwnChildInput!, $version: Int) {
  childCorrect(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useChildCorrectMutation() {
  return Urql.useMutation<ChildCorrectMutation, ChildCorrectMutationVariables>(ChildCorrectDocument);
};