import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { EventDate } from '#modules/events';
import { Account } from '#modules/identity';
import { Payment } from '#modules/payments';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import type { MenuItem } from './menu.ts';

/** `held` keeps its plates while the checkout is open, and becomes `abandoned` if that is never paid. */
export const ORDER_STATUSES = ['held', 'confirmed', 'cancelled', 'abandoned'] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const ORDER_SOURCES = ['site', 'office', 'walkUp'] as const;
export type OrderSource = (typeof ORDER_SOURCES)[number];

/** A copy of the item as it was sold, which no later change of the menu touches. */
export interface OrderLine extends Pick<MenuItem, 'name' | 'priceCents' | 'isPlate'> {
  itemId: string;
  quantity: number;
}

/** Changed only while its event is locked. */
@Entity('fish_fry_order')
@Index(['dateId', 'number'], { unique: true })
export class Order extends StoredRow {
  @ForeignKey(() => EventDate)
  @Column('uuid')
  dateId!: string;

  /** Called out at the counter. It starts from 1 on each date. */
  @Column('integer')
  number!: number;

  @Column('text')
  status!: OrderStatus;

  @Column('text')
  source!: OrderSource;

  /** An idempotency key from the sender's device, to recognise a repeated request. */
  @Column('text', { nullable: true })
  requestKey!: string | null;

  @Column('jsonb')
  lines!: OrderLine[];

  @Column('integer')
  plates!: number;

  @Column('integer')
  totalCents!: number;

  @Column('text', { nullable: true })
  pickupTime!: string | null;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** Set only when it was placed signed in. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text', { default: '' })
  name!: string;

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

  /** Null when it is paid in cash. */
  @ForeignKey(() => Payment)
  @Column('uuid', { nullable: true })
  paymentId!: string | null;

  /** Set for as long as the church holds the cash, even after a cancellation. */
  @Column('timestamptz', { nullable: true })
  cashPaidAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  pickedUpAt!: Date | null;

  /** The church changed the date after it was placed, so it can be cancelled even once orders have closed. */
  @Column('boolean', { default: false })
  wasMoved!: boolean;

  @Column('boolean', { default: false })
  isReminded!: boolean;
}

export const isStanding = ({ status }: Order): boolean => status === 'held' || status === 'confirmed';
