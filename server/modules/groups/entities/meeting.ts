import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Group } from './group.ts';

/** A day and time on the church's wall clock, so daylight saving never shifts it. */
@Entity('group_meeting')
@Unique(['groupId', 'usualDay'])
@Index(['groupId', 'day'])
export class Meeting extends StoredRow {
  @Column('integer', { default: 1 })
  version!: number;

  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @Column('uuid')
  groupId!: string;

  /** The day of the usual schedule that it stands for, wherever it was moved. Null for an extra meeting. */
  @Column('date', { nullable: true })
  usualDay!: string | null;

  @Index()
  @Column('date')
  day!: string;

  @Column('text')
  time!: string;

  /** With neither this nor an address, it is at the group's usual place. */
  @Column('text', { nullable: true })
  otherPlace!: string | null;

  @Column('text', { nullable: true })
  otherAddress!: string | null;

  @Column('text', { nullable: true })
  note!: string | null;

  @Column('boolean', { default: false })
  isCancelled!: boolean;

  /** A leader set its day or time, so a change of the usual schedule leaves it alone. */
  @Column('boolean', { default: false })
  isMoved!: boolean;

  @Column('timestamptz', { nullable: true })
  attendanceTakenAt!: Date | null;
}
