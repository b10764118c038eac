import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { Meeting } from './meeting.ts';
import { Membership } from './membership.ts';

/** One row for each person who came. */
@Entity('group_attendance')
export class Attendance {
  @ForeignKey(() => Meeting, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  meetingId!: string;

  @Index()
  @ForeignKey(() => Membership, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  membershipId!: string;
}
