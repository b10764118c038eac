import { Column, Entity, Index } from 'typeorm';
import type { PersonStatus } from '#modules/people';
import type { Scope } from '#platform/access/actor.ts';
import { ImportRun, type CommonChoices } from '#platform/files/spreadsheet/import-run.ts';
import type { Language } from '#platform/text/locale.ts';

export const ROW_CHOICES = ['same', 'another', 'skip'] as const;

export interface RowChoice {
  row: number;
  choice: (typeof ROW_CHOICES)[number];
  /** With `same`, where several people are offered. */
  personId?: string | null;
}

export interface ImportChoices extends CommonChoices {
  rows?: RowChoice[] | null;
  /** Whether the file's values replace different ones. Otherwise they only fill blanks. */
  overwrite?: boolean | null;
  /** For new people whose rows give none. */
  status?: PersonStatus | null;
  language?: Language | null;
  /** Gives `language` also to those already here whose rows give none, unless it was chosen for them. */
  isLanguageForAll?: boolean | null;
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

  /** The church's own fields that it added. */
  @Column('uuid', { array: true, default: '{}' })
  fieldIds!: string[];
}
