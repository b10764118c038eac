import { Field, ID, InputType, Int } from 'type-graphql';
import { BuyerInput } from '#modules/orders';
import { Cents } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';

const EXPECTED = {
  nullable: true,
  description: 'The total that the buyer saw. The order is refused if it has changed.',
};
const PICKUP = { nullable: true, description: "One of the menu's pickup times, if it has any." };
const REQUEST_KEY = {
  nullable: true,
  description: 'A long random text. The same order sent again with it is made once.',
};

@InputType('FishFryLineInput', { description: 'How many of one item.' })
class LineInput {
  @Field(() => ID, { description: 'An item of the menu.' })
  itemId!: string;

  @Field(() => Int, { description: 'Zero leaves it out.' })
  quantity!: number;
}

@InputType()
abstract class BasketInput {
  @Field(() => [LineInput], { description: 'What is ordered.' })
  lines!: LineInput[];

  @Field(() => Cents, EXPECTED)
  expectedCents?: number | null;
}

@InputType('FishFryWalkUpInput', { description: 'A sale for cash at the counter.' })
export class WalkUpInput extends BasketInput {
  @Field(() => String, REQUEST_KEY)
  requestKey?: string | null;
}

@InputType('FishFryOrderInput', { description: 'A pre-order. `message` is a note for the kitchen.' })
export class OrderInput extends BuyerInput {
  @Field(() => [LineInput], { description: 'What is ordered, up to 60 items.' })
  lines!: LineInput[];

  @Field(() => Cents, EXPECTED)
  expectedCents?: number | null;

  @Field(() => String, PICKUP)
  pickupTime?: string | null;

  @Field(() => Boolean, { defaultValue: false, description: 'False pays in cash at pickup.' })
  paysOnline!: boolean;

  @Field(() => String, REQUEST_KEY)
  requestKey?: string | null;
}

@InputType('FishFryOfficeOrderInput', { description: 'A cash order taken by phone or in person.' })
export class OfficeOrderInput extends BasketInput {
  @Field(() => String, PICKUP)
  pickupTime?: string | null;

  @Field(() => String, { description: 'The name to call out.' })
  firstName!: string;

  @Field(() => String, { nullable: true, description: 'Family names.' })
  lastName?: string | null;

  @Field(() => String, { nullable: true, description: 'Where the confirmation goes.' })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'It is texted the confirmation when there is no email.' })
  phone?: string | null;

  @Field(() => LanguageEnum, { nullable: true, description: "Of the buyer's messages. Omitted, the request's." })
  language?: Language | null;

  @Field(() => String, { nullable: true, description: 'A note for the kitchen.' })
  message?: string | null;

  @Field(() => Boolean, { defaultValue: false, description: 'They have already paid.' })
  isCashPaid!: boolean;
}

@InputType('FishFryOrderMarksInput', { description: 'Corrections to an order. Omitted means unchanged.' })
export class OrderMarksInput {
  @Field(() => Boolean, { nullable: true, description: 'Whether the church holds its cash. False records a return.' })
  isCashPaid?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether it has been handed over.' })
  isPickedUp?: boolean | null;
}
