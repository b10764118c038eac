import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { PersonStatusEnum, type PersonStatus } from '#modules/people';
import { SheetReadingInput } from '#platform/files/spreadsheet/graphql.ts';
import { ImportRunType } from '#platform/files/spreadsheet/import-types.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import {
  ROW_CHOICES,
  type ImportChoices,
  type ImportCounts,
  type RowChoice,
  type UndoCounts,
} from '../entities/people-import.ts';
import { PEOPLE_FORMAT } from '../reading/columns.ts';

export const ChoiceEnum = enumOf(
  'PeopleImportChoice',
  ROW_CHOICES,
  'Whether a row is the same person, another, or left out.',
);

@InputType({ description: 'What to do with a doubtful row. Any row may be skipped.' })
class PeopleImportRowInput implements RowChoice {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  row!: number;

  @Field(() => ChoiceEnum, { description: 'What the row is.' })
  choice!: RowChoice['choice'];

  @Field(() => ID, { nullable: true, description: 'With `same`, which of several candidates.' })
  personId?: string | null;
}

@InputType({ description: 'How to import a file of people.' })
export class PeopleImportInput implements ImportChoices {
  @Field(() => SheetReadingInput, {
    nullable: true,
    description: `Corrections. A column's field is newField, one of the preview's ownFields, or one of ${Object.keys(PEOPLE_FORMAT.vocabulary).join(', ')}.`,
  })
  reading?: SheetReadingInput | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Replaces details that differ. Otherwise only blanks are filled.',
  })
  overwrite?: boolean | null;

  @Field(() => PersonStatusEnum, { nullable: true, description: 'For new people without one. Visitor by default.' })
  status?: PersonStatus | null;

  @Field(() => LanguageEnum, { nullable: true, description: "For new people without one. The headings' by default." })
  language?: Language | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Gives that language also to those already here, unless they have an account or theirs was edited.',
  })
  isLanguageForAll?: boolean | null;

  @Field(() => [PeopleImportRowInput], {
    nullable: true,
    description: 'A doubtful row without one takes its likeliest.',
  })
  rows?: PeopleImportRowInput[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Imports the rest when rows or values cannot be read.' })
  acceptProblems?: boolean | null;
}

@ObjectType('PeopleImportCounts', { description: "What becomes of a file's people." })
export class CountsType implements ImportCounts {
  @Field(() => Int, { description: 'New people.' })
  added!: number;

  @Field(() => Int, { description: 'People already here whose details or household change.' })
  updated!: number;

  @Field(() => Int, { description: 'People already here who stay as they are.' })
  unchanged!: number;

  @Field(() => Int, { description: 'Rows that cannot be imported, or are skipped.' })
  leftOut!: number;
}

@ObjectType('PeopleImportUndoCounts', { description: 'What undoing an import did.' })
class UndoCountsType implements UndoCounts {
  @Field(() => Int, { description: 'People whom it had added, now deleted.' })
  removed!: number;

  @Field(() => Int, { description: 'People whose earlier details are back.' })
  restored!: number;

  @Field(() => Int, { description: 'People kept, or not wholly restored, because of later edits or records.' })
  kept!: number;
}

@ObjectType('PeopleImport', { description: 'An uploaded file of people, and what became of it.' })
export class PeopleImportType extends ImportRunType {
  @Field(() => CountsType, { nullable: true, description: 'Null until it is done.' })
  counts!: ImportCounts | null;

  @Field(() => UndoCountsType, { nullable: true, description: 'Null unless it was undone.' })
  undoCounts!: UndoCounts | null;
}
