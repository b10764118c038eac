import { Arg, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { EventDateType } from '#modules/events';
import { FOR_PERSON } from '#modules/family';
import { ViewerType, type Account } from '#modules/identity';
import { callerPath, loadBalance, openCheckoutUrl } from '#modules/orders';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { cancelOwnOrder, orderByLink, placeOrder } from '../actions/place-order.ts';
import { nameOf, stageOf, type FishFryOrder, type Stage } from '../entities/order.ts';
import { cashState, onlineState, type MoneyState } from '../money.ts';
import { publishedOffer } from '../queries/offer.ts';
import { canCancel, comingOrders, fishFryOf, loadLines } from '../queries/orders.ts';
import { OrderInput } from './order-inputs.ts';
import { LineType, MoneyStateEnum, OfferType, OrderType, StatusEnum } from './order-types.ts';

/** Resolved with an Order, and reached only by its link or by the account that placed it. */
@ObjectType('FishFryTicket', { description: 'An order, with what only its buyer may do.' })
class TicketType {}

@ObjectType('FishFryTicketPayload', { description: 'The outcome of placing an order.' })
class TicketPayload extends Payload {
  @Field(() => TicketType, { nullable: true, description: 'The new order.' })
  ticket?: TicketType;

  @Field(() => String, {
    nullable: true,
    description: 'Where to pay, within 30 minutes. Null when it is paid in cash, or Stripe cannot be reached.',
  })
  checkoutUrl?: string | null;
}

@Resolver(() => OrderType)
export class OrderFields {
  @FieldResolver(() => StatusEnum, { description: 'Whether it stands.' })
  status(@Root() order: FishFryOrder): Stage {
    return stageOf(order);
  }

  @FieldResolver(() => String, { description: "The buyer's name; empty for a walk-up sale or an erased person." })
  name(@Root() order: FishFryOrder): string {
    return nameOf(order);
  }

  @Rows(5)
  @FieldResolver(() => [LineType], { description: 'What was ordered.' })
  async lines(@Ctx() ctx: Context, @Root() { id }: FishFryOrder): Promise<LineType[]> {
    return (await loadLines(ctx, id)).map((line) => ({ ...line, priceCents: line.unitCents }));
  }

  @FieldResolver(() => MoneyStateEnum, { description: 'Where its money is.' })
  async money(@Ctx() ctx: Context, @Root() order: FishFryOrder): Promise<MoneyState> {
    return cashState(order) ?? onlineState(order, await loadBalance(ctx, order));
  }

  @FieldResolver(() => Cents, { description: 'What has gone back of an online payment.' })
  async refundedCents(@Ctx() ctx: Context, @Root() order: FishFryOrder): Promise<number> {
    return (await loadBalance(ctx, order)).refundedCents;
  }
}

@Resolver(() => TicketType)
export class OrderingResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => OfferType, { nullable: true, description: 'The menu for one date of a published fish fry.' })
  fishFryMenu(@Ctx() ctx: Context, @Arg('dateId', () => ID) dateId: string): Promise<OfferType | null> {
    return publishedOffer(ctx, dateId);
  }

  @Public()
  @Query(() => TicketType, { nullable: true, description: "The order that a confirmation's link names." })
  fishFryTicket(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<TicketType | null> {
    return orderByLink(ctx, token);
  }

  @FieldResolver(() => OrderType, { description: 'What was ordered, and how it stands.' })
  order(@Root() order: FishFryOrder): OrderType {
    return order;
  }

  @FieldResolver(() => EventDateType, { description: 'When and where to pick it up.' })
  async date(@Ctx() ctx: Context, @Root() order: FishFryOrder): Promise<EventDateType> {
    return (await fishFryOf(ctx, order)).date;
  }

  @FieldResolver(() => String, { description: "The order's own page. Whoever has this can see and cancel it." })
  path(@Ctx() ctx: Context, @Root() order: FishFryOrder): string {
    return callerPath(ctx, order);
  }

  @FieldResolver(() => Boolean, { description: 'Whether the buyer can still cancel it.' })
  canCancel(@Ctx() ctx: Context, @Root() order: FishFryOrder): Promise<boolean> {
    return canCancel(ctx, order);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Where to finish paying, while that can be done.' })
  checkoutUrl(@Ctx() ctx: Context, @Root() order: FishFryOrder): Promise<string | null> {
    return openCheckoutUrl(ctx, order);
  }

  @Public()
  @Mutation(() => TicketPayload, { description: "Orders from a fish fry's menu, at the menu's prices." })
  async fishFryOrderPlace(
    @Ctx() ctx: Context,
    @Arg('dateId', () => ID) dateId: string,
    @Arg('input', () => OrderInput) input: OrderInput,
  ): Promise<TicketPayload> {
    const { order, ...rest } = await placeOrder(ctx, dateId, input);
    return { ticket: order, ...rest };
  }

  @Public()
  @Mutation(() => Payload, { description: 'Cancels the order that a link names, and refunds what was paid online.' })
  fishFryTicketCancel(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<void> {
    return cancelOwnOrder(ctx, token);
  }
}

@Resolver(() => ViewerType)
export class OwnOrdersResolver {
  @FieldResolver(() => [TicketType], { description: 'The orders that they placed signed in, for dates to come.' })
  fishFryTickets(
    @Ctx() ctx: Context,
    @Root() { id }: Account,
    @Arg('forPersonId', () => ID, FOR_PERSON) forPersonId?: string | null,
  ): Promise<TicketType[]> {
    return comingOrders(ctx, id, forPersonId);
  }
}
