import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { PersonStatusEnum, type PersonStatus } from '#modules/people';
import { SheetReadingInput } from '#platform/files/spreadsheet/graphql.ts';
import { ImportPreviewType, ImportRunType } from '#platform/files/spreadsheet/import-types.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { ImportChoices, ImportCounts, UndoCounts } from '../entities/people-import.ts';
import { OUTCOMES, type Step } from '../planning/plan.ts';
import { PEOPLE_FORMAT } from '../reading/columns.ts';

const OutcomeEnum = enumOf('PeopleImportOutcome', OUTCOMES, 'What an import does with one person.');

@InputType({ description: 'How to import a file of people.' })
export class PeopleImportInput implements ImportChoices {
  @Field(() => SheetReadingInput, {
    nullable: true,
    description: `Corrections. A column's field is one of ${Object.keys(PEOPLE_FORMAT.vocabulary).join(', ')}.`,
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

  @Field(() => Boolean, { nullable: true, description: 'Imports the rest when rows or values cannot be read.' })
  acceptProblems?: boolean | null;
}

@ObjectType('PeopleImportCounts', { description: "What becomes of a file's people." })
class CountsType implements ImportCounts {
  @Field(() => Int, { description: 'New people.' })
  added!: number;

  @Field(() => Int, { description: 'People already here whose details or household change.' })
  updated!: number;

  @Field(() => Int, { description: 'People already here who stay as they are.' })
  unchanged!: number;

  @Field(() => Int, { description: 'Rows that cannot be imported.' })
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

@ObjectType('PeopleImportRow', { description: 'A person as a file has them.' })
export class PreviewRowType {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  row!: number;

  @Field(() => OutcomeEnum, { description: 'What the import would do.' })
  outcome!: Step['outcome'];

  @Field(() => String, { description: 'Given names.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names.' })
  lastName!: string;

  @Field(() => String, { nullable: true, description: 'In lower case.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'In E.164 form.' })
  phone!: string | null;

  @Field(() => String, { nullable: true, description: '`1948-03-01`, or `--03-01` without a year.' })
  birthDate!: string | null;

  @Field(() => String, { nullable: true, description: "The household's name." })
  household!: string | null;
}

@ObjectType('PeopleImportPreview', { description: 'What an import would do if it ran now.' })
export class PreviewType extends ImportPreviewType {
  @Field(() => CountsType, { description: 'What would become of its people.' })
  counts!: ImportCounts;

  @Field(() => LanguageEnum, { description: 'The language that new people get when their rows give none.' })
  language!: Language;

  @Field(() => [PreviewRowType], { description: 'The first 10 people.' })
  people!: PreviewRowType[];
}
