import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Payment } from './payment.ts';

/** A refund asked for here. Those made in Stripe's dashboard have no row, and show only in `refundedCents`. */
@Entity('payment_refund')
export class Refund extends StoredRow {
  @Index()
  @ForeignKey(() => Payment)
  @Column('uuid')
  paymentId!: string;

  @Column('integer')
  cents!: number;

  /** It returns money paid beyond a price. Any other refund forgives part of the price. */
  @Column('boolean', { default: false })
  isExcess!: boolean;

  @Column('text', { default: 'waiting' })
  status!: 'waiting' | 'made' | 'failed';
}
