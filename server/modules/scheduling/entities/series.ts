import { Column, Entity, Index, TableInheritance } from 'typeorm';
import { BLANK, type Translation } from '#platform/text/translation.ts';
import type { Repeat } from '../recurrence.ts';
import { TimedRow } from './timed-row.ts';

/**
 * A run of occurrences under one rule, timed by its first. Changing "this and following" ends one and begins another.
 * Each ministry extends it with a `@ChildEntity` that names its owner.
 */
@Entity('series')
@TableInheritance({ column: { type: 'text', name: 'type' } })
@Index('series_translation_gap_idx', { synchronize: false })
export class Series extends TimedRow {
  @Column('text')
  repeat!: Repeat;

  /** Such as {1,3} for the month's first and third of that weekday. Empty leaves no week out. */
  @Column('smallint', { array: true, default: '{}' })
  weeksOfMonth!: number[];

  /** Blank means the owner's usual place. */
  @Column('jsonb', { default: BLANK })
  place!: Translation;

  /** The last day on which an occurrence may begin; null when it has no end. */
  @Column('date', { nullable: true })
  until!: string | null;

  /** Every occurrence up to this day has its row. */
  @Column('date')
  plannedThrough!: string;
}
