import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { centsOf, GiftMethodEnum, type GiftMethod } from '#modules/giving';
import { SheetReadingInput } from '#platform/files/spreadsheet/graphql.ts';
import { ImportPreviewType, ImportRunType, previewOf } from '#platform/files/spreadsheet/import-types.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { GIFTS_FORMAT } from '../columns.ts';
import type { GiftImportChoices, GiftImportCounts } from '../entities/gift-import.ts';
import { donorName } from '../match-donors.ts';
import type { GiftPlan } from '../plan-gifts.ts';
import { OUTCOMES, type Step } from '../step.ts';

const SHOWN_GIFTS = 10;
const FUND_NAME = 'As the file spells it; empty for the rows that name no fund.';

const OutcomeEnum = enumOf('GiftImportOutcome', OUTCOMES, 'What an import does with one row.');

@InputType({ description: 'Where one fund of a file goes.' })
class GiftImportFundInput {
  @Field(() => String, { description: FUND_NAME })
  name!: string;

  @Field(() => ID, { nullable: true, description: 'Null takes the fund of that name, or else adds one.' })
  fundId?: string | null;
}

@InputType({ description: 'How to import a file of gifts.' })
export class GiftImportInput implements GiftImportChoices {
  @Field(() => SheetReadingInput, {
    nullable: true,
    description: `Corrections. A column's field is one of ${Object.keys(GIFTS_FORMAT.vocabulary).join(', ')}.`,
  })
  reading?: SheetReadingInput | null;

  @Field(() => [GiftImportFundInput], { nullable: true, description: 'Only the funds to correct.' })
  funds?: GiftImportFundInput[] | null;

  @Field(() => Boolean, { nullable: true, description: 'Imports the rest when rows or values cannot be read.' })
  acceptProblems?: boolean | null;
}

@ObjectType('GiftImportCounts', { description: "What becomes of a file's rows." })
class CountsType implements GiftImportCounts {
  @Field(() => Int, { description: 'New gifts.' })
  added!: number;

  @Field(() => Int, { description: 'Negative rows, each of which reverses an earlier gift.' })
  refunds!: number;

  @Field(() => Int, { description: 'Rows that were imported before.' })
  unchanged!: number;

  @Field(() => Int, { description: 'Rows that cannot be imported.' })
  leftOut!: number;

  @Field(() => Int, { description: 'People added to the directory.' })
  newDonors!: number;

  @Field(() => Cents, { description: 'The new gifts less the refunds.' })
  cents!: number;
}

@ObjectType('GiftImport', { description: 'An uploaded file of gifts, and what became of it.' })
export class GiftImportType extends ImportRunType {
  @Field(() => CountsType, { nullable: true, description: 'Null until it is done.' })
  counts!: GiftImportCounts | null;
}

@ObjectType('GiftImportRow', { description: 'A gift as a file has it.' })
class RowType {
  @Field(() => Int, { description: 'As a spreadsheet program numbers it.' })
  row!: number;

  @Field(() => OutcomeEnum, { description: 'What the import would do.' })
  outcome!: Step['outcome'];

  @Field(() => Day, { description: 'Its date.' })
  givenOn!: string;

  @Field(() => String, { nullable: true, description: 'Null when it is anonymous.' })
  donorName!: string | null;

  @Field(() => GiftMethodEnum, { description: 'How it was given.' })
  method!: GiftMethod;

  @Field(() => Cents, { description: 'Negative for a refund.' })
  cents!: number;

  @Field(() => [String], { description: 'As the file names them.' })
  funds!: string[];
}

@ObjectType('GiftImportFund', { description: 'A fund that a file names.' })
class FundMatchType {
  @Field(() => String, { description: FUND_NAME })
  name!: string;

  @Field(() => ID, { nullable: true, description: 'Where its gifts would go; null when a fund would be added.' })
  fundId!: string | null;
}

@ObjectType('GiftImportPreview', { description: 'What an import would do if it ran now.' })
export class GiftPreviewType extends ImportPreviewType {
  @Field(() => CountsType, { description: 'What would become of its rows.' })
  counts!: GiftImportCounts;

  @Field(() => [RowType], { description: `The first ${SHOWN_GIFTS} gifts.` })
  gifts!: RowType[];

  @Field(() => [FundMatchType], { description: 'Those of the rows that are not here yet.' })
  funds!: FundMatchType[];
}

export function describePlan(plan: GiftPlan): GiftPreviewType {
  return {
    ...previewOf(plan),
    counts: plan.counts,
    funds: plan.funds.map(({ name, id, isNew }) => ({ name, fundId: isNew ? null : id })),
    gifts: plan.steps.slice(0, SHOWN_GIFTS).map(({ gift, outcome }) => ({
      ...gift,
      outcome,
      donorName: (gift.donor && donorName(gift.donor)) || null,
      cents: centsOf(gift.lines),
      funds: gift.lines.flatMap(({ fund }) => fund ?? []),
    })),
  };
}
