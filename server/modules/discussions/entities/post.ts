import { ChildEntity, Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Report } from '#modules/moderation';
import { StoredRow } from '#platform/database/stored-row.ts';
import { DiscussionTopic } from './topic.ts';

/** `withdrawn` by its author and `hidden` by a leader lose their text; `removed` by a moderator can be put back. */
export const POST_STATES = ['shown', 'withdrawn', 'hidden', 'removed'] as const;
export type PostState = (typeof POST_STATES)[number];

@Entity('discussion_post')
@Index(['topicId', 'createdAt', 'id'])
export class Post extends StoredRow {
  @ForeignKey(() => DiscussionTopic, { onDelete: 'CASCADE' })
  @Column('uuid')
  topicId!: string;

  /** Deleting an account deletes what it wrote. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  authorId!: string;

  @Column('boolean', { default: false })
  isOpening!: boolean;

  @Column('text')
  body!: string;

  @Column('text', { default: 'shown' })
  state!: PostState;

  @Column('timestamptz', { nullable: true })
  editedAt!: Date | null;
}

@ChildEntity('discussion')
export class PostReport extends Report {
  @Index()
  @ForeignKey(() => Post, { onDelete: 'CASCADE' })
  @Column('uuid')
  postId!: string;
}
