import { Column, DeleteDateColumn, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';
import { Household } from './household.ts';

export const PERSON_STATUSES = ['visitor', 'regular', 'member', 'inactive', 'deceased'] as const;
export type PersonStatus = (typeof PERSON_STATUSES)[number];

/**
 * How far the email and phone are known to be this person's. `form`: a guest typed them, and one may be a stranger's.
 * `mixed`: such a record was since merged or given other addresses.
 */
export type AddressTrust = 'trusted' | 'form' | 'mixed';

/** Needs no account. Families share addresses, so neither email nor phone is unique. */
@Entity('person')
@Index('person_birthday_idx', { synchronize: false })
@Index('person_new_visitor_idx', ['createdAt'], { where: "status = 'visitor'" })
@Index(['createdAt', 'id'])
@Index(['searchText', 'id'])
@Index('person_tags_idx', ['id'], { where: "tags <> '{}'" })
@Index('person_trigrams_idx', { synchronize: false })
@Index('person_by_last_name_idx', { synchronize: false })
@Index('person_by_first_name_idx', { synchronize: false })
@Index('person_by_birthday_idx', { synchronize: false })
export class Person extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  /** Empty for someone known only by a phone number. */
  @Column('text', { default: '' })
  firstName!: string;

  @Column('text', { default: '' })
  lastName!: string;

  @Column('text', { nullable: true })
  nickname!: string | null;

  @Index()
  @Column('text', { nullable: true })
  email!: string | null;

  @Index()
  @Column('text', { nullable: true })
  phone!: string | null;

  @Column('text', { default: 'trusted' })
  addressTrust!: AddressTrust;

  /** Last name, first name, nickname, email and phone, folded and without apostrophes. A trigger keeps it. */
  @Column({ type: 'text', default: '', select: false, insert: false, update: false })
  searchText?: string;

  @Column('text', { default: 'visitor' })
  status!: PersonStatus;

  /** The office or a leader took them into a group, perhaps before they had an account. */
  @Column('boolean', { default: false })
  isApproved!: boolean;

  @Column('text')
  language!: Language;

  /** YYYY-MM-DD, or --MM-DD when the year is unknown. */
  @Column('text', { nullable: true })
  birthDate!: string | null;

  @Column('boolean', { default: false })
  isChild!: boolean;

  @Index()
  @ForeignKey(() => Household, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  householdId!: string | null;

  @Column('text', { array: true, default: '{}' })
  tags!: string[];

  /** For news from the church. Change these through recordConsent, which keeps the evidence. */
  @Column('boolean', { default: true })
  wantsEmail!: boolean;

  @Column('boolean', { default: false })
  wantsTexts!: boolean;

  /** Deleted, but kept for the ledger. TypeORM then leaves the row out unless asked `withDeleted`; plain SQL must too. */
  @DeleteDateColumn({ type: 'timestamptz' })
  deletedAt!: Date | null;
}
