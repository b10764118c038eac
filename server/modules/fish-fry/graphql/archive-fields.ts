import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { EventDateType, eventOf, isPublished, type EventDate } from '#modules/events';
import { ImageType, loadImage } from '#modules/media';
import { loadBalance } from '#modules/orders';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import type { FishFryOrder } from '../entities/order.ts';
import type { FishFryPhoto } from '../entities/record.ts';
import { canHaveCounter } from '../queries/counter.ts';
import { loadFigures, loadPaperTotals, loadPhotos } from '../queries/figures.ts';
import { loadItems, menuOf } from '../queries/fish-fry.ts';
import { offerOf } from '../queries/offer.ts';
import { listOrders } from '../queries/orders.ts';
import {
  AdminFishFryType,
  AdminMenuType,
  AdminOrderType,
  FiguresType,
  FishFryPhotoType,
  TotalsType,
} from './archive-types.ts';
import { OfferType, OrderType } from './order-types.ts';

const OrderConnection = connectionOf('AdminFishFryOrder', AdminOrderType);

@Resolver(() => AdminFishFryType)
export class FishFryFields {
  @FieldResolver(() => EventDateType, { description: 'When it is, and its event.' })
  date(@Root() date: EventDate): EventDateType {
    return date;
  }

  @FieldResolver(() => Boolean, { description: 'Whether guests see its event.' })
  async isPublished(@Ctx() ctx: Context, @Root() date: EventDate): Promise<boolean> {
    return isPublished(await eventOf(ctx, date), ctx.now);
  }

  @FieldResolver(() => Boolean, { description: 'False once it is cancelled, or 12 hours after it ends.' })
  canHaveCounter(@Ctx() ctx: Context, @Root() date: EventDate): Promise<boolean> {
    return canHaveCounter(ctx, date);
  }

  @FieldResolver(() => AdminMenuType, { description: 'The menu, to edit.' })
  async menu(@Ctx() ctx: Context, @Root() { eventId }: EventDate): Promise<AdminMenuType> {
    const [menu, items] = await Promise.all([menuOf(ctx, eventId), loadItems(ctx, eventId)]);
    return { ...menu, items };
  }

  @Costs(COSTS.statement)
  @FieldResolver(() => OfferType, { description: 'What can still be ordered.' })
  async offer(@Ctx() ctx: Context, @Root() date: EventDate): Promise<OfferType> {
    return offerOf(ctx, { date, event: await eventOf(ctx, date) });
  }

  @FieldResolver(() => FiguresType, { description: 'Its orders, plates and takings.' })
  figures(@Ctx() ctx: Context, @Root() { id }: EventDate): Promise<FiguresType> {
    return loadFigures(ctx, id);
  }

  @FieldResolver(() => TotalsType, {
    nullable: true,
    description: 'The part of its figures that was entered as totals.',
  })
  paperTotals(@Ctx() ctx: Context, @Root() { id }: EventDate): Promise<TotalsType | null> {
    return loadPaperTotals(ctx, id);
  }

  @FieldResolver(() => [FishFryPhotoType], { description: 'Up to 60, the oldest first.' })
  photos(@Ctx() ctx: Context, @Root() { id }: EventDate): Promise<FishFryPhotoType[]> {
    return loadPhotos(ctx, id);
  }

  @FieldResolver(() => OrderConnection, { description: 'Newest first, without checkouts that came to nothing.' })
  orders(
    @Ctx() ctx: Context,
    @Root() { id }: EventDate,
    @Args(() => SearchArgs) args: SearchArgs,
  ): Promise<Page<AdminOrderType>> {
    return listOrders(ctx, id, args);
  }
}

@Resolver(() => FishFryPhotoType)
export class FishFryPhotoFields {
  @FieldResolver(() => ImageType, { description: 'The picture in all its sizes.' })
  async image(@Ctx() ctx: Context, @Root() { imageId }: FishFryPhoto): Promise<ImageType> {
    return found(await loadImage(ctx, imageId));
  }
}

@Resolver(() => AdminOrderType)
export class AdminOrderFields {
  @FieldResolver(() => OrderType, { description: 'What was ordered, and how it stands.' })
  order(@Root() order: FishFryOrder): OrderType {
    return order;
  }

  @FieldResolver(() => Cents, { description: 'What `fishFryOrderRefund` would still accept.' })
  async refundableCents(@Ctx() ctx: Context, @Root() order: FishFryOrder): Promise<number> {
    return (await loadBalance(ctx, order)).onlineCents;
  }
}
