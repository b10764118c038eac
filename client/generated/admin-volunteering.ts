import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Which dates a change reaches: this one, this and those after it, or all that are not yet over. */
export type EventReach =
  | 'all'
  | 'following'
  | 'one';

/** What to do with a party that does not fit. */
export type EventWhenFull =
  | 'admit'
  | 'refuse'
  | 'waitlist';

/** English or Spanish. */
export type Language =
  | 'en'
  | 'es';

/** Someone whom staff sign up, because they phoned or asked in person. */
export type PhonedInInput = {
  /** Without `personId`, a class or a shift needs this or `phone`. */
  email?: string | null | undefined;
  /** Needed without `personId`. */
  firstName?: string | null | undefined;
  /** Of their messages. Omitted, the request's. */
  language?: Language | null | undefined;
  /** Needed without `personId`, except for an RSVP. */
  lastName?: string | null | undefined;
  /** Someone on record, in place of a name. It needs `admin:people`. */
  personId?: string | number | null | undefined;
  /** Texted when there is no email. */
  phone?: string | null | undefined;
  /** Omitted, a full class admits and a full shift refuses. */
  whenFull?: EventWhenFull | null | undefined;
};

/** Whether guests see it: not, later, or now. */
export type PublishStatus =
  | 'draft'
  | 'published'
  | 'scheduled';

/** When guests begin to see something. */
export type PublishingInput = {
  /** The day, in the church's time zone. */
  day?: string | null | undefined;
  /** `scheduled` needs a day and a time. */
  status: PublishStatus;
  /** The time on the church's wall clock, such as `18:00` or `6 PM`. */
  time?: string | null | undefined;
};

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

/** A way to serve. Omitted means unchanged; null clears. */
export type VolunteerOpportunityInput = {
  /** The email or phone that the coordinator signs in with. */
  coordinator?: string | null | undefined;
  /** What volunteers do. */
  description?: TranslationInput | null | undefined;
  /** Where they go. Everyone sees it. */
  location?: TranslationInput | null | undefined;
  /** Omitted, a new one is published at once. */
  publishing?: PublishingInput | null | undefined;
  /** Needed for a new one. */
  title?: TranslationInput | null | undefined;
};

/** A new shift needs every field. In an update, omitted means unchanged. */
export type VolunteerShiftInput = {
  /** Today or later. */
  day?: string | null | undefined;
  /** Later on the same day. */
  endTime?: string | null | undefined;
  /** How many volunteers it takes, from 1 to 200. */
  places?: number | null | undefined;
  /** On the church's wall clock, such as `09:00` or `9 AM`. */
  startTime?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type ManagedShiftFragment = { id: string, version: number, day: string, startTime: string, endTime: string, places: number, volunteers: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null };

export type EditableOpportunityFragment = { id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, title: { en: string, es: string }, description: { en: string, es: string }, location: { en: string, es: string }, coordinator: { fullName: string | null, address: string } | null };

export type AdminOpportunitiesQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminOpportunitiesQuery = { adminVolunteerOpportunities: { totalCount: number, nodes: Array<{ id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, shifts: Array<{ id: string, day: string, places: number, placesLeft: number }>, title: { en: string, es: string }, description: { en: string, es: string }, location: { en: string, es: string }, coordinator: { fullName: string | null, address: string } | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } } };

export type AdminOpportunityQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AdminOpportunityQuery = { adminVolunteerOpportunity: { id: string, version: number, status: PublishStatus, publishAt: string | null, isSample: boolean, shifts: Array<{ id: string, version: number, day: string, startTime: string, endTime: string, places: number, volunteers: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null }>, pastShifts: { nodes: Array<{ id: string, version: number, day: string, startTime: string, endTime: string, places: number, volunteers: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null, waitlist: Array<{ id: string, name: string, email: string | null, phone: string | null }> | null }>, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null } }, title: { en: string, es: string }, description: { en: string, es: string }, location: { en: string, es: string }, coordinator: { fullName: string | null, address: string } | null } | null };

export type VolunteerOpportunityCreateMutationVariables = Exact<{
  input: VolunteerOpportunityInput;
}>;


export type VolunteerOpportunityCreateMutation = { volunteerOpportunityCreate: { created: { id: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerOpportunityUpdateMutationVariables = Exact<{
  id: string | number;
  input: VolunteerOpportunityInput;
  version?: number | null | undefined;
}>;


export type VolunteerOpportunityUpdateMutation = { volunteerOpportunityUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerOpportunityDeleteMutationVariables = Exact<{
  id: string | number;
}>;


export type VolunteerOpportunityDeleteMutation = { volunteerOpportunityDelete: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerShiftsAddMutationVariables = Exact<{
  opportunityId: string | number;
  input: VolunteerShiftInput;
  weeks: number;
}>;


export type VolunteerShiftsAddMutation = { volunteerShiftsAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerShiftUpdateMutationVariables = Exact<{
  id: string | number;
  input: VolunteerShiftInput;
  reach: EventReach;
  version?: number | null | undefined;
}>;


export type VolunteerShiftUpdateMutation = { volunteerShiftUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerShiftCancelMutationVariables = Exact<{
  id: string | number;
}>;


export type VolunteerShiftCancelMutation = { volunteerShiftCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerAddMutationVariables = Exact<{
  shiftId: string | number;
  input: PhonedInInput;
}>;


export type VolunteerAddMutation = { volunteerAdd: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type VolunteerRemoveMutationVariables = Exact<{
  id: string | number;
}>;


export type VolunteerRemoveMutation = { volunteerRemove: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const ManagedShiftFragmentDoc = /*#__PURE__*/ gql`
    fragment ManagedShift on VolunteerShift {
  id
  version
  day
  startTime
  endTime
  places
  volunteers {
    id
    name
    email
    phone
  }
  waitlist {
    id
    name
    email
    phone
  }
}
    `;
export const EditableOpportunityFragmentDoc = /*#__PURE__*/ gql`
    fragment EditableOpportunity on AdminVolunteerOpportunity {
  id
  version
  status
  publishAt
  isSample
  title {
    en
    es
  }
  description {
    en
    es
  }
  location {
    en
    es
  }
  coordinator {
    fullName
    address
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
export const AdminOpportunitiesDocument = /*#__PURE__*/ gql`
    query AdminOpportunities($search: String, $after: String, $before: String) {
  adminVolunteerOpportunities(search: $search, after: $after, before: $before) {
    totalCount
    nodes {
      ...EditableOpportunity
      shifts {
        id
        day
        places
        placesLeft
      }
    }
    pageInfo {
      ...Edges
    }
  }
}
    ${EditableOpportunityFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminOpportunitiesQuery(options?: Omit<Urql.UseQueryArgs<AdminOpportunitiesQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminOpportunitiesQuery, AdminOpportunitiesQueryVariables>({ query: AdminOpportunitiesDocument, ...options });
};
export const AdminOpportunityDocument = /*#__PURE__*/ gql`
    query AdminOpportunity($id: ID!, $after: String, $before: String) {
  adminVolunteerOpportunity(id: $id) {
    ...EditableOpportunity
    shifts {
      ...ManagedShift
    }
    pastShifts(first: 6, after: $after, before: $before) {
      nodes {
        ...ManagedShift
      }
      pageInfo {
        ...Edges
      }
    }
  }
}
    ${EditableOpportunityFragmentDoc}
${ManagedShiftFragmentDoc}
${EdgesFragmentDoc}`;

export function useAdminOpportunityQuery(options: Omit<Urql.UseQueryArgs<AdminOpportunityQueryVariables>, 'query'>) {
  return Urql.useQuery<AdminOpportunityQuery, AdminOpportunityQueryVariables>({ query: AdminOpportunityDocument, ...options });
};
export const VolunteerOpportunityCreateDocument = /*#__PURE__*/ gql`
    mutation VolunteerOpportunityCreate($input: VolunteerOpportunityInput!) {
  volunteerOpportunityCreate(input: $input) {
    created: opportunity {
      id
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerOpportunityCreateMutation() {
  return Urql.useMutation<VolunteerOpportunityCreateMutation, VolunteerOpportunityCreateMutationVariables>(VolunteerOpportunityCreateDocument);
};
export const VolunteerOpportunityUpdateDocument = /*#__PURE__*/ gql`
    mutation VolunteerOpportunityUpdate($id: ID!, $input: VolunteerOpportunityInput!, $version: Int) {
  volunteerOpportunityUpdate(id: $id, input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerOpportunityUpdateMutation() {
  return Urql.useMutation<VolunteerOpportunityUpdateMutation, VolunteerOpportunityUpdateMutationVariables>(VolunteerOpportunityUpdateDocument);
};
export const VolunteerOpportunityDeleteDocument = /*#__PURE__*/ gql`
    mutation VolunteerOpportunityDelete($id: ID!) {
  volunteerOpportunityDelete(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerOpportunityDeleteMutation() {
  return Urql.useMutation<VolunteerOpportunityDeleteMutation, VolunteerOpportunityDeleteMutationVariables>(VolunteerOpportunityDeleteDocument);
};
export const VolunteerShiftsAddDocument = /*#__PURE__*/ gql`
    mutation VolunteerShiftsAdd($opportunityId: ID!, $input: VolunteerShiftInput!, $weeks: Int!) {
  volunteerShiftsAdd(opportunityId: $opportunityId, input: $input, weeks: $weeks) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerShiftsAddMutation() {
  return Urql.useMutation<VolunteerShiftsAddMutation, VolunteerShiftsAddMutationVariables>(VolunteerShiftsAddDocument);
};
export const VolunteerShiftUpdateDocument = /*#__PURE__*/ gql`
    mutation VolunteerShiftUpdate($id: ID!, $input: VolunteerShiftInput!, $reach: EventReach!, $version: Int) {
  volunteerShiftUpdate(id: $id, input: $input, reach: $reach, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerShiftUpdateMutation() {
  return Urql.useMutation<VolunteerShiftUpdateMutation, VolunteerShiftUpdateMutationVariables>(VolunteerShiftUpdateDocument);
};
export const VolunteerShiftCancelDocument = /*#__PURE__*/ gql`
    mutation VolunteerShiftCancel($id: ID!) {
  volunteerShiftCancel(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerShiftCancelMutation() {
  return Urql.useMutation<VolunteerShiftCancelMutation, VolunteerShiftCancelMutationVariables>(VolunteerShiftCancelDocument);
};
export const VolunteerAddDocument = /*#__PURE__*/ gql`
    mutation VolunteerAdd($shiftId: ID!, $input: PhonedInInput!) {
  volunteerAdd(shiftId: $shiftId, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerAddMutation() {
  return Urql.useMutation<VolunteerAddMutation, VolunteerAddMutationVariables>(VolunteerAddDocument);
};
export const VolunteerRemoveDocument = /*#__PURE__*/ gql`
    mutation VolunteerRemove($id: ID!) {
  volunteerRemove(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useVolunteerRemoveMutation() {
  return Urql.useMutation<VolunteerRemoveMutation, VolunteerRemoveMutationVariables>(VolunteerRemoveDocument);
};