import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, DateTime, Day } from '#platform/graphql/scalars.ts';
import { BATCH_STATUSES, type BatchStatus } from '../entities/batch.ts';
import type { GiftMethod } from '../entities/gift.ts';
import { GiftMethodEnum } from './fund-type.ts';
import { FundAmountType } from './gift-types.ts';

export const BatchStatusEnum = enumOf(
  'GiftBatchStatus',
  BATCH_STATUSES,
  'Being entered, waiting for a second person, or in the ledger.',
);

@ObjectType('GiftBatch', { description: 'One offering, counted and deposited together.' })
export class BatchType {
  @Field(() => ID, { description: 'Identifies the batch.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with every change to it or its entries.' })
  version!: number;

  @Field(() => String, { description: 'Such as "Sunday offering".' })
  name!: string;

  @Field(() => BatchStatusEnum, { description: 'Where it stands.' })
  status!: BatchStatus;

  @Field(() => Day, { description: 'The gift day of the entries that name none.' })
  receivedOn!: string;

  @Field(() => Day, { description: 'When it goes to the bank.' })
  depositedOn!: string;

  @Field(() => Cents, { nullable: true, description: 'What the counters found.' })
  countedCents!: number | null;

  @Field(() => String, { nullable: true, description: 'Who said that it matches the count.' })
  counterName!: string | null;

  @Field(() => String, { nullable: true, description: 'The second person, who closed it.' })
  confirmerName!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'When it entered the ledger.' })
  closedAt!: Date | null;
}

@ObjectType('GiftBatchEntry', { description: 'A gift in a batch, as it was counted.' })
export class BatchEntryType {
  personId!: string | null;

  @Field(() => String, { description: 'Identifies the entry within its batch.' })
  key!: string;

  @Field(() => ID, { nullable: true, description: 'The gift that it became when the batch closed.' })
  giftId?: string;

  @Field(() => GiftMethodEnum, { description: 'How it was given.' })
  method!: GiftMethod;

  @Field(() => Day, { nullable: true, description: "Null follows the batch's `receivedOn`." })
  givenOn!: string | null;

  @Field(() => String, { nullable: true, description: "A check's number, or Zelle's confirmation." })
  reference!: string | null;

  @Field(() => String, { nullable: true, description: 'What was given in kind.' })
  description!: string | null;

  @Field(() => String, { nullable: true, description: 'For the treasurer alone.' })
  note!: string | null;

  @Rows(3)
  @Field(() => [FundAmountType], { description: 'Its funds.' })
  lines!: FundAmountType[];
}

@ObjectType('MethodAmount', { description: 'The gifts of a batch that were given in one way.' })
export class MethodAmountType {
  @Field(() => GiftMethodEnum, { description: 'The way.' })
  method!: GiftMethod;

  @Field(() => Int, { description: 'How many gifts.' })
  count!: number;

  @Field(() => Cents, { description: 'What they come to.' })
  cents!: number;
}

@InputType({ description: "A batch's details. Omitted means unchanged; a new batch needs all but the count." })
export class GiftBatchInput {
  @Field(() => String, { nullable: true, description: 'Such as "Sunday offering".' })
  name?: string | null;

  @Field(() => Day, { nullable: true, description: 'The gift day of the entries that name none.' })
  receivedOn?: string | null;

  @Field(() => Day, { nullable: true, description: 'When it goes to the bank.' })
  depositedOn?: string | null;

  @Field(() => Cents, { nullable: true, description: 'What the counters found.' })
  countedCents?: number | null;
}

@InputType({ description: "One fund's part of an entry." })
class GiftBatchLineInput {
  @Field(() => ID, { description: 'Any fund that is not closed.' })
  fundId!: string;

  @Field(() => Cents, { nullable: true, description: 'Omitted for a gift in kind, which has no value.' })
  cents?: number | null;
}

@InputType({ description: 'A gift to count in a batch.' })
export class GiftBatchEntryInput {
  @Field(() => String, { description: 'Any text of your own. A key that the batch has replaces that entry.' })
  key!: string;

  @Field(() => ID, { nullable: true, description: 'Null for loose cash.' })
  personId?: string | null;

  @Field(() => GiftMethodEnum, { description: 'How it was given.' })
  method!: GiftMethod;

  @Field(() => Day, { nullable: true, description: "When it is not the batch's day, as for a mailed check." })
  givenOn?: string | null;

  @Field(() => String, { nullable: true, description: "A check's number, or Zelle's confirmation." })
  reference?: string | null;

  @Field(() => String, { nullable: true, description: 'What was given. A gift in kind needs it.' })
  description?: string | null;

  @Field(() => String, { nullable: true, description: 'For the treasurer alone.' })
  note?: string | null;

  @Field(() => [GiftBatchLineInput], { description: 'One, or up to 10 for a split. A gift in kind has one.' })
  lines!: GiftBatchLineInput[];
}
