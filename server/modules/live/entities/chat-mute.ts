import { Column, Entity, ForeignKey } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';

@Entity('chat_mute')
export class ChatMute extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { unique: true })
  accountId!: string;

  /** Null lasts until a moderator lifts it. */
  @Column('timestamptz', { nullable: true })
  until!: Date | null;
}
