import { Field, ID, InputType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { REVERSAL_CAUSES } from '../actions/treasurer-corrections.ts';
import type { GiftMethod } from '../entities/gift.ts';
import { GiftMethodEnum } from './fund-type.ts';

const ReversalCauseEnum = enumOf(
  'GiftReversalCause',
  REVERSAL_CAUSES,
  'The bank returned it, the church gave it back, or it was entered in error.',
);

const KEY = 'Any text of your own. A second request with the same key changes nothing.';

@InputType({ description: 'Which gifts. Every condition that is given must hold.' })
export class GiftFilterInput {
  @Field(() => Day, { nullable: true, description: 'The first gift day.' })
  from?: string | null;

  @Field(() => Day, { nullable: true, description: 'The last gift day.' })
  to?: string | null;

  @Field(() => ID, { nullable: true, description: "Those to this fund. A total counts only this fund's part." })
  fundId?: string | null;

  @Field(() => GiftMethodEnum, { nullable: true, description: 'Those given this way.' })
  method?: GiftMethod | null;

  @Field(() => ID, { nullable: true, description: "One person's." })
  personId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'False: those of guests, and loose cash.' })
  hasPerson?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'True: those with a correction, undone imports included.' })
  isCorrected?: boolean | null;

  @Field(() => String, { nullable: true, description: "Words of the donor's name or email, or a check number." })
  search?: string | null;
}

@InputType({ description: 'Why a gift, or part of it, no longer counts.' })
export class GiftReversalInput {
  @Field(() => ReversalCauseEnum, { description: 'What happened.' })
  cause!: (typeof REVERSAL_CAUSES)[number];

  @Field(() => String, { description: 'In your own words.' })
  reason!: string;

  @Field(() => Cents, { nullable: true, description: 'Omitted, all. A part comes from its funds in proportion.' })
  cents?: number | null;

  @Field(() => String, { nullable: true, description: KEY })
  key?: string | null;
}

@InputType({ description: 'Money that was recorded in the wrong fund.' })
export class GiftMoveInput {
  @Field(() => ID, { description: 'The fund that it leaves.' })
  fromFundId!: string;

  @Field(() => ID, { description: 'The fund that it belongs in.' })
  toFundId!: string;

  @Field(() => Cents, { nullable: true, description: 'Omitted, all that the gift has in the first fund.' })
  cents?: number | null;

  @Field(() => String, { description: 'In your own words.' })
  reason!: string;

  @Field(() => String, { nullable: true, description: KEY })
  key?: string | null;
}
