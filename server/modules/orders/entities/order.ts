import { Column, Entity, ForeignKey, Index, TableInheritance } from 'typeorm';
import { Relative } from '#modules/family';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';

/** A `checkout` becomes `open` once it is placed, and `abandoned` if it never is. */
export const ORDER_STATUSES = ['checkout', 'open', 'ready', 'completed', 'cancelled', 'abandoned'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** In these, the items are set aside and have not been handed over. */
export const HOLDING: readonly OrderStatus[] = ['checkout', 'open', 'ready'];

/** In these, the order keeps its items and its price is owed. */
export const STANDING: readonly OrderStatus[] = [...HOLDING, 'completed'];

export const TENDERS = ['cash', 'check', 'zelle', 'other'] as const;
export type Tender = (typeof TENDERS)[number];

export const CANCEL_REASONS = ['buyer', 'staff', 'unclaimed', 'paymentFailed', 'soldOut', 'refunded'] as const;
export type CancelReason = (typeof CANCEL_REASONS)[number];

export const STEP_KINDS = [
  'placed',
  'paid',
  'ready',
  'completed',
  'cancelled',
  'abandoned',
  'refundAsked',
  'refunded',
  'restocked',
] as const;

export interface OrderStep {
  at: string;
  kind: (typeof STEP_KINDS)[number];
  cents?: number;
  /** A member of staff. */
  by?: string;
}

/** Each ministry that sells extends it with a `@ChildEntity`. Its online payments have its id as their `referenceId`. */
@Entity('sales_order')
@TableInheritance({ column: { type: 'text', name: 'type' } })
@Index(['type', 'createdAt', 'id'])
@Index(['type', 'number'])
@Index(['type', 'status'])
export class Order extends StoredRow {
  @Column('text')
  type!: string;

  @Column('integer')
  number!: number;

  @Column('integer', { default: 1 })
  version!: number;

  /** From the sender's device, to recognise a form that is sent again. */
  @Index()
  @Column('text', { nullable: true })
  requestKey!: string | null;

  @Column('text')
  status!: OrderStatus;

  /** An abandoned checkout has none if it simply ran out of time. */
  @Column('text', { nullable: true })
  cancelReason!: CancelReason | null;

  /** Set only by being signed in, or by a trusted relative. It alone puts the order in a member's history. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** The trusted relative who placed it for its person. */
  @Index()
  @ForeignKey(() => Relative, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  relativeId!: string | null;

  /** The relative who opened its latest checkout, which leads back to their link and not the buyer's. */
  @Column('uuid', { nullable: true })
  payingRelativeId!: string | null;

  @Column('text', { default: '' })
  firstName!: string;

  @Column('text', { default: '' })
  lastName!: string;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  phone!: string | null;

  @Column('boolean', { default: false })
  wantsTexts!: boolean;

  @Column('text')
  language!: Language;

  @Column('text', { nullable: true })
  message!: string | null;

  @Column('integer')
  totalCents!: number;

  @Column('boolean', { default: false })
  paysOnline!: boolean;

  /** How it was paid in person. */
  @Column('text', { nullable: true })
  tender!: Tender | null;

  @Column('integer', { default: 0 })
  tenderedCents!: number;

  /** Refunded online or by hand, as far as its history has recorded. */
  @Column('integer', { default: 0 })
  refundedCents!: number;

  /** The part of `refundedCents` that went back by hand. */
  @Column('integer', { default: 0 })
  handedBackCents!: number;

  /** An overpayment that is not refunded until staff say so. */
  @Column('integer', { default: 0 })
  keptCents!: number;

  /** Refunds that forgave part of the price, until the order shrank and they became the return of that part. */
  @Column('integer', { default: 0 })
  unforgivenCents!: number;

  @Column('timestamptz', { nullable: true })
  paidAt!: Date | null;

  /** When its items are released, unless it has been paid. */
  @Column('timestamptz', { nullable: true })
  heldUntil!: Date | null;

  /** A keyed hash of the buyer's account or network, kept for a day for the limits on holds. */
  @Index()
  @Column('text', { nullable: true })
  sourceKey!: string | null;

  /** How many of its items are of a kind that can run out. */
  @Column('integer', { default: 0 })
  scarceItems!: number;

  /** A bank has taken money back, or a refund did not go through. */
  @Column('boolean', { default: false })
  hasTrouble!: boolean;

  @Column('jsonb', { default: [] })
  history!: OrderStep[];
}

/** It copies the name and price, so that later changes to what is sold leave it alone. */
@Entity('sales_order_line')
@TableInheritance({ column: { type: 'text', name: 'type' } })
export class OrderLine extends StoredRow {
  @Index()
  @ForeignKey(() => Order, { onDelete: 'CASCADE' })
  @Column('uuid')
  orderId!: string;

  @Column('integer')
  position!: number;

  @Column('jsonb')
  name!: Bilingual;

  @Column('integer')
  unitCents!: number;

  @Column('integer')
  quantity!: number;
}

export const isStanding = ({ status }: Order): boolean => STANDING.includes(status);
