import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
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
  accountId!: string;

  @Column('text')
  text!: string;

  @Column('boolean', { default: false })
  isHidden!: boolean;
}
