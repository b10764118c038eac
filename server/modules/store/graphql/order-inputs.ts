import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { BuyerInput } from '#modules/orders';
import type { Tender } from '#modules/orders';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { OrderDelivery } from '../entities/order.ts';
import type { OrderView } from '../queries/orders.ts';
import { OrderDeliveryEnum, OrderTenderEnum, OrderViewEnum } from './enums.ts';

const KEY = 'From 16 to 100 random characters. Sending the same key again returns the first order.';
const SHOWN_TOTAL = 'The total that was shown. The order is refused if it would now come to another.';

@InputType({ description: 'One line of a cart.' })
export class CartItemInput {
  @Field(() => ID, { description: 'What to buy.' })
  variantId!: string;

  @Field(() => Int, { description: 'From 1 to 99.' })
  quantity!: number;
}

@InputType({ description: 'An address in the United States.' })
class ShippingAddressInput {
  @Field(() => String, { description: 'With any apartment number.' })
  street!: string;

  @Field(() => String, { description: 'The city.' })
  city!: string;

  @Field(() => String, { description: "The state's two letters." })
  region!: string;

  @Field(() => String, { description: 'The ZIP code.' })
  postalCode!: string;
}

@InputType({ description: 'An order from the store. The server sets its prices.' })
export class OrderInput extends BuyerInput {
  @Field(() => String, { description: KEY })
  requestKey!: string;

  @Field(() => [CartItemInput], { description: 'Up to 50 lines.' })
  items!: CartItemInput[];

  @Field(() => OrderDeliveryEnum, { description: 'Shipping needs an address, and payment online.' })
  delivery!: OrderDelivery;

  @Field(() => ShippingAddressInput, { nullable: true, description: 'Where to ship it.' })
  address?: ShippingAddressInput | null;

  @Field(() => Boolean, { description: 'False to pay at pickup.' })
  paysOnline!: boolean;

  @Field(() => Cents, { nullable: true, description: SHOWN_TOTAL })
  totalCents?: number | null;
}

@InputType({ description: 'A sale in person, or an order that was phoned in.' })
export class CounterSaleInput {
  @Field(() => String, { description: KEY })
  requestKey!: string;

  @Field(() => [CartItemInput], { description: 'Up to 50 lines.' })
  items!: CartItemInput[];

  @Field(() => Boolean, {
    defaultValue: true,
    description: 'False sets the items aside for pickup, which needs a name.',
  })
  isHandedOver!: boolean;

  @Field(() => OrderTenderEnum, { nullable: true, description: 'How it was paid. Null is to be paid at pickup.' })
  tender?: Tender | null;

  @Field(() => String, { nullable: true, description: "The buyer's name." })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'Where the receipt goes.' })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'Gets a text when there is no email.' })
  phone?: string | null;

  @Field(() => LanguageEnum, { nullable: true, description: "The buyer's language. Omitted, the request's." })
  language?: Language | null;

  @Field(() => Cents, { nullable: true, description: SHOWN_TOTAL })
  totalCents?: number | null;
}

@InputType({ description: 'Items of an order that go back in stock.' })
class RestockInput {
  @Field(() => ID, { description: "The order's line." })
  lineId!: string;

  @Field(() => Int, { description: 'How many.' })
  quantity!: number;
}

@InputType({ description: 'Money to return, items to put back in stock, or both.' })
export class OrderRefundInput {
  @Field(() => Cents, { nullable: true, description: 'Returned through Stripe, or by hand if it was paid in person.' })
  cents?: number | null;

  @Field(() => [RestockInput], { nullable: true, description: 'What can be sold again.' })
  restock?: RestockInput[] | null;
}

@ArgsType()
export class OrderListArgs extends SearchArgs {
  @Field(() => OrderViewEnum, { defaultValue: 'all', description: 'Which orders.' })
  view!: OrderView;
}
