import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Account } from './account.ts';

/** The public half of a WebAuthn credential. Nothing here is secret. */
@Entity('passkey')
export class Passkey extends StoredRow {
  @Index()
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  accountId!: string;

  @Column('text')
  name!: string;

  /** The host name that it was made for. Browsers offer it to no other. */
  @Column('text')
  domain!: string;

  @Column('text', { unique: true })
  credentialId!: string;

  /** A COSE key, in base64url. */
  @Column('text')
  publicKey!: string;

  /** The authenticator's count of signatures, which exposes a cloned key. */
  @Column('bigint')
  counter!: string;

  @Column('text', { array: true })
  transports!: string[];

  @Column('timestamptz', { nullable: true })
  lastUsedAt!: Date | null;
}
