import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Translation } from '#platform/text/translation.ts';
import type { Repeat } from '../recurrence.ts';
import { ChurchEvent } from './event.ts';

/**
 * Days and times on the church's wall clock. No instant is stored, so neither a daylight-saving change nor a change of
 * the church's time zone can leave one behind.
 */
export abstract class TimedRow extends StoredRow {
  @Column('date')
  day!: string;

  /** The last day that it touches, which is usually `day`. */
  @Column('date')
  endDay!: string;

  /** HH:MM. Both times are null when it lasts all day. */
  @Column('text', { nullable: true })
  startTime!: string | null;

  @Column('text', { nullable: true })
  endTime!: string | null;
}

/** A run of dates under one rule, timed by its first. Changing "this and following" ends one run and begins another. */
@Entity('event_schedule')
@Index('event_schedule_translation_gap_idx', { synchronize: false })
export class EventSchedule extends TimedRow {
  @Index()
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @Column('uuid')
  eventId!: string;

  @Column('text')
  repeat!: Repeat;

  /** Blank means the event's own place. */
  @Column('jsonb')
  place!: Translation;

  /** The last day on which a date may begin; null when it has no end. */
  @Column('date', { nullable: true })
  until!: string | null;

  /** Every date up to this day has its row. */
  @Column('date')
  plannedThrough!: string;
}
