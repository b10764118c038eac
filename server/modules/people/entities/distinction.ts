import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Person } from './person.ts';

/** The office's word that two similar records are two people. */
@Entity('person_distinction')
export class Distinction extends StoredRow {
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  personId!: string;

  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid')
  otherId!: string;
}
