import { Field, Int, ObjectType } from 'type-graphql';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { FundType } from './fund-type.ts';

@ObjectType('GivingFigures', { description: 'A period of giving beside the year before, net of reversals.' })
export class FiguresType {
  @Field(() => Cents, { description: 'In the period.' })
  cents!: number;

  @Field(() => Cents, { description: "In the year before, up to the report's `comparedThrough`." })
  lastYearCents!: number;

  @Field(() => [Cents], { description: 'For each month of the period, from January.' })
  months!: number[];

  @Field(() => [Cents], { description: 'For the same months of the year before, each whole.' })
  lastYearMonths!: number[];
}

@ObjectType('FundFigures', { description: "One fund's part of a report." })
class FundFiguresType extends FiguresType {
  @Field(() => FundType, { description: 'The fund.' })
  fund!: FundType;
}

@ObjectType('GivingReport', { description: 'Giving by fund and month, against the year before.' })
export class ReportType {
  @Field(() => Int, { description: 'The year.' })
  year!: number;

  @Field(() => Int, { description: "The year of the ledger's first gift, or this year." })
  firstYear!: number;

  @Field(() => Day, { description: 'The last day of the year before that is compared, so that like meets like.' })
  comparedThrough!: string;

  @Field(() => FiguresType, { description: 'All funds together.' })
  total!: FiguresType;

  @Field(() => [FundFiguresType], { description: 'Those that had gifts in either year, in their order.' })
  funds!: FundFiguresType[];
}
