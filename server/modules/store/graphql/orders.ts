import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { FOR_PERSON } from '#modules/family';
import { ViewerType } from '#modules/identity';
import { ImageType } from '#modules/media';
import { orderToken } from '#modules/orders';
import { refuseReadOnly } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { mayWithdraw, orderByLink, placeOrder, resumePayment, withdrawOrder } from '../actions/checkout.ts';
import type { OrderDelivery, StoreOrder } from '../entities/order.ts';
import { taxPercent } from '../pricing.ts';
import { listOwnOrders, loadLines, moneyOf } from '../queries/orders.ts';
import { loadPictures } from '../queries/products.ts';
import { quoteCart } from '../queries/quote.ts';
import { OrderDeliveryEnum, OrderPaymentEnum } from './enums.ts';
import { CartItemInput, OrderInput } from './order-inputs.ts';
import { CartLineType, CartType, OrderLineType, OrderStepType, OrderType } from './order-types.ts';

export const OrderConnection = connectionOf('Order', OrderType);

@ObjectType({ description: 'The outcome of a step of an order.' })
export class OrderPayload extends Payload {
  @Field(() => OrderType, { nullable: true, description: 'The order as it now stands.' })
  order?: OrderType;
}

@ObjectType({ description: 'The outcome of starting to pay for an order.' })
class OrderCheckoutPayload extends OrderPayload {
  @Field(() => String, { nullable: true, description: "Stripe's page, when the buyer should go there now." })
  checkoutUrl?: string | null;
}

@Resolver(() => CartLineType)
export class CartResolver {
  @Public()
  @Query(() => CartType, { description: 'Prices a cart.' })
  cart(
    @Ctx() ctx: Context,
    @Arg('items', () => [CartItemInput]) items: CartItemInput[],
    @Arg('delivery', () => OrderDeliveryEnum, { defaultValue: 'pickup' }) delivery: OrderDelivery,
  ): Promise<CartType> {
    return quoteCart(ctx, items, delivery);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: "The product's main picture." })
  async picture(@Ctx() ctx: Context, @Root() { productId }: CartLineType): Promise<ImageType | undefined> {
    return (await loadPictures(ctx, productId))[0];
  }
}

@Resolver(() => ViewerType)
export class OwnOrdersResolver {
  @FieldResolver(() => OrderConnection, { description: 'What they ordered while signed in, newest first.' })
  orders(
    @Ctx() ctx: Context,
    @Root() { id }: ViewerType,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('forPersonId', () => ID, FOR_PERSON) forPersonId?: string | null,
  ): Promise<Page<OrderType>> {
    return listOwnOrders(ctx, id, page, forPersonId);
  }
}

@Resolver(() => OrderType)
export class OrderResolver {
  @Public()
  @Query(() => OrderType, { nullable: true, description: 'The order of a link, with its payment checked at Stripe.' })
  order(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<OrderType | null> {
    return orderByLink(ctx, token);
  }

  @FieldResolver(() => String, { description: "Opens the buyer's page, at `/store/order#token=…`." })
  token(@Ctx() ctx: Context, @Root() order: StoreOrder): string {
    refuseReadOnly(ctx, 'admin:store');
    return orderToken(ctx, order);
  }

  @Rows(5)
  @FieldResolver(() => [OrderLineType], { description: 'What was ordered.' })
  lines(@Ctx() ctx: Context, @Root() { id }: StoreOrder): Promise<OrderLineType[]> {
    return loadLines(ctx, id);
  }

  @FieldResolver(() => String, { description: 'The sales-tax rate of its day, such as `7.25`.' })
  taxPercent(@Root() { taxRate }: StoreOrder): string {
    return taxPercent(taxRate);
  }

  @FieldResolver(() => OrderPaymentEnum, { description: 'How its money stands.' })
  async payment(@Ctx() ctx: Context, @Root() order: StoreOrder): Promise<string> {
    return (await moneyOf(ctx, order)).status;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the buyer can still cancel it.' })
  canWithdraw(@Ctx() ctx: Context, @Root() order: StoreOrder): Promise<boolean> {
    return mayWithdraw(ctx, order);
  }

  @Scoped('admin:store')
  @FieldResolver(() => Cents, { description: 'The most that `orderRefund` would accept.' })
  async refundableCents(@Ctx() ctx: Context, @Root() order: StoreOrder): Promise<number> {
    return (await moneyOf(ctx, order)).refundableCents;
  }

  @FieldResolver(() => Boolean, { description: 'Whether Stripe refused the latest refund, so that it is still owed.' })
  async hasRefundFailed(@Ctx() ctx: Context, @Root() order: StoreOrder): Promise<boolean> {
    return (await moneyOf(ctx, order)).hasRefundFailed;
  }

  @Scoped('admin:store')
  @Rows(5)
  @FieldResolver(() => [OrderStepType], { description: 'What has happened to it, oldest first.' })
  steps(@Root() { history }: StoreOrder): OrderStepType[] {
    return history.map((each) => ({ ...each, at: new Date(each.at) }));
  }

  @Public()
  @Mutation(() => OrderCheckoutPayload, {
    description: 'Makes an order and holds its items: 30 minutes to pay online.',
  })
  orderPlace(@Ctx() ctx: Context, @Arg('input', () => OrderInput) input: OrderInput): Promise<OrderCheckoutPayload> {
    return placeOrder(ctx, input);
  }

  @Public()
  @Mutation(() => OrderCheckoutPayload, {
    description: "Gives Stripe's page again, for a checkout that is still open.",
  })
  async orderPay(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<OrderCheckoutPayload> {
    return { checkoutUrl: await resumePayment(ctx, token) };
  }

  @Public()
  @Mutation(() => OrderPayload, { description: 'The buyer cancels an order that is not paid.' })
  async orderWithdraw(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<OrderPayload> {
    return { order: await withdrawOrder(ctx, token) };
  }
}
