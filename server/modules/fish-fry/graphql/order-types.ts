import { Field, ID, Int, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { ORDER_SOURCES, STAGES, type OrderSource } from '../entities/order.ts';
import { MONEY_STATES } from '../money.ts';

export const StatusEnum = enumOf(
  'FishFryOrderStatus',
  STAGES,
  '`held` waits for its online payment, and is `abandoned` if that never comes.',
);
const SourceEnum = enumOf('FishFryOrderSource', ORDER_SOURCES, 'Where an order was placed.');
export const MoneyStateEnum = enumOf('FishFryMoneyState', MONEY_STATES, "Where an order's money is.");

@ObjectType()
export abstract class ItemFacts {
  @Field(() => ID, { description: 'Identifies the item.' })
  id!: string;

  @Field(() => Cents, { description: 'For one.' })
  priceCents!: number;

  @Field(() => Boolean, { description: 'False for a drink or a dessert.' })
  isPlate!: boolean;
}

@ObjectType('FishFryItem', { description: 'Something on the menu.' })
export class ItemType extends ItemFacts {
  @TranslatedField('Its name.')
  name!: Translation;

  @TranslatedField('What comes with it; may be empty.')
  description!: Translation;

  @Field(() => Int, { nullable: true, description: 'How many can still be sold; null when there is no limit.' })
  left!: number | null;
}

@ObjectType('FishFryPickup', { description: 'A time to pick an order up.' })
class PickupType {
  @Field(() => String, { description: "HH:MM on the church's wall clock." })
  time!: string;

  @Field(() => Int, {
    nullable: true,
    description: 'How many more plates can be ready then; null when there is no limit.',
  })
  platesLeft!: number | null;

  @Field(() => Boolean, { description: 'Whether it has gone by.' })
  isPast!: boolean;
}

@ObjectType('FishFryMenu', { description: 'What can be ordered for one date of a fish fry.' })
export class OfferType {
  @Field(() => ID, { description: "The date's id." })
  id!: string;

  @Field(() => [ItemType], { description: 'In order.' })
  items!: ItemType[];

  @Field(() => [PickupType], { description: 'Empty when the date lasts all day.' })
  pickups!: PickupType[];

  @Field(() => DateTime, { description: 'When orders close.' })
  closesAt!: Date;

  @Field(() => Boolean, { description: 'Whether orders are being taken.' })
  isOpen!: boolean;

  @Field(() => Boolean, { description: 'Whether an order can be paid online.' })
  takesOnline!: boolean;

  @Field(() => Boolean, { description: 'Whether an order can be paid in cash at pickup.' })
  takesCash!: boolean;
}

@ObjectType('FishFryQuantity', { description: 'How many of one item.' })
export class QuantityType {
  @TranslatedField("The item's name.")
  name!: Translation;

  @Field(() => Int, { description: 'How many.' })
  quantity!: number;
}

@ObjectType('FishFryLine', { description: 'One item of an order, as it was sold.' })
export class LineType extends QuantityType {
  @Field(() => Cents, { description: 'For one.' })
  priceCents!: number;
}

/** Resolved with an Order. It has no addresses, since anyone with the counter's link reads it. */
@ObjectType('FishFryOrder', { description: 'An order, as its buyer and the counter see it.' })
export class OrderType {
  @Field(() => ID, { description: 'Identifies the order.' })
  id!: string;

  @Field(() => Int, { description: 'What is called out. It starts from 1 on each date.' })
  number!: number;

  @Field(() => SourceEnum, { description: 'Where it was placed.' })
  source!: OrderSource;

  @Field(() => Cents, { description: 'Its price.' })
  totalCents!: number;

  @Field(() => String, { nullable: true, description: "HH:MM on the church's wall clock." })
  pickupTime!: string | null;

  @Field(() => String, { nullable: true, description: "The buyer's note for the kitchen." })
  message!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'When it was handed over.' })
  pickedUpAt!: Date | null;
}
