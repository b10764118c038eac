import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Where someone stands with the church. Nothing is sent to the deceased. */
export type PersonStatus =
  | 'deceased'
  | 'inactive'
  | 'member'
  | 'regular'
  | 'visitor';

/** Changes to a phoned-in request. What is omitted stays as it is. */
export type PhonedPrayerChangesInput = {
  /** New words. They remove any translation. */
  body?: string | null | undefined;
  /** Whether the prayer was answered. */
  isAnswered?: boolean | null | undefined;
};

/** A request that someone gave to staff, with the readers that they asked for. */
export type PhonedPrayerInput = {
  /** Who sees it. */
  audience: PrayerAudience;
  /** Plain text of up to 2,000 characters. */
  body: string;
  /** For the audience `group`, one of the caller's groups. */
  groupId?: string | number | null | undefined;
  /** Hides the author from everyone, pastors too. */
  isAnonymous?: boolean;
  /** For the audience `group`, lets the pastors read it too. */
  isSharedWithPastors?: boolean | null | undefined;
  /** Tells the pastors at once, if they may read it. */
  isUrgent?: boolean;
  /** Otherwise their name. An anonymous one’s is not kept. */
  name?: string | null | undefined;
  /** Who asked, if they are on record. */
  personId?: string | number | null | undefined;
  /** With `name`, where a pastor can call back. */
  phone?: string | null | undefined;
};

/** Who sees a request: guests too, known members, one of the author's groups, or only the pastors. */
export type PrayerAudience =
  | 'everyone'
  | 'group'
  | 'members'
  | 'pastors';

export type PrayerCallerQueryVariables = Exact<{
  id: string | number;
}>;


export type PrayerCallerQuery = { person: { id: string, name: string, status: PersonStatus, email: string | null, phone: string | null, household: { id: string, name: string } | null } | null };

export type PhonedPrayerGroupsQueryVariables = Exact<{
  personId: string | number;
}>;


export type PhonedPrayerGroupsQuery = { phonedPrayerGroups: Array<{ id: string, name: string }> };

export type PhonedPrayerEnterMutationVariables = Exact<{
  input: PhonedPrayerInput;
}>;


export type PhonedPrayerEnterMutation = { phonedPrayerEnter: { prayerId: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PhonedPrayerUpdateMutationVariables = Exact<{
  id: string | number;
  input: PhonedPrayerChangesInput;
}>;


export type PhonedPrayerUpdateMutation = { phonedPrayerUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PhonedPrayerWithdrawMutationVariables = Exact<{
  id: string | number;
}>;


export type PhonedPrayerWithdrawMutation = { phonedPrayerWithdraw: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const PrayerCallerDocument = /*#__PURE__*/ gql`
    query PrayerCaller($id: ID!) {
  person(id: $id) {
    id
    name
    status
    email
    phone
    household {
      id
      name
    }
  }
}
    `;

export function usePrayerCallerQuery(options: Omit<Urql.UseQueryArgs<PrayerCallerQueryVariables>, 'query'>) {
  return Urql.useQuery<PrayerCallerQuery, PrayerCallerQueryVariables>({ query: PrayerCallerDocument, ...options });
};
export const PhonedPrayerGroupsDocument = /*#__PURE__*/ gql`
    query PhonedPrayerGroups($personId: ID!) {
  phonedPrayerGroups(personId: $personId) {
    id
    name
  }
}
    `;

export function usePhonedPrayerGroupsQuery(options: Omit<Urql.UseQueryArgs<PhonedPrayerGroupsQueryVariables>, 'query'>) {
  return Urql.useQuery<PhonedPrayerGroupsQuery, PhonedPrayerGroupsQueryVariables>({ query: PhonedPrayerGroupsDocument, ...options });
};
export const PhonedPrayerEnterDocument = /*#__PURE__*/ gql`
    mutation PhonedPrayerEnter($input: PhonedPrayerInput!) {
  phonedPrayerEnter(input: $input) {
    prayerId
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePhonedPrayerEnterMutation() {
  return Urql.useMutation<PhonedPrayerEnterMutation, PhonedPrayerEnterMutationVariables>(PhonedPrayerEnterDocument);
};
export const PhonedPrayerUpdateDocument = /*#__PURE__*/ gql`
    mutation PhonedPrayerUpdate($id: ID!, $input: PhonedPrayerChangesInput!) {
  phonedPrayerUpdate(id: $id, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePhonedPrayerUpdateMutation() {
  return Urql.useMutation<PhonedPrayerUpdateMutation, PhonedPrayerUpdateMutationVariables>(PhonedPrayerUpdateDocument);
};
export const PhonedPrayerWithdrawDocument = /*#__PURE__*/ gql`
    mutation PhonedPrayerWithdraw($id: ID!) {
  phonedPrayerWithdraw(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePhonedPrayerWithdrawMutation() {
  return Urql.useMutation<PhonedPrayerWithdrawMutation, PhonedPrayerWithdrawMutationVariables>(PhonedPrayerWithdrawDocument);
};