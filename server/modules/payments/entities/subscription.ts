import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

export type Interval = 'week' | 'month';

/** `starting` until its checkout is completed, and `abandoned` if that never happens. */
export type SubscriptionStatus = 'starting' | 'abandoned' | 'active' | 'failing' | 'stopped';

/** A payment that Stripe repeats. Each of its invoices is a Payment. */
@Entity('subscription')
export class Subscription extends StoredRow {
  @Column('text')
  interval!: Interval;

  @Column('text', { default: 'starting' })
  status!: SubscriptionStatus;

  /** What Stripe will charge next. */
  @Column('integer')
  cents!: number;

  /** A new amount that Stripe has not confirmed yet. */
  @Column('integer', { nullable: true })
  wantedCents!: number | null;

  @Column('boolean', { default: false })
  isStopWanted!: boolean;

  @Column('timestamptz', { nullable: true })
  nextAt!: Date | null;

  @Column('text', { nullable: true, unique: true })
  stripeId!: string | null;

  @Column('text', { nullable: true })
  customerId!: string | null;

  @Column('integer', { default: 0 })
  revision!: number;
}
