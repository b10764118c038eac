import { Check, Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Group } from './group.ts';

/** In the order that a merge prefers. */
export const STANDINGS = ['current', 'waitlisted', 'requested', 'former'] as const;
export type Standing = (typeof STANDINGS)[number];

/** A person's standing with a group. The person needs no account. */
@Entity('group_membership')
@Unique(['groupId', 'personId'])
@Check('group_leader_is_current', "NOT is_leader OR standing = 'current'")
export class Membership extends StoredRow {
  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @Column('uuid')
  groupId!: string;

  @Index()
  @ForeignKey(() => Person)
  @Column('uuid')
  personId!: string;

  @Column('text')
  standing!: Standing;

  @Column('boolean', { default: false })
  isLeader!: boolean;

  /** What they wrote to the leaders with a request. */
  @Column('text', { nullable: true })
  note!: string | null;

  /** The order of the waitlist. */
  @Column('timestamptz', { nullable: true })
  waitingSince!: Date | null;

  @Column('timestamptz', { nullable: true })
  joinedAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  leftAt!: Date | null;

  /** They come back only with a leader's yes, even to an open group. */
  @Column('boolean', { default: false })
  wasRemoved!: boolean;
}
