import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import { Subscription } from './subscription.ts';

export const PAYMENT_STATUSES = ['open', 'processing', 'paid', 'failed', 'expired'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const PAYMENT_METHODS = ['card', 'bank'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** A row of the checkout page, in the payer's language. Tax and shipping are lines too. */
export interface PaymentLine {
  name: string;
  /** The unit price. */
  cents: number;
  quantity?: number;
}

export interface CheckoutRequest {
  lines: PaymentLine[];
  email: string | null;
  language: Language;
  returnPath: string;
  cancelPath: string;
  methods: PaymentMethod[];
  isDonation: boolean;
}

/** Our copy of what Stripe knows about one charge: a checkout, or a later invoice of a subscription. */
@Entity('payment')
@Index(['purpose', 'referenceId'])
@Index(['createdAt'])
export class Payment extends StoredRow {
  @Column('text')
  purpose!: string;

  @Column('uuid')
  referenceId!: string;

  @Column('text', { default: 'open' })
  status!: PaymentStatus;

  @Column('integer')
  cents!: number;

  @Column('integer', { default: 0 })
  refundedCents!: number;

  /** What the payer's bank has taken back. It returns to 0 when the church wins the dispute. */
  @Column('integer', { default: 0 })
  disputedCents!: number;

  /** Of refunds that failed, what no later refund has made good, here or at Stripe. */
  @Column('integer', { default: 0 })
  owedCents!: number;

  @Column('timestamptz', { nullable: true })
  refundFailedAt!: Date | null;

  @Column('text', { nullable: true })
  method!: PaymentMethod | null;

  /** When the payer was charged, by Stripe's clock. For a bank, that is days before it settles. */
  @Column('timestamptz', { nullable: true })
  paidAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  settledAt!: Date | null;

  @Column('integer', { default: 0 })
  declines!: number;

  /** Kept only until the checkout has been opened, since it holds the payer's email. */
  @Column('jsonb', { nullable: true })
  request!: CheckoutRequest | null;

  /** When we close the checkout. Cancelling brings it forward. */
  @Column('timestamptz', { nullable: true })
  closesAt!: Date | null;

  @Column('text', { nullable: true })
  checkoutUrl!: string | null;

  @Column('text', { nullable: true })
  sessionId!: string | null;

  @Column('text', { nullable: true, unique: true })
  intentId!: string | null;

  @Column('text', { nullable: true, unique: true })
  invoiceId!: string | null;

  @Index()
  @ForeignKey(() => Subscription)
  @Column('uuid', { nullable: true })
  subscriptionId!: string | null;

  @Column('boolean', { default: false })
  isRenewal!: boolean;

  /** Keyed hashes for the card-testing limits: of the account or a guest's network, and of the email. */
  @Column('text', { nullable: true })
  sourceKey!: string | null;

  @Column('text', { nullable: true })
  emailKey!: string | null;

  @Column('boolean', { default: false })
  isByGuest!: boolean;

  /** Counts saved answers from Stripe, so that a slow answer cannot overwrite a newer one. */
  @Column('integer', { default: 0 })
  revision!: number;
}
