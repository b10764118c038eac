import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import type { Scope } from '#platform/access/actor.ts';
import { StoredRow } from '#platform/database/stored-row.ts';

@Entity('api_token')
export class ApiToken extends StoredRow {
  @Column('text')
  name!: string;

  @Column('text', { unique: true })
  digest!: string;

  @Column('text', { array: true })
  scopes!: Scope[];

  @Column('timestamptz', { nullable: true })
  expiresAt!: Date | null;

  @Column('timestamptz', { nullable: true })
  lastUsedAt!: Date | null;

  /** Whoever made it or took it over. A token made by a token has its parent's owner. */
  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  ownerId!: string | null;

  /** It belongs to whoever runs the server, and needs no owner. */
  @Column('boolean', { default: false })
  isFromCommand!: boolean;

  /** The token that made it. */
  @Index()
  @ForeignKey(() => ApiToken, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  parentId!: string | null;
}
