import { Column, Entity, ForeignKey, Index, Unique, VirtualColumn } from 'typeorm';
import { Account } from '#modules/identity';
import { StudyGuide } from '#modules/study-guides';
import { StoredRow } from '#platform/database/stored-row.ts';

export const ENTRY_KINDS = ['bookmark', 'highlight', 'note', 'answer'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const HIGHLIGHT_COLORS = ['gold', 'green', 'rose'];

/** Something private of a member's. Only `ownEntries` may read this table. */
@Entity('study_entry')
@Unique(['accountId', 'anchor', 'kind'])
export class StudyEntry extends StoredRow {
  @ForeignKey(() => Account, { onDelete: 'CASCADE' })
  @Column('uuid')
  accountId!: string;

  @Column('text')
  kind!: EntryKind;

  /** A verse or chapter in the standard numbering, or for an answer its question's id. */
  @Column('text')
  anchor!: string;

  /** What was being read. No foreign key, since the entry outlives a removed translation. */
  @Column('text', { nullable: true })
  translation!: string | null;

  @Index()
  @ForeignKey(() => StudyGuide, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  guideId!: string | null;

  /** A copy of the verse or question, for the same reason. */
  @Column('text')
  excerpt!: string;

  /** Empty once removed: the row stays so that its version tells other devices. */
  @Column('text')
  value!: string;

  /** The size of `value`. Lists select this and `shortValue` in its place. */
  @VirtualColumn('integer', { select: false, query: (entry) => `octet_length(${entry}.value)` })
  bytes?: number;

  /** `value`, unless that is long. */
  @VirtualColumn('text', {
    select: false,
    query: (entry) => `CASE WHEN octet_length(${entry}.value) <= 2000 THEN ${entry}.value END`,
  })
  shortValue?: string | null;

  @Column('integer')
  version!: number;

  @Column('timestamptz')
  updatedAt!: Date;

  @Column('text', { select: false })
  searchText!: string;
}
