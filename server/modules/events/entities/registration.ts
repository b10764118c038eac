import { Column, Entity, ForeignKey, Generated, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Bilingual, Language } from '#platform/text/locale.ts';
import { EventDate } from './event-date.ts';

/** `held` has its seats until it is paid for or its time runs out. */
export const RSVP_STATUSES = ['confirmed', 'held', 'waitlisted', 'cancelled'] as const;
export type RsvpStatus = (typeof RSVP_STATUSES)[number];

export const ENDINGS = ['byHolder', 'byOffice', 'dateCancelled', 'unpaid'] as const;
export type Ending = (typeof ENDINGS)[number];

export const SOURCES = ['member', 'guest', 'office'] as const;
export type Source = (typeof SOURCES)[number];

/** With the wording of its day, since the question may be reworded or removed. */
export interface Answer {
  questionId: string;
  question: Bilingual;
  value: Bilingual;
}

@Entity('event_registration')
export class Registration extends StoredRow {
  @Index()
  @ForeignKey(() => EventDate)
  @Column('uuid')
  dateId!: string;

  /** The order of arrival, which is the order of the waitlist. */
  @Generated('increment')
  @Column('integer')
  turn!: number;

  @Column('text')
  status!: RsvpStatus;

  @Column('text', { nullable: true })
  ending!: Ending | null;

  @Column('integer')
  partySize!: number;

  @Column('jsonb')
  answers!: Answer[];

  @Column('text', { nullable: true })
  message!: string | null;

  @Column('text')
  source!: Source;

  /** For a guest this is only the office's best guess, and proves nothing. */
  @Index()
  @ForeignKey(() => Person)
  @Column('uuid', { nullable: true })
  personId!: string | null;

  /** Set when it was made signed in. */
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

  /** Recognises a guest's second tap. */
  @Column('text', { nullable: true })
  fingerprint!: string | null;

  /** The price of one seat when it was made. */
  @Column('integer', { default: 0 })
  seatCents!: number;

  @Column('boolean', { default: false })
  paysOnline!: boolean;

  /** Taken in person. */
  @Column('integer', { default: 0 })
  doorCents!: number;

  /** Paid for seats that were given up after the deadline. Only the office refunds it. */
  @Column('integer', { default: 0 })
  keptCents!: number;

  @Column('timestamptz', { nullable: true })
  heldUntil!: Date | null;

  /** The day that they were last reminded of. A date that moves to another day is reminded of again. */
  @Column('date', { nullable: true })
  remindedOf!: string | null;

  @Column('timestamptz', { nullable: true })
  checkedInAt!: Date | null;
}
