import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What every public form asks. */
export type ContactInput = {
  /** This or `phone` is needed. */
  email?: string | null | undefined;
  /** Given names. */
  firstName: string;
  /** Family names. */
  lastName: string;
  /** Anything that they want to say, in up to 2,000 characters. */
  message?: string | null | undefined;
  /** In any usual spelling. */
  phone?: string | null | undefined;
  /** The person ticked the box that agrees to church news by text. */
  wantsTexts?: boolean;
  /** Leave it out. A form that fills it in is held as spam. */
  website?: string | null | undefined;
};

/** An answer to one of an event's questions. */
export type EventAnswerInput = {
  /** The question. */
  questionId: string | number;
  /** The text, or one of the choices in either language. */
  value?: string | null | undefined;
};

/** A change to an RSVP. Omitted means unchanged. */
export type EventRsvpChangeInput = {
  /** They replace all of its answers. */
  answers?: Array<EventAnswerInput> | null | undefined;
  /** How many people. */
  partySize?: number | null | undefined;
};

/** Why an RSVP is cancelled. */
export type EventRsvpEnding =
  | 'byHolder'
  | 'byOffice'
  | 'dateCancelled'
  | 'unpaid';

/** Who is coming. */
export type EventRsvpInput = {
  /** Answers to the event's questions. */
  answers?: Array<EventAnswerInput> | null | undefined;
  /** A member leaves it out to sign up as themselves. */
  contact?: ContactInput | null | undefined;
  /** A trusted relative signs up this person, in place of `contact`. */
  forPersonId?: string | number | null | undefined;
  /** If the party does not fit, wait instead of being refused. */
  joinsWaitlist?: boolean;
  /** How many people, with the one who signs up. */
  partySize?: number;
  /** Where the event gives a choice of ways to pay. */
  paysOnline?: boolean;
};

/** How an RSVP stands. `held` has seats while it is being paid for. */
export type EventRsvpStatus =
  | 'cancelled'
  | 'confirmed'
  | 'held'
  | 'waitlisted';

export type OpenRsvpFragment = { id: string, token: string, name: string, status: EventRsvpStatus, ending: EventRsvpEnding | null, partySize: number, checkedInAt: string | null, waitlistPlace: number | null, qrCode: string | null, isChangeable: boolean, answers: Array<{ questionId: string, question: string, value: string }>, balance: { priceCents: number, dueCents: number, refundedCents: number, refundingCents: number, overpaidCents: number }, date: { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, note: string, isOver: boolean, isRsvpOpen: boolean, isPastDeadline: boolean, rsvpDeadline: string | null, event: { id: string, slug: string, title: string, largestParty: number, capacity: number | null, takesOnlinePayment: boolean, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }> } } };

export type RsvpQueryVariables = Exact<{
  token: string;
}>;


export type RsvpQuery = { eventRsvp: { id: string, token: string, name: string, status: EventRsvpStatus, ending: EventRsvpEnding | null, partySize: number, checkedInAt: string | null, waitlistPlace: number | null, qrCode: string | null, isChangeable: boolean, answers: Array<{ questionId: string, question: string, value: string }>, balance: { priceCents: number, dueCents: number, refundedCents: number, refundingCents: number, overpaidCents: number }, date: { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, place: string, note: string, isOver: boolean, isRsvpOpen: boolean, isPastDeadline: boolean, rsvpDeadline: string | null, event: { id: string, slug: string, title: string, largestParty: number, capacity: number | null, takesOnlinePayment: boolean, questions: Array<{ id: string, label: string, choices: Array<string>, isRequired: boolean }> } } } | null };

export type OwnRsvpsQueryVariables = Exact<{
  dateId?: string | number | null | undefined;
  forPersonId?: string | number | null | undefined;
}>;


export type OwnRsvpsQuery = { viewer: { id: string, eventRsvps: Array<{ id: string, token: string, status: EventRsvpStatus, partySize: number, date: { id: string, day: string, endDay: string, startTime: string | null, endTime: string | null, event: { id: string, title: string } } }> } };

export type CreateRsvpMutationVariables = Exact<{
  dateId: string | number;
  input: EventRsvpInput;
}>;


export type CreateRsvpMutation = { eventRsvpCreate: { checkoutUrl: string | null, rsvp: { token: string } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type UpdateRsvpMutationVariables = Exact<{
  token: string;
  input: EventRsvpChangeInput;
}>;


export type UpdateRsvpMutation = { eventRsvpUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type CancelRsvpMutationVariables = Exact<{
  token: string;
}>;


export type CancelRsvpMutation = { eventRsvpCancel: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type PayRsvpMutationVariables = Exact<{
  token: string;
}>;


export type PayRsvpMutation = { eventRsvpPay: { checkoutUrl: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const OpenRsvpFragmentDoc = /*#__PURE__*/ gql`
    fragment OpenRsvp on EventRsvp {
  id
  token
  name
  status
  ending
  partySize
  checkedInAt
  waitlistPlace
  qrCode
  isChangeable
  answers {
    questionId
    question
    value
  }
  balance {
    priceCents
    dueCents
    refundedCents
    refundingCents
    overpaidCents
  }
  date {
    id
    day
    endDay
    startTime
    endTime
    place
    note
    isOver
    isRsvpOpen
    isPastDeadline
    rsvpDeadline
    event {
      id
      slug
      title
      largestParty
      capacity
      takesOnlinePayment
      questions {
        id
        label
        choices
        isRequired
      }
    }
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
export const RsvpDocument = /*#__PURE__*/ gql`
    query Rsvp($token: String!) {
  eventRsvp(token: $token) {
    ...OpenRsvp
  }
}
    ${OpenRsvpFragmentDoc}`;

export function useRsvpQuery(options: Omit<Urql.UseQueryArgs<RsvpQueryVariables>, 'query'>) {
  return Urql.useQuery<RsvpQuery, RsvpQueryVariables>({ query: RsvpDocument, ...options });
};
export const OwnRsvpsDocument = /*#__PURE__*/ gql`
    query OwnRsvps($dateId: ID, $forPersonId: ID) {
  viewer {
    id
    eventRsvps(dateId: $dateId, forPersonId: $forPersonId) {
      id
      token
      status
      partySize
      date {
        id
        day
        endDay
        startTime
        endTime
        event {
          id
          title
        }
      }
    }
  }
}
    `;

export function useOwnRsvpsQuery(options?: Omit<Urql.UseQueryArgs<OwnRsvpsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnRsvpsQuery, OwnRsvpsQueryVariables>({ query: OwnRsvpsDocument, ...options });
};
export const CreateRsvpDocument = /*#__PURE__*/ gql`
    mutation CreateRsvp($dateId: ID!, $input: EventRsvpInput!) {
  eventRsvpCreate(dateId: $dateId, input: $input) {
    rsvp {
      token
    }
    checkoutUrl
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCreateRsvpMutation() {
  return Urql.useMutation<CreateRsvpMutation, CreateRsvpMutationVariables>(CreateRsvpDocument);
};
export const UpdateRsvpDocument = /*#__PURE__*/ gql`
    mutation UpdateRsvp($token: String!, $input: EventRsvpChangeInput!) {
  eventRsvpUpdate(token: $token, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useUpdateRsvpMutation() {
  return Urql.useMutation<UpdateRsvpMutation, UpdateRsvpMutationVariables>(UpdateRsvpDocument);
};
export const CancelRsvpDocument = /*#__PURE__*/ gql`
    mutation CancelRsvp($token: String!) {
  eventRsvpCancel(token: $token) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useCancelRsvpMutation() {
  return Urql.useMutation<CancelRsvpMutation, CancelRsvpMutationVariables>(CancelRsvpDocument);
};
export const PayRsvpDocument = /*#__PURE__*/ gql`
    mutation PayRsvp($token: String!) {
  eventRsvpPay(token: $token) {
    checkoutUrl
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function usePayRsvpMutation() {
  return Urql.useMutation<PayRsvpMutation, PayRsvpMutationVariables>(PayRsvpDocument);
};