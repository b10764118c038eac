import { Field, ID, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, DateTime, Day } from '#platform/graphql/scalars.ts';
import { CORRECTION_CAUSES, type CorrectionCause } from '../entities/correction.ts';
import { GIFT_SOURCES, type GiftMethod, type GiftSource } from '../entities/gift.ts';
import { GiftMethodEnum } from './fund-type.ts';

const SourceEnum = enumOf('GiftSource', GIFT_SOURCES, 'How a gift came into the ledger.');
const CauseEnum = enumOf('GiftCorrectionCause', CORRECTION_CAUSES, 'Why a gift was corrected.');

@ObjectType('FundAmount', { description: 'An amount in one fund.' })
export class FundAmountType {
  fundId!: string;

  @Field(() => Cents, { description: 'Negative in a reversal, and 0 for a gift in kind.' })
  cents!: number;
}

@ObjectType('GiftCorrection', { description: 'Lines that were added to a gift later, and why.' })
export class CorrectionType {
  @Field(() => ID, { description: 'Identifies the correction.' })
  id!: string;

  @Field(() => DateTime, { description: "When it was made. It counts against the gift's own day." })
  createdAt!: Date;

  @Field(() => CauseEnum, { description: 'What happened.' })
  cause!: CorrectionCause;

  @Field(() => String, { nullable: true, description: "In its author's words." })
  reason!: string | null;

  @Field(() => String, { nullable: true, description: 'Null when a payment event or a command made it.' })
  authorName!: string | null;

  @Rows(3)
  @Field(() => [FundAmountType], { description: 'What it took from and added to each fund.' })
  lines!: FundAmountType[];
}

@ObjectType('Gift', { description: 'A gift in the ledger, as the treasurer sees it.' })
export class GiftType {
  @Field(() => ID, { description: 'Identifies the gift.' })
  id!: string;

  @Field(() => Day, { description: "In the church's time zone. It decides the month and the tax year." })
  givenOn!: string;

  @Field(() => Day, { nullable: true, description: 'When it was deposited, or the payment settled.' })
  depositedOn!: string | null;

  @Field(() => GiftMethodEnum, { description: 'How it was given.' })
  method!: GiftMethod;

  @Field(() => SourceEnum, { description: 'How it came into the ledger.' })
  source!: GiftSource;

  @Field(() => String, { nullable: true, description: "A check's number, or the processor's id of the payment." })
  reference!: string | null;

  @Field(() => String, { nullable: true, description: 'What was given in kind.' })
  description!: string | null;

  @Field(() => String, { nullable: true, description: 'For the treasurer alone.' })
  note!: string | null;

  @Field(() => String, { nullable: true, description: 'As a guest typed it, so it proves nothing.' })
  guestName!: string | null;

  @Field(() => String, { nullable: true, description: 'As a guest typed it, so it proves nothing.' })
  guestEmail!: string | null;

  @Field(() => ID, { nullable: true, description: 'The batch that it was counted in.' })
  batchId!: string | null;
}
