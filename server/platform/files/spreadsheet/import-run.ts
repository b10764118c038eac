import { Column } from 'typeorm';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Reading } from './table.ts';

export const IMPORT_STATUSES = ['draft', 'running', 'done', 'failed', 'undone'] as const;
export type ImportStatus = (typeof IMPORT_STATUSES)[number];

export interface CommonChoices {
  reading?: Reading | null;
  acceptProblems?: boolean | null;
}

/** An uploaded file and what became of it. Each kind of import has a table of these. */
export abstract class ImportRun<Choices = CommonChoices, Counts = object> extends StoredRow {
  @Column('text')
  fileName!: string;

  @Column('text')
  actorName!: string;

  @Column('text', { default: 'draft' })
  status!: ImportStatus;

  /** The file's cells, even those that are not imported, so they are dropped as soon as the import is done. */
  @Column('bytea', { nullable: true, select: false })
  sheets!: Buffer | null;

  /** A text file as it came, gzipped, kept beside its cells so that it can be read again in another encoding. */
  @Column('bytea', { nullable: true, select: false })
  textFile!: Buffer | null;

  @Column('jsonb', { nullable: true })
  choices!: Choices | null;

  /** From 0 to 1. */
  @Column('real', { default: 0 })
  progress!: number;

  @Column('jsonb', { nullable: true })
  counts!: Counts | null;
}
