import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '../../../platform/stored-row.ts';
import { Account } from '../../identity/index.ts';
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
