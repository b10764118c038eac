import { Column, Entity, Index } from 'typeorm';
import type { PersonStatus } from '#modules/people';
import type { Scope } from '#platform/access/actor.ts';
import { ImportRun, type CommonChoices } from '#platform/files/spreadsheet/import-run.ts';
import type { Language } from '#platform/text/locale.ts';

export interface ImportChoices extends CommonChoices {
  /** Whether the file's values replace different ones. Otherwise they only fill blanks. */
  overwrite?: boolean | null;
  /** For new people whose rows give none. */
  status?: PersonStatus | null;
  language?: Language | null;
  /** The scopes of whoever started the import, since the job itself runs with every scope. */
  authorScopes?: readonly Scope[];
}

export interface ImportCounts {
  added: number;
  updated: number;
  unchanged: number;
  leftOut: number;
}

export interface UndoCounts {
  removed: number;
  restored: number;
  kept: number;
}

@Entity('people_import')
@Index(['createdAt', 'id'])
export class PeopleImport extends ImportRun<ImportChoices, ImportCounts> {
  @Column('jsonb', { nullable: true })
  undoCounts!: UndoCounts | null;
}
