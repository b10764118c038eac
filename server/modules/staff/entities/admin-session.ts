import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Session } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';

/** Belongs to a member session, and ends with it. */
@Entity('admin_session')
export class AdminSession extends StoredRow {
  @Index()
  @ForeignKey(() => Session, { onDelete: 'CASCADE' })
  @Column('uuid')
  sessionId!: string;

  /** Null until the second factor, if there is one, has been given. */
  @Column('timestamptz', { nullable: true })
  openedAt!: Date | null;

  @Column('timestamptz')
  expiresAt!: Date;

  /** Narrows the session to one of the account's roles. */
  @Column('text', { nullable: true })
  activeRole!: string | null;
}
