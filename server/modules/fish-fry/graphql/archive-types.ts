import { Field, ID, Int, ObjectType } from 'type-graphql';
import { PaymentChoiceEnum, type PaymentChoice } from '#modules/events';
import { Cents } from '#platform/graphql/scalars.ts';
import { TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { ItemFacts } from './order-types.ts';

/** Resolved with an EventDate. */
@ObjectType('AdminFishFry', { description: 'One date of a fish fry, with its orders, takings and photos.' })
export class AdminFishFryType {
  @Field(() => ID, { description: "The date's id." })
  id!: string;
}

@ObjectType('AdminFishFryItem', { description: 'Something on the menu, as staff see it.' })
export class AdminItemType extends ItemFacts {
  @Field(() => TranslationType, { description: 'Its name.' })
  name!: Translation;

  @Field(() => TranslationType, { description: 'What comes with it.' })
  description!: Translation;

  @Field(() => Int, { nullable: true, description: 'How many can be sold on each date.' })
  stock!: number | null;
}

@ObjectType('AdminFishFryMenu', { description: "A menu and how it is ordered, shared by all the event's dates." })
export class AdminMenuType {
  @Field(() => Int, { description: 'Grows with each change. Pass it to `fishFryMenuSave`.' })
  version!: number;

  @Field(() => [AdminItemType], { description: 'In order.' })
  items!: AdminItemType[];

  @Field(() => Int, { description: 'The minutes between pickup times.' })
  pickupMinutes!: number;

  @Field(() => Int, { nullable: true, description: 'The most plates for one pickup time.' })
  platesPerPickup!: number | null;

  @Field(() => Int, { nullable: true, description: 'When orders close. With null, at the last pickup time.' })
  closesHoursBefore!: number | null;

  @Field(() => PaymentChoiceEnum, { description: 'How pre-orders may be paid.' })
  paymentChoice!: PaymentChoice;
}

@ObjectType('FishFryTotals', { description: 'What was sold, and the money held for it.' })
export class TotalsType {
  @Field(() => Int, { description: 'How many orders.' })
  orders!: number;

  @Field(() => Int, { description: 'How many plates.' })
  plates!: number;

  @Field(() => Cents, { description: 'Held in cash.' })
  cashCents!: number;

  @Field(() => Cents, { description: "Paid online, less refunds and disputes, before Stripe's fees." })
  onlineCents!: number;
}

@ObjectType('FishFryFigures', {
  description: "A date's confirmed orders and its paper totals together. None of it is a gift.",
})
export class FiguresType extends TotalsType {
  @Field(() => Cents, { description: 'Cash and online together.' })
  takingsCents!: number;

  @Field(() => Cents, { description: 'Cash yet to be collected, which is not in the takings.' })
  cashDueCents!: number;

  @Field(() => Cents, { description: 'The part of the takings that is for cancelled orders, and has yet to go back.' })
  toReturnCents!: number;
}

@ObjectType('FishFryPhoto', { description: 'A photo in the archive.' })
export class FishFryPhotoType {
  @Field(() => ID, { description: 'Identifies it.' })
  id!: string;
}

/** Resolved with an Order. */
@ObjectType('AdminFishFryOrder', { description: 'An order, with what only staff see.' })
export class AdminOrderType {
  @Field(() => ID, { description: 'Identifies the order.' })
  id!: string;

  @Field(() => String, { nullable: true, description: "The buyer's email, as it was given." })
  email!: string | null;

  @Field(() => String, { nullable: true, description: "The buyer's phone, as it was given." })
  phone!: string | null;
}
