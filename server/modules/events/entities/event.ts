import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Image } from '#modules/media';
import { ContentRow } from '#platform/database/publishing.ts';
import type { Translation } from '#platform/text/translation.ts';

/** Only an ordinary event takes RSVPs. The others have a sign-up of their own. */
export const EVENT_KINDS = ['ordinary', 'fishFry', 'classTerm'] as const;
export type EventKind = (typeof EVENT_KINDS)[number];

export const EVENT_CATEGORIES = ['worship', 'study', 'fellowship', 'outreach', 'youth', 'celebration'] as const;
export type EventCategory = (typeof EVENT_CATEGORIES)[number];

export const PAYMENT_CHOICES = ['either', 'online', 'door'] as const;
export type PaymentChoice = (typeof PAYMENT_CHOICES)[number];

@Entity('event')
@Index('event_trigrams_idx', { synchronize: false })
@Index('event_translation_gap_idx', { synchronize: false })
export class ChurchEvent extends ContentRow {
  @Column('text', { default: 'ordinary' })
  kind!: EventKind;

  /** The last part of its address. It never changes, because links to it have been shared. */
  @Column('text', { unique: true })
  slug!: string;

  @Column('jsonb')
  title!: Translation;

  @Column('jsonb')
  description!: Translation;

  /** Blank means at the church. */
  @Column('jsonb')
  place!: Translation;

  @Column('text', { nullable: true })
  category!: EventCategory | null;

  @Index()
  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  imageId!: string | null;

  @Column('boolean', { default: false })
  takesRsvps!: boolean;

  /** Seats on each date. */
  @Column('integer', { nullable: true })
  capacity!: number | null;

  @Column('integer', { default: 10 })
  largestParty!: number;

  /** RSVPs close at the end of the day that many days before each date. With null they close when it begins. */
  @Column('integer', { nullable: true })
  closesDaysBefore!: number | null;

  /** For each seat. */
  @Column('integer', { default: 0 })
  priceCents!: number;

  @Column('text', { default: 'either' })
  paymentChoice!: PaymentChoice;

  @Column('timestamptz', { nullable: true })
  cancelledAt!: Date | null;

  /** Calendars take a copy with a higher number as the newer one. Unlike `version`, it also follows the dates. */
  @Column('integer', { default: 0 })
  sequence!: number;

  @Column('timestamptz', { default: () => 'now()' })
  changedAt!: Date;
}
