import { ChildEntity, Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Report } from '#modules/moderation';
import { StoredRow } from '#platform/database/stored-row.ts';
import { LiveStream } from './live-stream.ts';

@Entity('chat_message')
@Index(['streamId', 'createdAt', 'id'])
export class ChatMessage extends StoredRow {
  @ForeignKey(() => LiveStream, { onDelete: 'CASCADE' })
  @Column('uuid')
  streamId!: string;

  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  authorId!: string;

  /** Empty once its author has deleted it. The row stays only for a report that waited then. */
  @Column('text')
  text!: string;

  @Column('boolean', { default: false })
  isHidden!: boolean;
}

@ChildEntity('chat')
export class ChatReport extends Report {
  @Index()
  @ForeignKey(() => ChatMessage, { onDelete: 'CASCADE' })
  @Column('uuid')
  messageId!: string;
}
