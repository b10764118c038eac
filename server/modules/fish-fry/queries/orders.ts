import { Any } from 'typeorm';
import { churchDetails } from '#modules/church';
import { EventDate } from '#modules/events';
import { isStanding, linesLoader, ownOrders, STANDING } from '#modules/orders';
import { churchClock, endOf } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import { FishFryLine, FishFryOrder } from '../entities/order.ts';
import { findFishFry, menuOf, type FishFry } from './fish-fry.ts';
import { closingTime } from './offer.ts';

export const loadLines = linesLoader(FishFryLine);

export async function fishFryOf(ctx: Context, { dateId }: FishFryOrder): Promise<FishFry> {
  return found(await findFishFry(ctx, dateId));
}

/** Whether whoever placed it can still cancel it themselves. */
export async function canCancel(ctx: Context, order: FishFryOrder): Promise<boolean> {
  if (!isStanding(order) || order.pickedUpAt) return false;
  const fry = await fishFryOf(ctx, order);
  const { timeZone } = await churchDetails(ctx);
  const deadline = order.wasMoved
    ? endOf(fry.date, timeZone)
    : closingTime(fry, await menuOf(ctx, fry.event.id), timeZone);
  return order.status === 'checkout' || ctx.now < deadline;
}

export async function comingOrders(
  ctx: Context,
  accountId: string,
  forPersonId?: string | null,
): Promise<FishFryOrder[]> {
  return (await ownOrders(ctx, FishFryOrder, accountId, forPersonId))
    .innerJoin(EventDate, 'date', 'date.id = sale.date_id')
    .andWhere({ status: Any(STANDING) })
    .andWhere('date.end_day >= :today', { today: (await churchClock(ctx)).today })
    .orderBy('date.day')
    .addOrderBy('sale.number')
    .getMany();
}

/** An abandoned checkout is left out. One whose payment arrived later has become an order. */
export const WORTH_LISTING = `sale.status <> 'abandoned'`;

export function listOrders({ db }: Context, dateId: string, args: SearchRequest): Promise<Page<FishFryOrder>> {
  const query = db.createQueryBuilder(FishFryOrder, 'sale').where({ dateId }).andWhere(WORTH_LISTING);
  const columns = ['sale.number', 'sale.first_name', 'sale.last_name', 'sale.email', 'sale.phone'];
  return paginate(matchingWords(query, columns, args.search), args, { by: 'sale.number', descending: true });
}
