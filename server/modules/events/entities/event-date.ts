import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Translation } from '#platform/text/translation.ts';
import { EventSchedule, TimedRow } from './event-schedule.ts';
import { ChurchEvent } from './event.ts';

/** One meeting of an event. It keeps its id however it is moved, so whatever refers to it survives. */
@Entity('event_date')
@Index('event_date_translation_gap_idx', { synchronize: false })
@Index(['endDay'])
export class EventDate extends TimedRow {
  @Index()
  @ForeignKey(() => ChurchEvent, { onDelete: 'CASCADE' })
  @Column('uuid')
  eventId!: string;

  /** Null once a change of rule has dropped it. It is then cancelled, and in no calendar. */
  @Index()
  @ForeignKey(() => EventSchedule, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  scheduleId!: string | null;

  /** The day that the rule gives it, wherever it was moved to. */
  @Column('date')
  ruleDay!: string;

  /** Changed by itself, and so no longer timed or placed by its rule. */
  @Column('boolean', { default: false })
  isException!: boolean;

  /** Blank means the event's own place. */
  @Column('jsonb')
  place!: Translation;

  /** A word about this date alone, such as why it was cancelled. */
  @Column('jsonb')
  note!: Translation;

  @Column('timestamptz', { nullable: true })
  cancelledAt!: Date | null;
}
