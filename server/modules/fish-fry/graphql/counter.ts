import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { EventDateType } from '#modules/events';
import type { Context } from '#platform/context.ts';
import { Public, Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { closeCounter, handOverAtCounter, openCounter, sellWalkUp, undoHandOver } from '../actions/counter.ts';
import { counterView } from '../queries/counter.ts';
import { WalkUpInput } from './order-inputs.ts';
import { ItemType, OrderType, QuantityType } from './order-types.ts';

@ObjectType('FishFryKitchenItem', { description: "The kitchen's count of one item." })
class KitchenItemType {
  @TranslatedField('Its name.')
  name!: Translation;

  @Field(() => Int, { description: 'Pre-ordered or sold at the counter.' })
  sold!: number;

  @Field(() => Int, { description: 'Of those, how many have yet to be picked up.' })
  waiting!: number;

  @Field(() => Int, { nullable: true, description: 'How many more can be sold; null when there is no limit.' })
  left!: number | null;
}

@ObjectType('FishFryBatch', { description: 'What has yet to be picked up for one pickup time.' })
class BatchType {
  @Field(() => String, { nullable: true, description: 'HH:MM; null for orders without a time.' })
  time!: string | null;

  @Rows(5)
  @Field(() => [QuantityType], { description: "In the menu's order." })
  lines!: QuantityType[];
}

@ObjectType('FishFryCounter', { description: 'All that the volunteers at a fish fry need.' })
class CounterType {
  @Field(() => EventDateType, { description: 'Which fish fry it is.' })
  date!: EventDateType;

  @Field(() => [ItemType], { description: 'What can be sold.' })
  items!: ItemType[];

  @Rows(300)
  @Field(() => [OrderType], { description: 'Every confirmed order, by pickup time.' })
  orders!: OrderType[];

  @Field(() => [KitchenItemType], { description: 'The count of each item.' })
  kitchen!: KitchenItemType[];

  @Field(() => [BatchType], { description: 'What to have ready, by pickup time.' })
  batches!: BatchType[];

  @Field(() => Cents, { description: 'The cash taken for those orders.' })
  cashCents!: number;
}

@ObjectType('FishFryOrderPayload', { description: 'The outcome of adding or changing an order.' })
export class OrderPayload extends Payload {
  @Field(() => OrderType, { nullable: true, description: 'The order as it now stands.' })
  order?: OrderType;
}

@ObjectType('FishFryCounterPayload', { description: 'The outcome of opening a counter.' })
class CounterPayload extends Payload {
  @Field(() => String, { nullable: true, description: "The volunteers' page, with its token after `#token=`." })
  path?: string;
}

@Resolver()
export class CounterResolver {
  @Scoped('admin:events')
  @Mutation(() => CounterPayload, {
    description: "Gives the link to a date's counter, which works until 12 hours after it ends.",
  })
  async fishFryCounterOpen(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<CounterPayload> {
    return { path: await openCounter(ctx, id) };
  }

  @Scoped('admin:events')
  @Mutation(() => Payload, {
    description: "Ends the link to a date's counter at once. Opening it again makes a new one.",
  })
  fishFryCounterClose(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return closeCounter(ctx, id);
  }

  @Public()
  @Query(() => CounterType, {
    nullable: true,
    description: "The counter that a volunteer's link names; null once the link has ended.",
  })
  fishFryCounter(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<CounterType | null> {
    return counterView(ctx, token);
  }

  @Public()
  @Mutation(() => OrderPayload, { description: 'At the counter: hands an order over, and takes any cash that is due.' })
  async fishFryHandOver(
    @Ctx() ctx: Context,
    @Arg('token', () => String) token: string,
    @Arg('id', () => ID) id: string,
  ): Promise<OrderPayload> {
    return { order: await handOverAtCounter(ctx, token, id) };
  }

  @Public()
  @Mutation(() => OrderPayload, { description: 'At the counter: takes back a hand-over, or voids a walk-up sale.' })
  async fishFryHandOverUndo(
    @Ctx() ctx: Context,
    @Arg('token', () => String) token: string,
    @Arg('id', () => ID) id: string,
  ): Promise<OrderPayload> {
    return { order: await undoHandOver(ctx, token, id) };
  }

  @Public()
  @Mutation(() => OrderPayload, { description: 'At the counter: sells for cash and hands over at once.' })
  async fishFryWalkUpSell(
    @Ctx() ctx: Context,
    @Arg('token', () => String) token: string,
    @Arg('input', () => WalkUpInput) input: WalkUpInput,
  ): Promise<OrderPayload> {
    return { order: await sellWalkUp(ctx, token, input) };
  }
}
