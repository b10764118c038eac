import { Column, Entity, ForeignKey, Generated, Index, PrimaryGeneratedColumn } from 'typeorm';
import { Account } from '#modules/identity';
import { Prayer } from './prayer.ts';

export const ENTRY_KINDS = ['update', 'encouragement', 'reply', 'note'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** What follows a request: the author's update, a member's encouragement, or a pastor's private reply or note. */
@Entity('prayer_entry')
export class PrayerEntry {
  @PrimaryGeneratedColumn('uuid')
  id!: string;

  @Generated('increment')
  @Column('integer')
  serial!: number;

  @Column('date')
  writtenOn!: string;

  @Index()
  @ForeignKey(() => Prayer, { onDelete: 'CASCADE' })
  @Column('uuid')
  prayerId!: string;

  /** Null for an integrator. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  authorId!: string | null;

  @Column('text')
  kind!: EntryKind;

  @Column('text')
  body!: string;

  /** The request's audience or group when this was written. Opening the request to others does not open this. */
  @Column('text')
  circle!: string;

  /** Whether the author had shared the group's request with the pastors when this was written. */
  @Column('boolean', { default: false })
  isSharedWithPastors!: boolean;

  /** False for an update to a request on the wall, until a moderator has read it. */
  @Column('boolean')
  isApproved!: boolean;
}
