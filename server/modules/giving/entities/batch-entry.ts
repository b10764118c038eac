import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { FundShare } from '../actions/record-gift.ts';
import { Batch } from './batch.ts';
import type { GiftMethod } from './gift.ts';

/** A gift that is still being counted. It may change freely, and becomes a Gift when its batch closes. */
@Entity('gift_batch_entry')
@Unique(['batchId', 'key'])
export class BatchEntry extends StoredRow {
  @Column({ type: 'integer', generated: 'increment' })
  position!: number;

  @ForeignKey(() => Batch, { onDelete: 'CASCADE' })
  @Column('uuid')
  batchId!: string;

  /** Chosen by whoever enters it, so that sending it twice cannot count it twice. */
  @Column('text')
  key!: string;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  @Column('text')
  method!: GiftMethod;

  /** Null follows the batch's day. */
  @Column('date', { nullable: true })
  givenOn!: string | null;

  @Column('text', { nullable: true })
  reference!: string | null;

  @Column('text', { nullable: true })
  description!: string | null;

  @Column('text', { nullable: true })
  note!: string | null;

  @Column('jsonb')
  lines!: FundShare[];
}
