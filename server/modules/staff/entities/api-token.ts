import { Column, Entity } from 'typeorm';
import type { Scope } from '../../../platform/access.ts';
import { StoredRow } from '../../../platform/stored-row.ts';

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
}
