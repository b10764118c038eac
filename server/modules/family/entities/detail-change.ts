import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Account } from '#modules/identity';
import { Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Bilingual } from '#platform/text/locale.ts';

export const AUTHOR_ROLES = ['self', 'parent', 'relative'] as const;
export type AuthorRole = (typeof AUTHOR_ROLES)[number];

/** One detail, in words as it stood at the time. */
export interface Difference {
  label: Bilingual;
  before: Bilingual | null;
  after: Bilingual | null;
  /** `allergies`, or a custom field's id. Who may see those is asked on reading. */
  guard?: string;
}

/** What a member changed in a record, for the office to look over. */
@Entity('detail_change')
@Index(['isSeen', 'createdAt', 'id'])
@Index('detail_change_housemates_idx', { synchronize: false })
export class DetailChange extends StoredRow {
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  personId!: string;

  /** The others whose address it changed. */
  @Column('uuid', { array: true, default: '{}' })
  housemateIds!: string[];

  @Index()
  @ForeignKey(() => Account, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text')
  role!: AuthorRole;

  /** It made the record, which has not been merged since. So the record holds nothing of anyone else's child. */
  @Column('boolean', { default: false })
  isNewRecord!: boolean;

  @Column('jsonb')
  differences!: Difference[];

  @Column('boolean', { default: false })
  isSeen!: boolean;
}
