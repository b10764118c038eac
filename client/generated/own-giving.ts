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

/** How much an online gift is, and for what. */
export type GiftAmountsInput = {
  /** Adds the processor's fee, which counts as part of the gift. */
  coversFee?: boolean;
  /** One to ten funds. */
  shares: Array<GiftShareInput>;
  /** The total that the donor was shown. Any other is refused. */
  totalCents?: number | null | undefined;
};

/** Once, every week or every month. */
export type GiftFrequency =
  | 'month'
  | 'once'
  | 'week';

/** How a gift was given. */
export type GiftMethod =
  | 'bank'
  | 'card'
  | 'cash'
  | 'check'
  | 'inKind'
  | 'other'
  | 'zelle';

/** One fund's part of an online gift. */
export type GiftShareInput = {
  /** At least $1, before any fee. */
  cents?: number | null | undefined;
  /** One of `funds`. */
  fundId: string | number;
};

/** What pays online: a card or a bank account. */
export type PaymentMethod =
  | 'bank'
  | 'card';

/** How an online payment stands: waiting for the payer, on its way from a bank, paid, refused, or never finished. */
export type PaymentStatus =
  | 'expired'
  | 'failed'
  | 'open'
  | 'paid'
  | 'processing';

/** `failing` after a refused payment, and `stopping` until Stripe confirms. */
export type RecurringGiftStatus =
  | 'active'
  | 'failing'
  | 'stopped'
  | 'stopping';

export type NamedShareFragment = { cents: number, fund: { id: string, name: string } };

export type OwnRecurringGiftFragment = { id: string, cents: number, frequency: GiftFrequency, method: PaymentMethod, coversFee: boolean, status: RecurringGiftStatus, nextAt: string | null, isChanging: boolean, shares: Array<{ cents: number, fund: { id: string, name: string } }> };

export type GiftOutcomeQueryVariables = Exact<{
  token: string;
}>;


export type GiftOutcomeQuery = { giftOutcome: { status: PaymentStatus, cents: number, returnedCents: number, feeCents: number, frequency: GiftFrequency, paidAt: string | null, receiptBy: Channel, hasReceipt: boolean, shares: Array<{ cents: number, fund: { id: string, name: string } }> } | null };

export type LinkedRecurringGiftQueryVariables = Exact<{
  token: string;
}>;


export type LinkedRecurringGiftQuery = { recurringGift: { id: string, cents: number, frequency: GiftFrequency, method: PaymentMethod, coversFee: boolean, status: RecurringGiftStatus, nextAt: string | null, isChanging: boolean, shares: Array<{ cents: number, fund: { id: string, name: string } }> } | null };

export type OwnGivingQueryVariables = Exact<{ [key: string]: never; }>;


export type OwnGivingQuery = { viewer: { id: string, giving: { isLinked: boolean, awaitsConfirmation: boolean, centsOnTheWay: number, years: Array<{ year: number, cents: number }>, recurringGifts: Array<{ id: string, cents: number, frequency: GiftFrequency, method: PaymentMethod, coversFee: boolean, status: RecurringGiftStatus, nextAt: string | null, isChanging: boolean, shares: Array<{ cents: number, fund: { id: string, name: string } }> }> } } };

export type OwnGiftsQueryVariables = Exact<{
  year: number;
}>;


export type OwnGiftsQuery = { viewer: { id: string, giving: { gifts: Array<{ id: string, givenOn: string, method: GiftMethod, cents: number, description: string | null, lines: Array<{ cents: number, fund: { id: string, name: string } }> }> } } };

export type RecurringGiftChangeMutationVariables = Exact<{
  id?: string | number | null | undefined;
  token?: string | null | undefined;
  input: GiftAmountsInput;
}>;


export type RecurringGiftChangeMutation = { recurringGiftChange: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RecurringGiftStopMutationVariables = Exact<{
  id?: string | number | null | undefined;
  token?: string | null | undefined;
}>;


export type RecurringGiftStopMutation = { recurringGiftStop: { recurringGift: { status: RecurringGiftStatus } | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RecurringGiftCardUpdateMutationVariables = Exact<{
  id?: string | number | null | undefined;
  token?: string | null | undefined;
}>;


export type RecurringGiftCardUpdateMutation = { recurringGiftCardUpdate: { url: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RecurringGiftLinkRequestMutationVariables = Exact<{
  email: string;
}>;


export type RecurringGiftLinkRequestMutation = { recurringGiftLinkRequest: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const NamedShareFragmentDoc = /*#__PURE__*/ gql`
    fragment NamedShare on FundAmount {
  cents
  fund {
    id
    name
  }
}
    `;
export const OwnRecurringGiftFragmentDoc = /*#__PURE__*/ gql`
    fragment OwnRecurringGift on RecurringGift {
  id
  cents
  frequency
  method
  coversFee
  status
  nextAt
  isChanging
  shares {
    ...NamedShare
  }
}
    ${NamedShareFragmentDoc}`;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const GiftOutcomeDocument = /*#__PURE__*/ gql`
    query GiftOutcome($token: String!) {
  giftOutcome(token: $token) {
    status
    cents
    returnedCents
    feeCents
    frequency
    paidAt
    receiptBy
    hasReceipt
    shares {
      ...NamedShare
    }
  }
}
    ${NamedShareFragmentDoc}`;

export function useGiftOutcomeQuery(options: Omit<Urql.UseQueryArgs<GiftOutcomeQueryVariables>, 'query'>) {
  return Urql.useQuery<GiftOutcomeQuery, GiftOutcomeQueryVariables>({ query: GiftOutcomeDocument, ...options });
};
export const LinkedRecurringGiftDocument = /*#__PURE__*/ gql`
    query LinkedRecurringGift($token: String!) {
  recurringGift(token: $token) {
    ...OwnRecurringGift
  }
}
    ${OwnRecurringGiftFragmentDoc}`;

export function useLinkedRecurringGiftQuery(options: Omit<Urql.UseQueryArgs<LinkedRecurringGiftQueryVariables>, 'query'>) {
  return Urql.useQuery<LinkedRecurringGiftQuery, LinkedRecurringGiftQueryVariables>({ query: LinkedRecurringGiftDocument, ...options });
};
export const OwnGivingDocument = /*#__PURE__*/ gql`
    query OwnGiving {
  viewer {
    id
    giving {
      isLinked
      awaitsConfirmation
      centsOnTheWay
      years {
        year
        cents
      }
      recurringGifts {
        ...OwnRecurringGift
      }
    }
  }
}
    ${OwnRecurringGiftFragmentDoc}`;

export function useOwnGivingQuery(options?: Omit<Urql.UseQueryArgs<OwnGivingQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnGivingQuery, OwnGivingQueryVariables>({ query: OwnGivingDocument, ...options });
};
export const OwnGiftsDocument = /*#__PURE__*/ gql`
    query OwnGifts($year: Int!) {
  viewer {
    id
    giving {
      gifts(year: $year) {
        id
        givenOn
        method
        cents
        description
        lines {
          ...NamedShare
        }
      }
    }
  }
}
    ${NamedShareFragmentDoc}`;

export function useOwnGiftsQuery(options: Omit<Urql.UseQueryArgs<OwnGiftsQueryVariables>, 'query'>) {
  return Urql.useQuery<OwnGiftsQuery, OwnGiftsQueryVariables>({ query: OwnGiftsDocument, ...options });
};
export const RecurringGiftChangeDocument = /*#__PURE__*/ gql`
    mutation RecurringGiftChange($id: ID, $token: String, $input: GiftAmountsInput!) {
  recurringGiftChange(id: $id, token: $token, input: $input) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecurringGiftChangeMutation() {
  return Urql.useMutation<RecurringGiftChangeMutation, RecurringGiftChangeMutationVariables>(RecurringGiftChangeDocument);
};
export const RecurringGiftStopDocument = /*#__PURE__*/ gql`
    mutation RecurringGiftStop($id: ID, $token: String) {
  recurringGiftStop(id: $id, token: $token) {
    recurringGift {
      status
    }
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecurringGiftStopMutation() {
  return Urql.useMutation<RecurringGiftStopMutation, RecurringGiftStopMutationVariables>(RecurringGiftStopDocument);
};
export const RecurringGiftCardUpdateDocument = /*#__PURE__*/ gql`
    mutation RecurringGiftCardUpdate($id: ID, $token: String) {
  recurringGiftCardUpdate(id: $id, token: $token) {
    url
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecurringGiftCardUpdateMutation() {
  return Urql.useMutation<RecurringGiftCardUpdateMutation, RecurringGiftCardUpdateMutationVariables>(RecurringGiftCardUpdateDocument);
};
export const RecurringGiftLinkRequestDocument = /*#__PURE__*/ gql`
    mutation RecurringGiftLinkRequest($email: String!) {
  recurringGiftLinkRequest(email: $email) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecurringGiftLinkRequestMutation() {
  return Urql.useMutation<RecurringGiftLinkRequestMutation, RecurringGiftLinkRequestMutationVariables>(RecurringGiftLinkRequestDocument);
};