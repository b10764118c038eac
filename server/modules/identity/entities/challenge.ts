import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Account } from './account.ts';

export type Purpose = 'sign-in' | 'sign-up' | 'password' | 'new-address' | 'spare-link' | 'office-code';

export type PendingAccount = Pick<
  Account,
  | 'fullName'
  | 'displayName'
  | 'username'
  | 'unverifiedPhone'
  | 'passwordHash'
  | 'hasShortPassword'
  | 'hasCommonPassword'
> &
  Partial<Pick<Account, 'unverifiedEmail'>>;

/** A link and a code that prove an address. Using either deletes the row. */
@Entity('challenge')
export class Challenge extends StoredRow {
  @Column('text')
  purpose!: Purpose;

  /** An email address or an E.164 phone number. The office's code is sent nowhere, and has its account's id here. */
  @Index()
  @Column('text')
  address!: string;

  /** The account that asked to move to this address, or the only one that it signs in to. */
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

  /** Proved just before on the device that asked, and waiting to join the account. */
  @Column('text', { nullable: true })
  provedAddress!: string | null;

  /** The link was printed at the server's terminal, so nobody who shares the address has seen it. */
  @Column('boolean', { default: false })
  isPrinted!: boolean;

  /** A sign-up waits here; no account exists until its address is proved. */
  @Column('jsonb', { nullable: true })
  pendingAccount!: PendingAccount | null;
}
