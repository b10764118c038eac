import { Column, Entity } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';

/** Enough to recognise someone who was erased in an old spreadsheet, and nothing that can be read. */
@Entity('erased_person')
export class ErasedPerson extends StoredRow {
  /** Keyed with the master key, which is not in the database. */
  @Column('text', { array: true })
  digests!: string[];

  /** Otherwise the office deleted them. */
  @Column('boolean')
  isOwnWish!: boolean;
}
