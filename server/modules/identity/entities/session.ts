import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Account } from './account.ts';

/** One signed-in device. Deleting the row ends all its tokens at once. */
@Entity('session')
export class Session extends StoredRow {
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  accountId!: string;

  /** Counts the rotations of the refresh token. */
  @Column('integer', { default: 0 })
  generation!: number;

  /** The newest generation that the device is known to have received. */
  @Column('integer', { default: 0 })
  usedGeneration!: number;

  @Column('timestamptz')
  refreshedAt!: Date;

  @Column('timestamptz')
  expiresAt!: Date;

  /** When a link or code opened the session; null when a password or passkey did. */
  @Column('timestamptz', { nullable: true })
  addressProvedAt!: Date | null;

  /** Where that link or code went. Null once the session is known to be its owner's, as after a new password. */
  @Column('text', { nullable: true })
  address!: string | null;

  /** When it last gave a code from the authenticator app, or a recovery code. */
  @Column('timestamptz', { nullable: true })
  codeProvedAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  passkeyProvedAt!: Date | null;

  /** When its admin session was ended on purpose. A factor given before that does not open another. */
  @Column('timestamptz', { nullable: true })
  portalLeftAt!: Date | null;

  @Column('text')
  userAgent!: string;
}
