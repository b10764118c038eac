import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Account } from './account.ts';

export type Purpose = 'sign-in' | 'sign-up' | 'password' | 'new-address' | 'spare-link';

export type PendingAccount = Pick<
  Account,
  | 'fullName'
  | 'displayName'
  | 'username'
  | 'unverifiedPhone'
  | 'passwordHash'
  | 'hasShortPassword'
  | 'hasCommonPassword'
>;

/** A link and a code that prove an address. Using either deletes the row. */
@Entity('challenge')
export class Challenge extends StoredRow {
  @Column('text')
  purpose!: Purpose;

  /** An email address or an E.164 phone number. */
  @Index()
  @Column('text')
  address!: string;

  /** The account that asked to move to this address. */
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text', { unique: true })
  linkDigest!: string;

  /** Only the device that asked knows the request id, and a code is useless without it. */
  @Column('text', { unique: true })
  requestDigest!: string;

  @Column('text')
  codeDigest!: string;

  @Column('smallint', { default: 0 })
  guesses!: number;

  @Column('timestamptz')
  expiresAt!: Date;

  /** A sign-up waits here; no account exists until its address is proved. */
  @Column('jsonb', { nullable: true })
  pendingAccount!: PendingAccount | null;
}
