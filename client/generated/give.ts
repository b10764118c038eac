import { gql } from 'urql';
import * as Urql from 'urql';
export type Omit<T, K extends keyof T> = Pick<T, Exclude<keyof T, K>>;
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** Once, every week or every month. */
export type GiftFrequency =
  | 'month'
  | 'once'
  | 'week';

/** One fund's part of an online gift. */
export type GiftShareInput = {
  /** At least $1, before any fee. */
  cents?: number | null | undefined;
  /** One of `funds`. */
  fundId: string | number;
};

/** A gift to pay for on Stripe. */
export type OnlineGiftInput = {
  /** Random, and new for each gift. Sent again with the same answers, it leads to the same checkout. */
  attemptKey: string;
  /** Adds the processor's fee, which counts as part of the gift. */
  coversFee?: boolean;
  /** Where the receipt goes, for a guest, or a member with no `receiptAddress`. */
  email?: string | null | undefined;
  /** A recurring gift is first charged today. */
  frequency?: GiftFrequency;
  /** It decides the fee. */
  method?: PaymentMethod;
  /** A guest's name. A member gives under their own. */
  name?: string | null | undefined;
  /** One to ten funds. */
  shares: Array<GiftShareInput>;
  /** The total that the donor was shown. Any other is refused. */
  totalCents?: number | null | undefined;
};

/** What pays online: a card or a bank account. */
export type PaymentMethod =
  | 'bank'
  | 'card';

export type RateFragment = { basisPoints: number, fixedCents: number, mostCents: number | null };

export type GivePageQueryVariables = Exact<{ [key: string]: never; }>;


export type GivePageQuery = { funds: Array<{ id: string, name: string, description: string }>, waysToGive: { offersBank: boolean, inPerson: string, byMail: string, otherWays: string, cardFee: { basisPoints: number, fixedCents: number, mostCents: number | null }, bankFee: { basisPoints: number, fixedCents: number, mostCents: number | null } } };

export type ReceiptAddressQueryVariables = Exact<{ [key: string]: never; }>;


export type ReceiptAddressQuery = { viewer: { id: string, receiptAddress: string | null } };

export type OnlineGiftStartMutationVariables = Exact<{
  input: OnlineGiftInput;
}>;


export type OnlineGiftStartMutation = { onlineGiftStart: { url: string | null, userErrors: Array<{ code: string, field: string | null, message: string }> } };

export type ProblemFragment = { code: string, field: string | null, message: string };

export const RateFragmentDoc = /*#__PURE__*/ gql`
    fragment Rate on FeeRate {
  basisPoints
  fixedCents
  mostCents
}
    `;
export const ProblemFragmentDoc = /*#__PURE__*/ gql`
    fragment Problem on UserError {
  code
  field
  message
}
    `;
export const GivePageDocument = /*#__PURE__*/ gql`
    query GivePage {
  funds {
    id
    name
    description
  }
  waysToGive {
    cardFee {
      ...Rate
    }
    bankFee {
      ...Rate
    }
    offersBank
    inPerson
    byMail
    otherWays
  }
}
    ${RateFragmentDoc}`;

export function useGivePageQuery(options?: Omit<Urql.UseQueryArgs<GivePageQueryVariables>, 'query'>) {
  return Urql.useQuery<GivePageQuery, GivePageQueryVariables>({ query: GivePageDocument, ...options });
};
export const ReceiptAddressDocument = /*#__PURE__*/ gql`
    query ReceiptAddress {
  viewer {
    id
    receiptAddress
  }
}
    `;

export function useReceiptAddressQuery(options?: Omit<Urql.UseQueryArgs<ReceiptAddressQueryVariables>, 'query'>) {
  return Urql.useQuery<ReceiptAddressQuery, ReceiptAddressQueryVariables>({ query: ReceiptAddressDocument, ...options });
};
export const OnlineGiftStartDocument = /*#__PURE__*/ gql`
    mutation OnlineGiftStart($input: OnlineGiftInput!) {
  onlineGiftStart(input: $input) {
    url
    userErrors {
      ...Problem
    }
  }
}
    ${ProblemFragmentDoc}`;

export function useOnlineGiftStartMutation() {
  return Urql.useMutation<OnlineGiftStartMutation, OnlineGiftStartMutationVariables>(OnlineGiftStartDocument);
};