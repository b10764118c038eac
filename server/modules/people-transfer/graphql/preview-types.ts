import { Field, ID, Int, ObjectType } from 'type-graphql';
import { PersonStatusEnum, type PersonStatus } from '#modules/people';
import { ImportPreviewType } from '#platform/files/spreadsheet/import-types.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { ImportCounts, RowChoice } from '../entities/people-import.ts';
import { OUTCOMES, type Plan, type Step } from '../planning/plan.ts';
import { ChoiceEnum, CountsType } from './types.ts';

const OutcomeEnum = enumOf('PeopleImportOutcome', OUTCOMES, 'What an import does with one person.');

@ObjectType('PeopleImportDetail', { description: 'One detail before and after an import, in the request’s language.' })
class DetailType {
  @Field(() => String, { description: 'Its heading in an export.' })
  label!: string;

  @Field(() => String, { nullable: true, description: 'Null when it is blank.' })
  before!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Null when it becomes blank, as a part of a replaced address may.',
  })
  after!: string | null;
}

@ObjectType('PeopleImportChange', { description: 'What an import changes for someone who is already here.' })
export class ChangeType {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  row!: number;

  @Field(() => ID, { description: 'Their record.' })
  personId!: string;

  @Field(() => String, { description: 'As it is before the import.' })
  name!: string;

  @Field(() => [DetailType], { description: 'All that changes, their household’s address included.' })
  details!: DetailType[];

  @Field(() => [String], { description: 'Those who are not in the file, and whose household changes too.' })
  housemates!: string[];
}

@ObjectType('PeopleImportCandidate', { description: 'Someone here whom a doubtful row may be.' })
class CandidateType {
  @Field(() => ID, { description: 'Pass it as the row’s `personId`.' })
  id!: string;

  @Field(() => String, { description: 'With any suffix.' })
  name!: string;

  @Field(() => String, { description: 'Their email, phone, birthday and street.' })
  summary!: string;
}

@ObjectType('PeopleImportDoubt', {
  description: 'A row that may be someone who is here, in an earlier row, or erased.',
})
export class DoubtType {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  row!: number;

  @Field(() => String, { description: 'As the row has it.' })
  name!: string;

  @Field(() => String, { description: 'The row’s email, phone, birthday and street.' })
  summary!: string;

  @Field(() => String, { description: 'A stable name for the doubt, such as `IMPORT_NAMESAKE`.' })
  code!: string;

  @Field(() => String, { description: 'Why it is in doubt.' })
  message!: string;

  @Field(() => ChoiceEnum, { description: 'The one in `rows`, or else the likeliest.' })
  choice!: RowChoice['choice'];

  @Field(() => ID, { nullable: true, description: 'The candidate that it is taken for.' })
  personId!: string | null;

  @Field(() => Int, { nullable: true, description: 'The earlier row that it repeats.' })
  sameRow!: number | null;

  @Field(() => [CandidateType], { description: 'At most 10.' })
  candidates!: CandidateType[];
}

@ObjectType('PeopleImportOwnField', { description: 'One of the church’s own fields, which a column can fill.' })
class OwnFieldType {
  @Field(() => String, { description: 'What to give as the column’s `field`.' })
  field!: string;

  @Field(() => String, { description: 'In the request’s language.' })
  name!: string;
}

@ObjectType('PeopleImportRow', { description: 'A person as a file has them.' })
class PreviewRowType {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  row!: number;

  @Field(() => OutcomeEnum, { description: 'What the import would do.' })
  outcome!: Step['outcome'];

  @Field(() => String, { description: 'Given names.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names.' })
  lastName!: string;

  @Field(() => String, { nullable: true, description: 'Such as Jr.' })
  suffix!: string | null;

  @Field(() => PersonStatusEnum, { description: 'After the import.' })
  status!: PersonStatus;

  @Field(() => Boolean, { description: 'After the import.' })
  isChild!: boolean;

  @Field(() => Boolean, { description: 'After the import.' })
  wantsEmail!: boolean;

  @Field(() => Boolean, { description: 'After the import.' })
  wantsTexts!: boolean;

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
  /** For the fields that take a range. */
  plan!: Plan;

  @Field(() => Int, { description: 'How many rows take a choice.' })
  doubtCount!: number;

  @Field(() => Int, { description: 'How many people would be recorded as having agreed to texts.' })
  textConsentCount!: number;

  @Field(() => [OwnFieldType], { description: 'Those that the caller may see.' })
  ownFields!: OwnFieldType[];

  @Field(() => CountsType, { description: 'What would become of its people.' })
  counts!: ImportCounts;

  @Field(() => LanguageEnum, { description: 'The language that new people get when their rows give none.' })
  language!: Language;

  @Field(() => [PreviewRowType], { description: 'The first 10 people.' })
  people!: PreviewRowType[];
}
