import { Check, Column, Entity, ForeignKey, Generated, Index, TableInheritance } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { Occurrence } from '#modules/scheduling';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Language } from '#platform/text/locale.ts';

/** In the order of a roster. `held` has its places until it is paid for or its time runs out. */
export const STATUSES = ['confirmed', 'held', 'waitlisted', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export const ENDINGS = ['byHolder', 'byOffice', 'dateCancelled', 'unpaid'] as const;
export type Ending = (typeof ENDINGS)[number];

export const SOURCES = ['member', 'guest', 'office'] as const;
export type Source = (typeof SOURCES)[number];

/**
 * A party's place on a roster: an RSVP, an enrollment or a place on a shift. Each ministry extends it with a
 * `@ChildEntity`. The name and addresses are copies, so whoever keeps a roster never reads the office's record.
 */
@Entity('signup')
@TableInheritance({ column: { type: 'text', name: 'type' } })
@Check('signup_has_one_roster', 'num_nonnulls(date_id, term_id) = 1')
export class Signup extends StoredRow {
  @Index()
  @ForeignKey(() => Occurrence)
  @Column('uuid', { nullable: true })
  dateId!: string | null;

  /** Set in place of `dateId` when it covers every date of a term. The ministry adds the foreign key. */
  @Index()
  @Column('uuid', { nullable: true })
  termId!: string | null;

  /** The order of arrival, which is the order of the waitlist. */
  @Generated('increment')
  @Column('integer')
  turn!: number;

  @Column('text')
  status!: Status;

  @Column('text', { nullable: true })
  ending!: Ending | null;

  @Column('timestamptz', { nullable: true })
  heldUntil!: Date | null;

  @Column('integer', { default: 1 })
  partySize!: number;

  @Column('text', { nullable: true })
  message!: string | null;

  @Column('text')
  source!: Source;

  /** For a guest this is only the office's best guess, and proves nothing. */
  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** Set when it was made signed in, or for a record that has an account. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  /** Empty once the person has been erased. */
  @Column('text')
  name!: string;

  @Column('text', { nullable: true })
  email!: string | null;

  @Column('text', { nullable: true })
  phone!: string | null;

  @Column('text')
  language!: Language;

  /** `wanted` becomes `on` when the first text passes the limits on texts to addresses that anyone may type. */
  @Column('text', { default: 'off' })
  texts!: 'off' | 'wanted' | 'on';

  /** The day that they were last reminded of. A date that moves to another day is reminded of again. */
  @Column('date', { nullable: true })
  remindedOf!: string | null;
}

/** Whose sign-up it is, and how they are reached. */
export type Participant = Pick<
  Signup,
  'source' | 'personId' | 'accountId' | 'name' | 'email' | 'phone' | 'language' | 'texts'
>;

export const rosterIdOf = ({ dateId, termId }: Signup): string => (dateId ?? termId) as string;
