import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** What the processor keeps of a payment. */
export type FeeRateInput = {
  /** Its share, in hundredths of a percent, up to 1000. */
  basisPoints: number;
  /** Added to the share; up to $5. */
  fixedCents: number;
  /** The cap, if there is one. */
  mostCents?: number | null | undefined;
};

/** Once, every week or every month. */
export type GiftFrequency =
  | 'month'
  | 'once'
  | 'week';

/** `takenBack` is refunded or disputed. */
export type GiftPaymentFilter =
  | 'all'
  | 'failed'
  | 'processing'
  | 'recentlyFailed'
  | 'refundFailed'
  | 'takenBack';

/** Changes to the giving page. A way with no text is not shown. */
export type GivingSettingsInput = {
  /** For a bank account. */
  bankFee?: FeeRateInput | null | undefined;
  /** How to give by mail. */
  byMail?: TranslationInput | null | undefined;
  /** For a card. */
  cardFee?: FeeRateInput | null | undefined;
  /** How to give at a service. */
  inPerson?: TranslationInput | null | undefined;
  /** ACH Direct Debit must be on at Stripe first. */
  offersBank?: boolean | null | undefined;
  /** Any other way. */
  otherWays?: TranslationInput | null | undefined;
};

/** How an online payment stands: waiting for the payer, on its way from a bank, paid, refused, or never finished. */
export type PaymentStatus =
  | 'expired'
  | 'failed'
  | 'open'
  | 'paid'
  | 'processing';

/** `running` includes those that are failing. */
export type RecurringGiftFilter =
  | 'failing'
  | 'running'
  | 'stopped';

/** `failing` after a refused payment, and `stopping` until Stripe confirms. */
export type RecurringGiftStatus =
  | 'active'
  | 'failing'
  | 'stopped'
  | 'stopping';

/** Who or what stopped a recurring gift. */
export type RecurringGiftStopCause =
  | 'death'
  | 'donor'
  | 'erasure'
  | 'office'
  | 'processor';

/** A text in both languages. It replaces both; readers of a missing one get the other. */
export type TranslationInput = {
  /** English. */
  en?: string | null | undefined;
  /** Spanish. */
  es?: string | null | undefined;
};

export type EdgesFragment = { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null };

export type WhoGivesOnlineFragment = { name: string | null, address: string | null, isGuest: boolean };

export type GiftPaymentsQueryVariables = Exact<{
  filter: GiftPaymentFilter;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type GiftPaymentsQuery = { giftPayments: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, createdAt: string, frequency: GiftFrequency, donor: { name: string | null, address: string | null, isGuest: boolean }, state: { status: PaymentStatus, cents: number, refundedCents: number, refundingCents: number, disputedCents: number, refundableCents: number, hasRefundFailed: boolean } }> } };

export type AllRecurringGiftsQueryVariables = Exact<{
  filter: RecurringGiftFilter;
  search?: string | null | undefined;
  after?: string | null | undefined;
  before?: string | null | undefined;
}>;


export type AllRecurringGiftsQuery = { recurringGifts: { totalCount: number, pageInfo: { hasNextPage: boolean, hasPreviousPage: boolean, startCursor: string | null, endCursor: string | null }, nodes: Array<{ id: string, cents: number, frequency: GiftFrequency, status: RecurringGiftStatus, stopCause: RecurringGiftStopCause | null, nextAt: string | null, donor: { name: string | null, address: string | null, isGuest: boolean }, shares: Array<{ fund: { id: string, name: string } }> }> } };

export type GivingSettingsToEditQueryVariables = Exact<{ [key: string]: never; }>;


export type GivingSettingsToEditQuery = { givingSettings: { version: number, offersBank: boolean, cardFee: { basisPoints: number, fixedCents: number, mostCents: number | null }, bankFee: { basisPoints: number, fixedCents: number, mostCents: number | null }, inPerson: { en: string, es: string }, byMail: { en: string, es: string }, otherWays: { en: string, es: string } } };

export type GivingSettingsUpdateMutationVariables = Exact<{
  input: GivingSettingsInput;
  version?: number | null | undefined;
}>;


export type GivingSettingsUpdateMutation = { givingSettingsUpdate: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type GiftPaymentRefundMutationVariables = Exact<{
  id: string | number;
  cents: number;
}>;


export type GiftPaymentRefundMutation = { giftPaymentRefund: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type RecurringGiftStopForDonorMutationVariables = Exact<{
  id: string | number;
}>;


export type RecurringGiftStopForDonorMutation = { recurringGiftStopForDonor: { userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const EdgesFragmentDoc = /*#__PURE__*/ gql`
    fragment Edges on PageInfo {
  hasNextPage
  hasPreviousPage
  startCursor
  endCursor
}
    `;
export const WhoGivesOnlineFragmentDoc = /*#__PURE__*/ gql`
    fragment WhoGivesOnline on OnlineDonor {
  name
  address
  isGuest
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const GiftPaymentsDocument = /*#__PURE__*/ gql`
    query GiftPayments($filter: GiftPaymentFilter!, $search: String, $after: String, $before: String) {
  giftPayments(filter: $filter, search: $search, after: $after, before: $before) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      id
      createdAt
      frequency
      donor {
        ...WhoGivesOnline
      }
      state {
        status
        cents
        refundedCents
        refundingCents
        disputedCents
        refundableCents
        hasRefundFailed
      }
    }
  }
}
    ${EdgesFragmentDoc}
${WhoGivesOnlineFragmentDoc}`;

export function useGiftPaymentsQuery(options: Omit<Urql.UseQueryArgs<GiftPaymentsQueryVariables>, 'query'>) {
  return Urql.useQuery<GiftPaymentsQuery, GiftPaymentsQueryVariables>({ query: GiftPaymentsDocument, ...options });
};
export const AllRecurringGiftsDocument = /*#__PURE__*/ gql`
    query AllRecurringGifts($filter: RecurringGiftFilter!, $search: String, $after: String, $before: String) {
  recurringGifts(filter: $filter, search: $search, after: $after, before: $before) {
    totalCount
    pageInfo {
      ...Edges
    }
    nodes {
      id
      cents
      frequency
      status
      stopCause
      nextAt
      donor {
        ...WhoGivesOnline
      }
      shares {
        fund {
          id
          name
        }
      }
    }
  }
}
    ${EdgesFragmentDoc}
${WhoGivesOnlineFragmentDoc}`;

export function useAllRecurringGiftsQuery(options: Omit<Urql.UseQueryArgs<AllRecurringGiftsQueryVariables>, 'query'>) {
  return Urql.useQuery<AllRecurringGiftsQuery, AllRecurringGiftsQueryVariables>({ query: AllRecurringGiftsDocument, ...options });
};
export const GivingSettingsToEditDocument = /*#__PURE__*/ gql`
    query GivingSettingsToEdit {
  givingSettings {
    version
    offersBank
    cardFee {
      basisPoints
      fixedCents
      mostCents
    }
    bankFee {
      basisPoints
      fixedCents
      mostCents
    }
    inPerson {
      en
      es
    }
    byMail {
      en
      es
    }
    otherWays {
      en
      es
    }
  }
}
    `;

export function useGivingSettingsToEditQuery(options?: Omit<Urql.UseQueryArgs<GivingSettingsToEditQueryVariables>, 'query'>) {
  return Urql.useQuery<GivingSettingsToEditQuery, GivingSettingsToEditQueryVariables>({ query: GivingSettingsToEditDocument, ...options });
};
export const GivingSettingsUpdateDocument = /*#__PURE__*/ gql`
    mutation GivingSettingsUpdate($input: GivingSettingsInput!, $version: Int) {
  givingSettingsUpdate(input: $input, version: $version) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGivingSettingsUpdateMutation() {
  return Urql.useMutation<GivingSettingsUpdateMutation, GivingSettingsUpdateMutationVariables>(GivingSettingsUpdateDocument);
};
export const GiftPaymentRefundDocument = /*#__PURE__*/ gql`
    mutation GiftPaymentRefund($id: ID!, $cents: Cents!) {
  giftPaymentRefund(id: $id, cents: $cents) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useGiftPaymentRefundMutation() {
  return Urql.useMutation<GiftPaymentRefundMutation, GiftPaymentRefundMutationVariables>(GiftPaymentRefundDocument);
};
export const RecurringGiftStopForDonorDocument = /*#__PURE__*/ gql`
    mutation RecurringGiftStopForDonor($id: ID!) {
  recurringGiftStopForDonor(id: $id) {
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useRecurringGiftStopForDonorMutation() {
  return Urql.useMutation<RecurringGiftStopForDonorMutation, RecurringGiftStopForDonorMutationVariables>(RecurringGiftStopForDonorDocument);
};