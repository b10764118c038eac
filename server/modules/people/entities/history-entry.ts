import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { SetAside } from '../merging.ts';
import { Person, type PersonStatus } from './person.ts';

export type Happening =
  | { kind: 'status'; status: PersonStatus }
  | { kind: 'merge'; name: string; setAside: SetAside[]; customSetAside?: Person['customValues'] };

/** A change of status, or a merge with the conflicting details that it dropped. */
@Entity('person_milestone')
export class HistoryEntry extends StoredRow {
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  personId!: string;

  @Column('jsonb')
  happening!: Happening;
}
