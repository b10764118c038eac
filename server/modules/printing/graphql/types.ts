import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { PeopleSelectionInput } from '#modules/lists';
import { MilestoneKindEnum, type Milestone } from '#modules/people';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import { PRINTOUT_KINDS, type DirectoryEdition, type GivenOrder, type PrintoutKind } from '../order.ts';
import type { Omission } from '../plan.ts';

export const MOST_NAMED = 200;

const PrintoutKindEnum = enumOf('PrintoutKind', PRINTOUT_KINDS, 'A document that the office prints.');

const EditionEnum = enumOf(
  'DirectoryEdition',
  {
    listed: { description: 'Only those who added themselves to the member directory, with what each shares.' },
    agreed: { description: 'Also the rest of `people`, who agreed in some other way, from their records.' },
    office: { description: 'Every chosen adult, from their record. Each page is marked for staff only.' },
  } satisfies Record<DirectoryEdition, unknown>,
  'Who is in a printed directory, and whose word their details rest on.',
);

const OmissionEnum = enumOf(
  'PrintOmission',
  {
    deceased: { description: 'They have died.' },
    inactive: { description: 'They are inactive, and no list chose them.' },
    organization: { description: 'It is not a person.' },
    child: { description: 'They are marked as a child, or are under 18.' },
    noName: { description: 'Only an email address or a phone is known.' },
    noAddress: { description: 'Their home lacks a street, or both a city and a ZIP code.' },
    notListed: { description: 'They have not added themselves to the member directory.' },
    noDate: { description: 'Their milestone has no date.' },
  } satisfies Record<Omission, unknown>,
  'Why someone who was chosen is not printed.',
);

@InputType({ description: 'What to print. Each kind reads only its own options.' })
export class PrintoutInput implements GivenOrder {
  @Field(() => PrintoutKindEnum, { description: 'Which document.' })
  kind!: PrintoutKind;

  @Field(() => PeopleSelectionInput, {
    nullable: true,
    description: 'Everyone by default. The annual report ignores it.',
  })
  people?: PeopleSelectionInput | null;

  @Field(() => LanguageEnum, {
    nullable: true,
    description: "By default each person's own for labels and certificates, and otherwise the request's.",
  })
  language?: Language | null;

  @Field(() => Boolean, { nullable: true, description: 'Labels: one for each person, not each household.' })
  isPerPerson?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Labels: in order of ZIP code, not last name.' })
  isByPostalCode?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Labels: false leaves out the small logo beside the address.' })
  hasLogo?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'Labels: where to start on a used sheet, from 1 to 30, by rows.' })
  firstLabel?: number | null;

  @Field(() => EditionEnum, { nullable: true, description: 'Directory: `listed` by default.' })
  edition?: DirectoryEdition | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Call list: also those who have an email or a mobile, but get no messages from the church.',
  })
  hasUnreached?: boolean | null;

  @Field(() => [MilestoneKindEnum], {
    nullable: true,
    description: 'Register and certificates: all by default. Only baptism and membership have a certificate.',
  })
  milestones?: Milestone['kind'][] | null;

  @Field(() => Day, { nullable: true, description: 'Certificates: for milestones on this day or later.' })
  from?: string | null;

  @Field(() => Day, { nullable: true, description: 'Certificates: for milestones on this day or earlier.' })
  to?: string | null;

  @Field(() => Int, { nullable: true, description: 'Register: its first year.' })
  fromYear?: number | null;

  @Field(() => Int, { nullable: true, description: 'Register: its last year.' })
  toYear?: number | null;

  @Field(() => Int, { nullable: true, description: 'Annual report: this year by default.' })
  year?: number | null;

  @Field(() => [String], { nullable: true, description: 'Annual report: keys of `annualReportSections` to leave out.' })
  withoutSections?: string[] | null;
}

@ObjectType('LeftOutPerson', { description: 'Someone who was chosen and is not printed.' })
class LeftOutPersonType {
  @Field(() => ID, { description: 'For `person`.' })
  id!: string;

  @Field(() => String, { description: 'As on their record.' })
  name!: string;
}

@ObjectType('LeftOut', { description: 'Those who are not printed for one reason.' })
class LeftOutType {
  @Field(() => OmissionEnum, { description: 'The first that applies to them.' })
  reason!: Omission;

  @Field(() => Int, { description: 'How many people.' })
  count!: number;

  @Rows(MOST_NAMED)
  @Field(() => [LeftOutPersonType], { description: `The first ${MOST_NAMED}, by last name.` })
  people!: LeftOutPersonType[];
}

@ObjectType('PrintoutPreview', { description: 'What a document would hold if it were printed now.' })
export class PrintoutPreviewType {
  @Field(() => Int, { description: 'Of labels, people, certificates, entries or sections.' })
  count!: number;

  @Rows(4)
  @Field(() => [LeftOutType], { description: 'Who was chosen and would not be printed.' })
  leftOut!: LeftOutType[];
}

@ObjectType('AnnualReportSection', { description: 'A part of the annual report.' })
export class ReportSectionType {
  @Field(() => String, { description: 'A stable name, such as `giving`.' })
  key!: string;

  @Field(() => String, { description: 'Its heading.' })
  title!: string;
}

@ObjectType({ description: 'The outcome of asking for a document.' })
export class PrintoutPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'A name to save it under.' })
  fileName?: string;

  @Field(() => String, {
    nullable: true,
    description: 'Within an hour, `GET` the PDF here with the same `Authorization` header.',
  })
  filePath?: string;
}
