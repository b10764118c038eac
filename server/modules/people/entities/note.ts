import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Person } from './person.ts';

/** What staff wrote about someone. Read it only through `visibleNotes`. */
@Entity('person_note')
export class PersonNote extends StoredRow {
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  personId!: string;

  @Column('integer', { default: 1 })
  version!: number;

  @Column('text')
  body!: string;

  @Column('boolean')
  isPastoral!: boolean;

  @Column('text')
  authorName!: string;
}
