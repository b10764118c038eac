import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { CancelReason, OrderStatus, OrderStep, Tender } from '#modules/orders';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { OrderDelivery } from '../entities/order.ts';
import {
  OrderCancelReasonEnum,
  OrderDeliveryEnum,
  OrderStatusEnum,
  OrderStepKindEnum,
  OrderTenderEnum,
} from './enums.ts';

@ObjectType()
abstract class StoreTotals {
  @Field(() => Cents, { description: 'The items, before tax.' })
  subtotalCents!: number;

  @Field(() => Cents, { description: 'Shipping.' })
  shippingCents!: number;

  @Field(() => Cents, { description: 'Sales tax.' })
  taxCents!: number;

  @Field(() => Cents, { description: 'Items, shipping and tax.' })
  totalCents!: number;
}

@ObjectType()
abstract class PricedLine {
  @TranslatedField('The product and its variant.')
  name!: Bilingual;

  @Field(() => Int, { description: 'How many.' })
  quantity!: number;

  @Field(() => Cents, { description: 'The price of one, before tax.' })
  unitCents!: number;
}

@ObjectType('CartLine', { description: "One line of a cart, at today's price." })
export class CartLineType extends PricedLine {
  @Field(() => ID, { description: 'The variant.' })
  variantId!: string;

  @Field(() => ID, { description: 'Its product.' })
  productId!: string;

  @Field(() => Int, { nullable: true, description: 'How many can still be sold; null when they are not counted.' })
  stock!: number | null;
}

@ObjectType('Cart', { description: 'What a cart would cost now. It holds nothing.' })
export class CartType extends StoreTotals {
  @Field(() => [CartLineType], { description: 'What is still sold.' })
  lines!: CartLineType[];

  @Field(() => [ID], { description: 'The variants that are no longer sold.' })
  goneIds!: string[];
}

@ObjectType('OrderLine', { description: 'One line of an order, at the price of its day.' })
export class OrderLineType extends PricedLine {
  @Field(() => ID, { description: 'Identifies the line.' })
  id!: string;

  @Field(() => Cents, { description: "The line's share of the sales tax." })
  taxCents!: number;

  @Field(() => Int, { description: 'How many were returned to stock with a refund.' })
  restocked!: number;
}

@ObjectType('ShippingAddress', { description: 'Where an order is shipped.' })
class ShippingAddressType {
  @Field(() => String, { description: 'With any apartment number.' })
  street!: string;

  @Field(() => String, { description: 'The city.' })
  city!: string;

  @Field(() => String, { description: "The state's two letters." })
  region!: string;

  @Field(() => String, { description: 'The ZIP code.' })
  postalCode!: string;
}

@ObjectType('OrderStep', { description: "One entry of an order's history." })
export class OrderStepType {
  @Field(() => DateTime, { description: 'When it happened.' })
  at!: Date;

  @Field(() => OrderStepKindEnum, { description: 'What happened.' })
  kind!: OrderStep['kind'];

  @Field(() => Cents, { nullable: true, description: 'The money that moved. A refund that came back is negative.' })
  cents?: number;

  @Field(() => String, { nullable: true, description: 'The member of staff who did it.' })
  by?: string;
}

@ObjectType('Order', { description: 'A purchase from the store. It is never a gift.' })
export class OrderType extends StoreTotals {
  @Field(() => ID, { description: 'Identifies the order.' })
  id!: string;

  @Field(() => Int, { description: 'What people call it.' })
  number!: number;

  @Field(() => Int, { description: 'Grows with each step. Pass it to `orderRefund`, so that no refund is made twice.' })
  version!: number;

  @Field(() => DateTime, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => OrderStatusEnum, { description: 'How far it has come.' })
  status!: OrderStatus;

  @Field(() => OrderCancelReasonEnum, { nullable: true, description: 'Why it was cancelled.' })
  cancelReason!: CancelReason | null;

  @Field(() => String, { description: "The buyer's given names; empty for a sale at the counter." })
  firstName!: string;

  @Field(() => String, { description: "The buyer's family names." })
  lastName!: string;

  @Field(() => String, { nullable: true, description: 'Where news of it goes.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: "The buyer's phone, in E.164 form." })
  phone!: string | null;

  @Field(() => String, { nullable: true, description: "The buyer's note." })
  message!: string | null;

  @Field(() => OrderDeliveryEnum, { description: 'How it reaches the buyer.' })
  delivery!: OrderDelivery;

  @Field(() => ShippingAddressType, { nullable: true, description: 'Where it is shipped.' })
  address!: ShippingAddressType | null;

  @Field(() => String, { nullable: true, description: "The carrier's tracking number." })
  tracking!: string | null;

  @Field(() => Boolean, { description: 'Whether its money goes through Stripe.' })
  paysOnline!: boolean;

  @Field(() => OrderTenderEnum, { nullable: true, description: 'How it was paid, if in person.' })
  tender!: Tender | null;

  @Field(() => Cents, { description: 'What has been returned so far.' })
  refundedCents!: number;

  @Field(() => DateTime, { nullable: true, description: 'When its items go back in stock unless it is paid.' })
  heldUntil!: Date | null;
}

@ObjectType('StoreSales', { description: 'The orders that were paid in one way.' })
export class StoreSalesType extends StoreTotals {
  @Field(() => OrderTenderEnum, { nullable: true, description: 'Null is online.' })
  tender!: Tender | null;

  @Field(() => Int, { description: 'How many orders.' })
  orders!: number;

  @Field(() => Cents, { description: 'What has since been refunded of them.' })
  refundedCents!: number;
}
