import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

export type Channel = 'email' | 'text';

export type MessageStatus =
  'queued' | 'sending' | 'sent' | 'delivered' | 'printed' | 'failed' | 'uncertain' | 'withheld';

@Entity('message')
export class Message extends StoredRow {
  @Column('text')
  channel!: Channel;

  @Column('text')
  recipient!: string;

  /** Names the table instead of importing its entity, since this module may not import `people`. */
  @Index()
  @ForeignKey('person', { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  @Column('text')
  status!: MessageStatus;

  /** Encrypted, since it may hold a sign-in code, and erased once the message is settled. */
  @Column('text', { nullable: true })
  sealedContent!: string | null;

  @Index()
  @Column('text', { nullable: true })
  providerId!: string | null;

  /** The provider's code, or why the message was withheld. */
  @Column('text', { nullable: true })
  failure!: string | null;
}
