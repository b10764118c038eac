import { Any } from 'typeorm';
import { churchDetails } from '#modules/church';
import type { EventDate } from '#modules/events';
import { endOf } from '#modules/scheduling';
import { idInLinkToken, linkToken } from '#platform/access/link-tokens.ts';
import type { Context } from '#platform/context.ts';
import { sum } from '#platform/money/cents.ts';
import type { Translation } from '#platform/text/translation.ts';
import { CONFIRMED, FishFryOrder } from '../entities/order.ts';
import { Counter } from '../entities/record.ts';
import { findFishFry, type FishFry } from './fish-fry.ts';
import { offerOf, type OfferedItem } from './offer.ts';
import { loadLines } from './orders.ts';

const LINK = 'fish-fry-counter';
const CLEAN_UP_MS = 12 * 3_600_000;

/** Every phone at the counter reads all the orders every few seconds, so only what it shows is read. */
const AT_COUNTER = {
  ...{ id: true, number: true, status: true, source: true, firstName: true, lastName: true, message: true },
  ...{ totalCents: true, paysOnline: true, tender: true, tenderedCents: true, handedBackCents: true },
  ...{ pickupTime: true, pickedUpAt: true },
};

interface KitchenLine {
  name: Translation;
  quantity: number;
}

interface KitchenItem {
  name: Translation;
  sold: number;
  waiting: number;
  left: number | null;
}

export interface CounterView {
  date: EventDate;
  items: OfferedItem[];
  orders: FishFryOrder[];
  kitchen: KitchenItem[];
  batches: { time: string | null; lines: KitchenLine[] }[];
  cashCents: number;
}

export const counterPath = (ctx: Context, { id }: Counter): string =>
  `/fish-fry/counter#token=${linkToken(ctx, LINK, id)}`;

export async function canHaveCounter(ctx: Context, date: EventDate): Promise<boolean> {
  const end = endOf(date, (await churchDetails(ctx)).timeZone);
  return !date.cancelledAt && ctx.now.getTime() < end.getTime() + CLEAN_UP_MS;
}

export async function fishFryAtCounter(ctx: Context, token: string): Promise<FishFry | null> {
  const id = idInLinkToken(ctx, LINK, token);
  const counter = id ? await ctx.db.findOneBy(Counter, { id }) : null;
  const fry = counter && (await findFishFry(ctx, counter.dateId));
  return fry && (await canHaveCounter(ctx, fry.date)) ? fry : null;
}

/** An item that has left the menu is still cooked for those who ordered it. */
async function kitchenCount(
  ctx: Context,
  items: OfferedItem[],
  sold: FishFryOrder[],
): Promise<Pick<CounterView, 'kitchen' | 'batches'>> {
  const orders = await Promise.all(sold.map(async (order) => ({ ...order, lines: await loadLines(ctx, order.id) })));
  const quantityOf = (id: string, among: typeof orders): number =>
    sum(among.flatMap(({ lines }) => lines.flatMap(({ itemId, quantity }) => (itemId === id ? quantity : []))));
  const dishes = new Map(items.map(({ id, name, left }) => [id, { name, left }]));
  for (const { itemId, name } of orders.flatMap(({ lines }) => lines)) {
    if (!dishes.has(itemId)) dishes.set(itemId, { name, left: 0 });
  }
  const waiting = orders.filter(({ pickedUpAt }) => !pickedUpAt);
  return {
    kitchen: [...dishes].map(([id, dish]) => ({
      ...dish,
      sold: quantityOf(id, orders),
      waiting: quantityOf(id, waiting),
    })),
    batches: [...new Set(waiting.map(({ pickupTime }) => pickupTime))].map((time) => {
      const due = waiting.filter(({ pickupTime }) => pickupTime === time);
      const lines = [...dishes].map(([id, { name }]) => ({ name, quantity: quantityOf(id, due) }));
      return { time, lines: lines.filter(({ quantity }) => quantity > 0) };
    }),
  };
}

export async function counterView(ctx: Context, token: string): Promise<CounterView | null> {
  const fry = await fishFryAtCounter(ctx, token);
  if (!fry) return null;
  const { items } = await offerOf(ctx, fry);
  const where = { dateId: fry.date.id, status: Any(CONFIRMED) };
  const orders = await ctx.db.find(FishFryOrder, {
    select: AT_COUNTER,
    where,
    order: { pickupTime: 'ASC', number: 'ASC' },
  });
  const cashCents = sum(orders.map(({ tenderedCents }) => tenderedCents));
  return { date: fry.date, items, orders, cashCents, ...(await kitchenCount(ctx, items, orders)) };
}
