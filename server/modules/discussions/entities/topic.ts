import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Group } from '#modules/groups';
import { StoredRow } from '#platform/database/stored-row.ts';

/** Its author and first words are in its opening post. */
@Entity('discussion_topic')
@Index(['groupId', 'lastPostAt'])
export class DiscussionTopic extends StoredRow {
  /** Null is the whole community's. */
  @ForeignKey(() => Group, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  groupId!: string | null;

  /** A trigger empties it with the opening post's words, also when that goes with its author's account. */
  @Column('text')
  title!: string;

  @Column('boolean', { default: false })
  isPinned!: boolean;

  @Column('boolean', { default: false })
  isLocked!: boolean;

  @Column('timestamptz')
  lastPostAt!: Date;
}
