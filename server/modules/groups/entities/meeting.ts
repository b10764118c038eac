import { ChildEntity, Column, ForeignKey, Index } from 'typeorm';
import { Occurrence, Series, type Calendar } from '#modules/scheduling';
import { Group } from './group.ts';

/** Without a series it is an extra meeting. A leader types its place and note once, for both languages. */
@ChildEntity('meeting')
@Index(['groupId', 'day'])
export class Meeting extends Occurrence {
  declare startTime: string;

  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @Column('uuid')
  groupId!: string;

  /** With neither this nor a place, it is at the group's usual place. */
  @Column('text', { nullable: true })
  otherAddress!: string | null;

  @Column('timestamptz', { nullable: true })
  attendanceTakenAt!: Date | null;
}

/** Each group has one series, which follows its usual day and time. */
@ChildEntity('meeting')
export class MeetingSeries extends Series {
  @Index()
  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @Column('uuid')
  groupId!: string;
}

export const GROUP_CALENDAR: Calendar<Meeting> = {
  occurrence: Meeting,
  series: MeetingSeries,
  owner: 'groupId',
  daysAhead: 13 * 7 - 1,
};
