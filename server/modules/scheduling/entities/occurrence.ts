import { Column, Entity, ForeignKey, Index, TableInheritance } from 'typeorm';
import { BLANK, type Translation } from '#platform/text/translation.ts';
import { Series } from './series.ts';
import { TimedRow } from './timed-row.ts';

/**
 * One date of an event, meeting of a group or shift. It keeps its id however it is moved, so whatever refers to it
 * survives. Each ministry extends it with a `@ChildEntity`, whose queries find only its own rows.
 */
@Entity('occurrence')
@TableInheritance({ column: { type: 'text', name: 'type' } })
@Index('occurrence_translation_gap_idx', { synchronize: false })
@Index(['endDay'])
export class Occurrence extends TimedRow {
  @Column('integer', { default: 1 })
  version!: number;

  /** Null when no rule gives it: it was added by itself, or a change of rule dropped it. */
  @Index()
  @ForeignKey(() => Series, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  seriesId!: string | null;

  /** The day that the rule gives it, wherever it was moved to. */
  @Column('date')
  ruleDay!: string;

  /** Its day, hours or place differ from its rule's. */
  @Column('boolean', { default: false })
  isException!: boolean;

  /** Blank means the owner's usual place. */
  @Column('jsonb', { default: BLANK })
  place!: Translation;

  /** A word about this date alone. While it is cancelled, the reason. */
  @Column('jsonb', { default: BLANK })
  note!: Translation;

  /** The note that it had before it was cancelled, which comes back with it. */
  @Column('jsonb', { nullable: true })
  standingNote!: Translation | null;

  @Column('timestamptz', { nullable: true })
  cancelledAt!: Date | null;
}
