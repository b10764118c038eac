import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Message } from '#modules/messaging';
import { StoredRow } from '#platform/database/stored-row.ts';

/** An account's latest invitation, with what it gave, so that it can be taken back. */
@Entity('invitation')
export class Invitation extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { unique: true })
  accountId!: string;

  /** Null when the command line printed the link. */
  @Index()
  @ForeignKey(() => Message, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  messageId!: string | null;

  @Column('timestamptz')
  sentAt!: Date;

  /** The account exists only because of it. */
  @Column('boolean')
  isNewAccount!: boolean;

  /** The roles that it was meant to give. */
  @Column('text', { array: true })
  roles!: string[];

  @Column('text', { array: true })
  earlierRoles!: string[];

  @Column('text', { nullable: true })
  earlierApproval!: Account['approval'];
}
