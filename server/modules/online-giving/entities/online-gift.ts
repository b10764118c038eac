import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { FundShare } from '#modules/giving';
import { Account } from '#modules/identity';
import { Payment, Subscription, type PaymentMethod } from '#modules/payments';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';

export const FREQUENCIES = ['once', 'week', 'month'] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const STOP_CAUSES = ['donor', 'office', 'processor', 'death', 'erasure'] as const;
export type StopCause = (typeof STOP_CAUSES)[number];

/** What a donor asked for on /give. It reaches the ledger only through a charge that is paid. */
@Entity('online_gift')
export class OnlineGift extends StoredRow {
  /** Keyed hashes of the request's key and of its input, to recognise a repeated request. */
  @Index()
  @Column('text')
  attemptKey!: string;

  @Column('text')
  fingerprint!: string;

  @ForeignKey(() => Person, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  /** These three are cleared when the checkout is abandoned or the donor is erased. */
  @Column('text', { nullable: true })
  name!: string | null;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  phone!: string | null;

  /** The donor asked for this gift's messages at `email`, so they go there whoever else reads it. */
  @Column('boolean', { default: false })
  isEmailTyped!: boolean;

  @Column('text')
  language!: Language;

  @Column('text')
  frequency!: Frequency;

  @Column('text')
  method!: PaymentMethod;

  /** The split among funds, before the fee. */
  @Column('jsonb')
  shares!: FundShare[];

  @Column('boolean')
  coversFee!: boolean;

  @Column('integer')
  feeCents!: number;

  /** The payment of the first checkout. */
  @ForeignKey(() => Payment)
  @Column('uuid')
  paymentId!: string;

  @ForeignKey(() => Subscription)
  @Column('uuid', { nullable: true, unique: true })
  subscriptionId!: string | null;

  @Column('text', { nullable: true })
  stopCause!: StopCause | null;

  @Column('boolean', { default: false })
  isEndTold!: boolean;
}
