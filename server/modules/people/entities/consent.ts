import { Column, Entity, ForeignKey, Index } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import { Person } from './person.ts';

export const CONSENT_SOURCES = [
  'form',
  'keyword',
  'settings',
  'unsubscribe',
  'office',
  'newNumber',
  'merge',
  'import',
] as const;
export type ConsentSource = (typeof CONSENT_SOURCES)[number];

/** Opt-outs that the site recorded itself when consent lapsed, as after a change of number. */
export const AUTOMATIC_SOURCES: ConsentSource[] = ['newNumber', 'merge'];

/** The evidence of one yes or no, which carriers require a sender to keep. */
@Entity('consent')
export class Consent extends StoredRow {
  /** Null for an opt-out whose person was deleted. */
  @Index()
  @ForeignKey(() => Person, { onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  personId!: string | null;

  @Column('text')
  channel!: 'email' | 'text';

  /** The email address or phone at that time. */
  @Column('text', { nullable: true })
  address!: string | null;

  @Column('boolean')
  isGranted!: boolean;

  @Column('text')
  source!: ConsentSource;

  /** Of an imported answer: the source that the file gave, or its column, and the file's name. */
  @Column('text', { nullable: true })
  note!: string | null;

  /** Of an imported answer, if the file says. */
  @Column('date', { nullable: true })
  givenOn!: string | null;
}
