import { Field, ID, InputType, Int } from 'type-graphql';
import { PaymentChoiceEnum, type PaymentChoice } from '#modules/events';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { TranslationInput } from '#platform/graphql/translated.ts';

@InputType('FishFryItemInput', { description: 'One item of a menu.' })
class MenuItemInput {
  @Field(() => ID, { nullable: true, description: 'Omitted for a new item.' })
  id?: string | null;

  @Field(() => TranslationInput, { description: 'Its name.' })
  name!: TranslationInput;

  @Field(() => TranslationInput, { nullable: true, description: 'What comes with it.' })
  description?: TranslationInput | null;

  @Field(() => Cents, {
    nullable: true,
    description: 'Needed: 0, or from 50 cents to $1,000. Orders keep the price that they had.',
  })
  priceCents?: number | null;

  @Field(() => Boolean, { defaultValue: true, description: 'False for a drink or a dessert.' })
  isPlate!: boolean;

  @Field(() => Int, { nullable: true, description: 'How many can be sold on each date. Lowering it takes none back.' })
  stock?: number | null;
}

@InputType('FishFryMenuInput', { description: 'A menu and how it is ordered. Omitted means unchanged; null clears.' })
export class MenuInput {
  @Field(() => [MenuItemInput], { nullable: true, description: 'The whole menu, in order, of up to 30 items.' })
  items?: MenuItemInput[] | null;

  @Field(() => Int, { nullable: true, description: 'The minutes between pickup times.' })
  pickupMinutes?: number | null;

  @Field(() => Int, { nullable: true, description: 'The most plates for one pickup time.' })
  platesPerPickup?: number | null;

  @Field(() => Int, { nullable: true, description: 'When orders close. With null, at the last pickup time.' })
  closesHoursBefore?: number | null;

  @Field(() => PaymentChoiceEnum, { nullable: true, description: 'How pre-orders may be paid.' })
  paymentChoice?: PaymentChoice | null;
}

@InputType('FishFryPaperTotalsInput', { description: 'What was sold outside the site. Omitted is 0.' })
export class PaperTotalsInput {
  @Field(() => Int, { nullable: true, description: 'How many orders.' })
  orders?: number | null;

  @Field(() => Int, { nullable: true, description: 'How many plates.' })
  plates?: number | null;

  @Field(() => Cents, { nullable: true, description: 'Taken in cash or by check.' })
  cashCents?: number | null;

  @Field(() => Cents, { nullable: true, description: 'Taken by card or online.' })
  onlineCents?: number | null;
}

@InputType({ description: 'A fish fry from before the site.' })
export class PastFishFryInput extends PaperTotalsInput {
  @Field(() => TranslationInput, { description: 'Its name.' })
  title!: TranslationInput;

  @Field(() => Day, { description: 'A day before today.' })
  day!: string;
}
