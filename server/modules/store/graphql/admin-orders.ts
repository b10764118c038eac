import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { Tender } from '#modules/orders';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { Day } from '#platform/graphql/scalars.ts';
import {
  cancelAsStaff,
  completeOrder,
  markReady,
  recordPayment,
  refundOrRestock,
  sellAtCounter,
} from '../actions/fulfil.ts';
import { countNewOrders, findOrder, listOrders } from '../queries/orders.ts';
import { salesBetween } from '../queries/sales.ts';
import { OrderTenderEnum } from './enums.ts';
import { CounterSaleInput, OrderListArgs, OrderRefundInput } from './order-inputs.ts';
import { OrderType, StoreSalesType } from './order-types.ts';
import { OrderConnection, OrderPayload } from './orders.ts';

@Resolver()
export class AdminOrderResolver {
  @Scoped('admin:store')
  @Query(() => OrderConnection, {
    description: 'Orders, newest first. The search looks at number, name, email and phone.',
  })
  adminOrders(@Ctx() ctx: Context, @Args(() => OrderListArgs) args: OrderListArgs): Promise<Page<OrderType>> {
    return listOrders(ctx, args);
  }

  @Scoped('admin:store')
  @Query(() => OrderType, { nullable: true, description: 'One order.' })
  adminOrder(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<OrderType | null> {
    return findOrder(ctx, id);
  }

  @Scoped('admin:store')
  @Query(() => Int, { description: 'How many orders are to be prepared, or have trouble with their money.' })
  newOrderCount(@Ctx() ctx: Context): Promise<number> {
    return countNewOrders(ctx);
  }

  @Scoped('admin:store')
  @Query(() => [StoreSalesType], { description: 'What was paid from one day to another, both included.' })
  storeSales(
    @Ctx() ctx: Context,
    @Arg('from', () => Day) from: string,
    @Arg('to', () => Day) to: string,
  ): Promise<StoreSalesType[]> {
    return salesBetween(ctx, { from, to });
  }

  @Scoped('admin:store')
  @Mutation(() => OrderPayload, { description: 'Records a sale in person, or an order that was phoned in.' })
  async counterSaleRecord(
    @Ctx() ctx: Context,
    @Arg('input', () => CounterSaleInput) input: CounterSaleInput,
  ): Promise<OrderPayload> {
    return { order: await sellAtCounter(ctx, input) };
  }

  @Scoped('admin:store')
  @Mutation(() => OrderPayload, { description: 'Tells the buyer that a pickup order is ready.' })
  async orderMarkReady(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<OrderPayload> {
    return { order: await markReady(ctx, id) };
  }

  @Scoped('admin:store')
  @Mutation(() => OrderPayload, { description: 'Records payment in person for an order that is picked up later.' })
  async orderPaymentRecord(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('tender', () => OrderTenderEnum) tender: Tender,
  ): Promise<OrderPayload> {
    return { order: await recordPayment(ctx, id, tender) };
  }

  @Scoped('admin:store')
  @Mutation(() => OrderPayload, {
    description: 'Marks an order as handed over or shipped. An unpaid one needs `tender`.',
  })
  async orderComplete(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('tender', () => OrderTenderEnum, { nullable: true }) tender?: Tender | null,
    @Arg('tracking', () => String, { nullable: true }) tracking?: string | null,
  ): Promise<OrderPayload> {
    return { order: await completeOrder(ctx, id, { tender, tracking }) };
  }

  @Scoped('admin:store')
  @Mutation(() => OrderPayload, { description: 'Cancels what is not yet handed over, restocks it and refunds it.' })
  async orderCancel(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<OrderPayload> {
    return { order: await cancelAsStaff(ctx, id) };
  }

  @Scoped('admin:store')
  @Mutation(() => OrderPayload, { description: 'Refunds all or part of a paid order, and puts items back in stock.' })
  async orderRefund(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => OrderRefundInput) input: OrderRefundInput,
    @VersionArg() version?: number | null,
  ): Promise<OrderPayload> {
    return { order: await refundOrRestock(ctx, id, input, version) };
  }
}
