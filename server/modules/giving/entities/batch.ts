import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';
import { wideCents } from '#platform/money/cents.ts';

/** `counted`: it matches the count and waits for a second person. Only `closed` is in the ledger. */
export const BATCH_STATUSES = ['open', 'counted', 'closed'] as const;
export type BatchStatus = (typeof BATCH_STATUSES)[number];

/** One offering, counted and deposited together. */
@Entity('gift_batch')
@Index(['receivedOn', 'id'])
export class Batch extends StoredRow {
  /**
   * Rises with every change to the batch or its entries, so that the second counter confirms the version that they saw.
   */
  @Column('integer', { default: 1 })
  version!: number;

  @Column('text')
  name!: string;

  @Column('text', { default: 'open' })
  status!: BatchStatus;

  /** The gift day of the entries that name none. */
  @Column('date')
  receivedOn!: string;

  @Column('date')
  depositedOn!: string;

  /** The total of cash and checks that the counters found. */
  @Column('bigint', { nullable: true, transformer: wideCents })
  countedCents!: number | null;

  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  counterId!: string | null;

  @Column('text', { nullable: true })
  counterName!: string | null;

  @Column('text', { nullable: true })
  confirmerName!: string | null;

  @Column('timestamptz', { nullable: true })
  closedAt!: Date | null;
}
