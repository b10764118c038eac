import { In } from 'typeorm';
import { churchDetails } from '#modules/church';
import { EventDate } from '#modules/events';
import { loadPayment, type PaymentState } from '#modules/payments';
import { churchClock, endOf } from '#modules/scheduling';
import { idInSentLink, linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingWords } from '#platform/database/search.ts';
import { found } from '#platform/errors.ts';
import { isStanding, Order } from '../entities/order.ts';
import { findFishFry, menuOf, type FishFry } from './fish-fry.ts';
import { closingTime } from './offer.ts';

const LINK = 'fish-fry-order';

export const orderPath = (ctx: Context, { id }: Order): string => `/fish-fry/order#token=${linkToken(ctx, LINK, id)}`;

export async function orderByToken(ctx: Context, token: string): Promise<Order | null> {
  const id = idInSentLink(ctx, LINK, token);
  return id ? ctx.db.findOneBy(Order, { id }) : null;
}

export async function fishFryOf(ctx: Context, { dateId }: Order): Promise<FishFry> {
  return found(await findFishFry(ctx, dateId));
}

export async function paymentOf(ctx: Context, { paymentId }: Order): Promise<PaymentState | null> {
  return paymentId ? loadPayment(ctx, paymentId) : null;
}

/** Whether whoever placed it can still cancel it themselves. */
export async function canCancel(ctx: Context, order: Order): Promise<boolean> {
  if (!isStanding(order) || order.pickedUpAt) return false;
  const fry = await fishFryOf(ctx, order);
  const { timeZone } = await churchDetails(ctx);
  const deadline = order.wasMoved
    ? endOf(fry.date, timeZone)
    : closingTime(fry, await menuOf(ctx, fry.event.id), timeZone);
  return order.status === 'held' || ctx.now < deadline;
}

export async function ownOrders(ctx: Context, accountId: string): Promise<Order[]> {
  return ctx.db
    .createQueryBuilder(Order, 'sale')
    .innerJoin(EventDate, 'date', 'date.id = sale.date_id')
    .where({ accountId, status: In(['held', 'confirmed']) })
    .andWhere('date.end_day >= :today', { today: (await churchClock(ctx)).today })
    .orderBy('date.day')
    .addOrderBy('sale.number')
    .getMany();
}

/** An abandoned checkout is left out, unless its payment arrived later. */
export const WORTH_LISTING = `(sale.status <> 'abandoned' OR EXISTS (SELECT FROM payment WHERE id = sale.payment_id AND status = 'paid'))`;

export function listOrders({ db }: Context, dateId: string, args: SearchRequest): Promise<Page<Order>> {
  const query = db.createQueryBuilder(Order, 'sale').where({ dateId }).andWhere(WORTH_LISTING);
  const columns = ['sale.number', 'sale.name', 'sale.email', 'sale.phone'];
  return paginate(matchingWords(query, columns, args.search), args, { by: 'sale.number', descending: true });
}
