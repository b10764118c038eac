import { Check, Column, Entity, ForeignKey, Generated, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Payment } from '#modules/payments';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { ProductVariant } from './product.ts';

export const ORDER_STATUSES = ['checkout', 'open', 'ready', 'completed', 'cancelled', 'abandoned'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** In these, the items are off the stock but still at the church. */
export const HOLDING: readonly OrderStatus[] = ['checkout', 'open', 'ready'];

export const DELIVERIES = ['pickup', 'shipping'] as const;
export type OrderDelivery = (typeof DELIVERIES)[number];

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

export interface ShippingAddress {
  street: string;
  city: string;
  region: string;
  postalCode: string;
}

@Entity('store_order')
@Index(['createdAt', 'id'])
@Check('store_order_adds_up', 'total_cents = subtotal_cents + shipping_cents + tax_cents')
@Check('store_order_refund_fits', 'refunded_cents BETWEEN 0 AND total_cents')
export class Order extends StoredRow {
  @Generated('increment')
  @Column('integer', { unique: true })
  number!: number;

  @Column('integer', { default: 1 })
  version!: number;

  /** A digest of the key that the buyer's page made, so that sending the form twice makes one order. */
  @Column('text', { unique: true })
  requestKey!: string;

  @Index()
  @Column('text')
  status!: OrderStatus;

  @Column('text', { nullable: true })
  cancelReason!: CancelReason | null;

  /** Set only by being signed in. It alone puts the order in a member's history. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  @Column('text')
  firstName!: string;

  @Column('text')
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

  @Column('text')
  delivery!: OrderDelivery;

  @Column('jsonb', { nullable: true })
  address!: ShippingAddress | null;

  @Column('text', { nullable: true })
  tracking!: string | null;

  @Column('integer')
  subtotalCents!: number;

  @Column('integer')
  shippingCents!: number;

  @Column('integer')
  taxRate!: number;

  @Column('integer')
  taxCents!: number;

  @Column('integer')
  totalCents!: number;

  @Column('integer', { default: 0 })
  refundedCents!: number;

  /** Null unless it is paid for online. */
  @ForeignKey(() => Payment)
  @Column('uuid', { nullable: true })
  paymentId!: string | null;

  /** How it was paid in person. */
  @Column('text', { nullable: true })
  tender!: Tender | null;

  @Column('timestamptz', { nullable: true })
  paidAt!: Date | null;

  /** When its items go back in stock, unless it has been paid. */
  @Column('timestamptz', { nullable: true })
  heldUntil!: Date | null;

  /** A bank has taken money back, or a refund did not go through. */
  @Column('boolean', { default: false })
  hasTrouble!: boolean;

  @Column('jsonb')
  history!: OrderStep[];
}

/** It copies the name and price, so that later changes to the product leave it alone. */
@Entity('store_order_line')
@Check('store_order_line_restock_fits', 'restocked BETWEEN 0 AND quantity')
export class OrderLine extends StoredRow {
  @Index()
  @ForeignKey(() => Order, { onDelete: 'CASCADE' })
  @Column('uuid')
  orderId!: string;

  @Column('integer')
  position!: number;

  @Index()
  @ForeignKey(() => ProductVariant, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  variantId!: string | null;

  @Column('jsonb')
  name!: Bilingual;

  @Column('integer')
  unitCents!: number;

  @Column('integer')
  quantity!: number;

  /** Its share of the order's tax. */
  @Column('integer')
  taxCents!: number;

  /** How many were put back in stock with a refund. */
  @Column('integer', { default: 0 })
  restocked!: number;
}
