import { Column, Entity, ForeignKey } from 'typeorm';
import { Account } from '#modules/identity';
import { StoredRow } from '#platform/database/stored-row.ts';

export const SHAREABLE = ['photo', 'email', 'phone', 'address', 'birthday'] as const;
export type Shareable = (typeof SHAREABLE)[number];

/**
 * A member's own choice to be in the directory. No one is in it without one, and staff cannot make one.
 * `createdAt` is when she last chose.
 */
@Entity('directory_listing')
export class Listing extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid', { unique: true })
  accountId!: string;

  @Column('text', { array: true })
  shares!: Shareable[];

  /** A SHA-256 of each detail that their record gave when they shared it, so that one changed since stays hidden. */
  @Column('jsonb', { default: {} })
  digests!: Partial<Record<Shareable, string>>;

  @Column('text', { nullable: true })
  about!: string | null;
}
