import { Column, DeleteDateColumn, Entity, ForeignKey, Index } from 'typeorm';
import { Image } from '#modules/media';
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

export const GENDERS = ['female', 'male'] as const;
export type Gender = (typeof GENDERS)[number];

export const MARITAL_STATUSES = ['single', 'married', 'widowed', 'divorced', 'separated'] as const;
export type MaritalStatus = (typeof MARITAL_STATUSES)[number];

export const CONTACT_KINDS = ['mobile', 'home', 'work'] as const;
export type ContactKind = (typeof CONTACT_KINDS)[number];

export interface OtherContact {
  channel: 'email' | 'phone';
  address: string;
  kind: ContactKind | null;
  /** A member typed it, so it is no sign that she shares it with whoever signs in by it. */
  isUnproved?: true;
}

export const MILESTONE_KINDS = ['baptism', 'dedication', 'membership', 'wedding', 'funeral'] as const;

export interface Milestone {
  kind: (typeof MILESTONE_KINDS)[number];
  date: string | null;
  officiant: string | null;
  place: string | null;
}

/** Needs no account. Families share addresses, so neither email nor phone is unique. */
@Entity('person')
@Index('person_birthday_idx', { synchronize: false })
@Index('person_new_visitor_idx', ['createdAt'], { where: "status = 'visitor'" })
@Index(['createdAt', 'id'])
@Index(['searchText', 'id'])
@Index('person_tags_idx', ['id'], { where: "tags <> '{}'" })
@Index('person_other_contacts_idx', { synchronize: false })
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

  /** Such as "Jr.". */
  @Column('text', { nullable: true })
  suffix!: string | null;

  /** A company or foundation that gives. Its whole name is in `lastName`, and no account is linked to it. */
  @Column('boolean', { default: false })
  isOrganization!: boolean;

  @Column('text', { nullable: true })
  nickname!: string | null;

  @Index()
  @Column('text', { nullable: true })
  email!: string | null;

  @Index()
  @Column('text', { nullable: true })
  phone!: string | null;

  /** Of `phone`. Null when unknown. */
  @Column('text', { nullable: true })
  phoneKind!: ContactKind | null;

  /** For staff to look up. The site writes to, and signs in with, only `email` and `phone`. */
  @Column('jsonb', { default: [] })
  otherContacts!: OtherContact[];

  @Column('text', { default: 'trusted' })
  addressTrust!: AddressTrust;

  /** Last name, first name, suffix, nickname and every address, folded and without apostrophes. A trigger keeps it. */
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

  /** Only a mark, which a birthday with its year overrules. Ask `countsAsChild`. */
  @Column('boolean', { default: false })
  isChild!: boolean;

  @Index()
  @ForeignKey(() => Household, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  householdId!: string | null;

  @Column('text', { array: true, default: '{}' })
  tags!: string[];

  @Index('person_photo_id_idx', { where: 'photo_id IS NOT NULL' })
  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  photoId!: string | null;

  @Column('text', { nullable: true })
  gender!: Gender | null;

  @Column('text', { nullable: true })
  maritalStatus!: MaritalStatus | null;

  /** Written as `birthDate` is. */
  @Column('text', { nullable: true })
  anniversary!: string | null;

  /** Of high school. Stored in place of the grade, which then rises by itself. */
  @Column('integer', { nullable: true })
  graduationYear!: number | null;

  @Column('date', { nullable: true })
  diedOn!: string | null;

  @Column('text', { nullable: true })
  allergies!: string | null;

  /** The housemates who may not read the allergies yet. See `withholdAllergies`. */
  @Column('uuid', { array: true, default: '{}' })
  allergiesWithheldFrom!: string[];

  @Column('text', { nullable: true })
  medicalNotes!: string | null;

  /** The day on which they were last cleared. */
  @Column('date', { nullable: true })
  backgroundCheckedOn!: string | null;

  @Column('date', { nullable: true })
  backgroundCheckExpiresOn!: string | null;

  @Column('jsonb', { default: [] })
  milestones!: Milestone[];

  /** By the id of a CustomField. */
  @Column('jsonb', { default: {} })
  customValues!: Record<string, string>;

  /** Their ids in the systems that the church used before. */
  @Column('text', { array: true, default: '{}' })
  formerIds!: string[];

  /** Digests of the values that edits replaced, which an import must not put back. A trigger keeps it. */
  @Column({ type: 'text', array: true, default: '{}', select: false, insert: false, update: false })
  formerValues?: string[];

  /** For news from the church. Change these through recordConsent, which keeps the evidence. */
  @Column('boolean', { default: true })
  wantsEmail!: boolean;

  @Column('boolean', { default: false })
  wantsTexts!: boolean;

  /** Deleted, but kept for the ledger. TypeORM then leaves the row out unless asked `withDeleted`; plain SQL must too. */
  @DeleteDateColumn({ type: 'timestamptz' })
  deletedAt!: Date | null;
}
