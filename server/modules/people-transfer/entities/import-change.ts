import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { Image } from '#modules/media';
import { Household, Person } from '#modules/people';
import { StoredRow } from '#platform/database/stored-row.ts';
import { PeopleImport } from './people-import.ts';

/** What an import did to one person or one household, so that it can be undone. */
@Entity('people_import_change')
export class ImportChange extends StoredRow {
  @Index()
  @ForeignKey(() => PeopleImport, { onDelete: 'CASCADE' })
  @Column('uuid')
  importId!: string;

  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  @Index()
  @ForeignKey(() => Household, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  householdId!: string | null;

  @Column('text')
  kind!: 'added' | 'updated' | 'unchanged';

  /** A hash of the row, which finds this person again even after an edit or a merge. */
  @Column('text', { nullable: true })
  fingerprint!: string | null;

  /** By column name: the old values of what was updated. */
  @Column('jsonb', { nullable: true })
  before!: object | null;

  /** By column name: the values that were written. Null after a merge or an undo, when nothing can be taken back. */
  @Column('jsonb', { nullable: true })
  after!: object | null;

  /** Keeps the picture in storage for an undo. */
  @Index('people_import_change_replaced_photo_id_idx', { where: 'replaced_photo_id IS NOT NULL' })
  @ForeignKey(() => Image)
  @Column('uuid', { nullable: true })
  replacedPhotoId!: string | null;
}
