import { ArgsType, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { FundType } from './fund-type.ts';

const FOR_HOUSEHOLD = "Whether the gifts of everyone in the person's household count.";

@ObjectType('Pledge', { description: 'A promise to give an amount to a fund within a period.' })
export class PledgeType {
  @Field(() => ID, { description: 'Identifies the pledge.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with each change.' })
  version!: number;

  @Field(() => Cents, { description: 'Promised for the whole period.' })
  cents!: number;

  @Field(() => Day, { description: 'The first gift day that counts.' })
  startsOn!: string;

  @Field(() => Day, { description: 'The last.' })
  endsOn!: string;

  @Field(() => Boolean, { description: FOR_HOUSEHOLD })
  isForHousehold!: boolean;
}

@ObjectType('FundPledges', { description: 'The pledges to one fund that have not ended.' })
export class FundPledgesType {
  @Field(() => FundType, { description: 'The fund.' })
  fund!: FundType;

  @Field(() => Int, { description: 'How many.' })
  count!: number;

  @Field(() => Cents, { description: 'What they promise.' })
  cents!: number;

  @Field(() => Cents, { description: 'What was given toward them, counting none beyond its own amount.' })
  fulfilledCents!: number;
}

@InputType({ description: "A pledge's details. Omitted means unchanged; a new one needs all but `isForHousehold`." })
export class PledgeInput {
  @Field(() => ID, { nullable: true, description: 'Who promises.' })
  personId?: string | null;

  @Field(() => ID, { nullable: true, description: 'Any fund that is not closed.' })
  fundId?: string | null;

  @Field(() => Cents, { nullable: true, description: 'For the whole period.' })
  cents?: number | null;

  @Field(() => Day, { nullable: true, description: 'The first gift day that counts.' })
  startsOn?: string | null;

  @Field(() => Day, { nullable: true, description: 'The last.' })
  endsOn?: string | null;

  @Field(() => Boolean, { nullable: true, description: FOR_HOUSEHOLD })
  isForHousehold?: boolean | null;
}

@ArgsType()
export class PledgeListArgs extends SearchArgs {
  @Field(() => ID, { nullable: true, description: "One person's." })
  personId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Only those whose last day has passed, or only the others.' })
  hasEnded?: boolean | null;
}
