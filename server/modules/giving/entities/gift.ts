import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import { Batch } from './batch.ts';

export const GIFT_METHODS = ['cash', 'check', 'zelle', 'card', 'bank', 'inKind', 'other'] as const;
export type GiftMethod = (typeof GIFT_METHODS)[number];

export const GIFT_SOURCES = ['online', 'batch', 'import'] as const;
export type GiftSource = (typeof GIFT_SOURCES)[number];

/** Who gave, when and how. Its money is in its ledger lines. A trigger lets only the donor change. */
@Entity('gift')
@Index(['givenOn', 'id'])
export class Gift extends StoredRow {
  /** Recording the same key again adds nothing. */
  @Column('text', { unique: true })
  key!: string;

  @Column('text')
  source!: GiftSource;

  /** Null for a guest whom nobody has attached, and for loose cash. */
  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** The account that was signed in when it was given. */
  @Index({ where: 'account_id IS NOT NULL' })
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text', { nullable: true })
  guestName!: string | null;

  @Index({ where: 'guest_email IS NOT NULL' })
  @Column('text', { nullable: true })
  guestEmail!: string | null;

  @Column('text', { nullable: true })
  language!: Language | null;

  /** The day in the church's time zone. It decides the month and the tax year. */
  @Column('date')
  givenOn!: string;

  /** The day of the deposit, or the day that a bank payment settled. */
  @Column('date', { nullable: true })
  depositedOn!: string | null;

  @Column('text')
  method!: GiftMethod;

  /** A check's number, or the processor's id of the payment. */
  @Column('text', { nullable: true })
  reference!: string | null;

  /** What was given in kind. Statements print it. */
  @Column('text', { nullable: true })
  description!: string | null;

  /** For the treasurer alone. */
  @Column('text', { nullable: true })
  note!: string | null;

  @Index({ where: 'batch_id IS NOT NULL' })
  @ForeignKey(() => Batch)
  @Column('uuid', { nullable: true })
  batchId!: string | null;
}
