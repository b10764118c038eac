import { Column } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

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
