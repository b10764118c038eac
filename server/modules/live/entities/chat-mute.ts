import { Column, Entity, ForeignKey } from 'typeorm';
import { StoredRow } from '../../../platform/stored-row.ts';
import { Account } from '../../identity/index.ts';

@Entity('chat_mute')
export class ChatMute extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { unique: true })
  accountId!: string;

  /** Null lasts until a moderator lifts it. */
  @Column('timestamptz', { nullable: true })
  until!: Date | null;
}
