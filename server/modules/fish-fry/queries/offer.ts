import { In } from 'typeorm';
import { churchDetails } from '#modules/church';
import { isPublished } from '#modules/events';
import { canPayOnline } from '#modules/payments';
import { endOf, startOf } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { sum } from '#platform/money/cents.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { Menu, MenuItem } from '../entities/menu.ts';
import { Order } from '../entities/order.ts';
import { pickupTimes } from '../pickup.ts';
import { findFishFry, loadItems, menuOf, type FishFry } from './fish-fry.ts';

export interface OfferedItem extends MenuItem {
  left: number | null;
}

interface Pickup {
  time: string;
  platesLeft: number | null;
  isPast: boolean;
}

/** What can still be ordered for a date. Only under the event's lock does it stay true. */
export interface Offer {
  id: string;
  items: OfferedItem[];
  pickups: Pickup[];
  closesAt: Date;
  isOpen: boolean;
  takesOnline: boolean;
  takesCash: boolean;
}

export function standingOrders({ db }: Context, dateId: string): Promise<Order[]> {
  return db.find(Order, {
    where: { dateId, status: In(['held', 'confirmed']) },
    order: { pickupTime: 'ASC', number: 'ASC' },
  });
}

export function quantityOf(itemId: string, orders: Order[]): number {
  return sum(orders.flatMap(({ lines }) => lines.flatMap((line) => (line.itemId === itemId ? line.quantity : []))));
}

export function closingTime({ date }: FishFry, menu: Menu, timeZone: string): Date {
  if (menu.closesHoursBefore !== null)
    return new Date(startOf(date, timeZone).getTime() - menu.closesHoursBefore * 3_600_000);
  const last = pickupTimes(date, menu.pickupMinutes).at(-1);
  return last ? instantOf(date.day, last, timeZone) : endOf(date, timeZone);
}

const remainder = (limit: number | null, used: number): number | null =>
  limit === null ? null : Math.max(0, limit - used);

export async function offerOf(ctx: Context, fry: FishFry, standing?: Order[]): Promise<Offer> {
  const { event, date } = fry;
  const orders = standing ?? (await standingOrders(ctx, date.id));
  const [menu, items] = [await menuOf(ctx, event.id), await loadItems(ctx, event.id)];
  const { timeZone } = await churchDetails(ctx);
  const closesAt = closingTime(fry, menu, timeZone);
  const takesOnline = menu.paymentChoice !== 'door' && canPayOnline(ctx);
  const platesAt = (time: string): number =>
    sum(orders.map(({ pickupTime, plates }) => (pickupTime === time ? plates : 0)));
  return {
    id: date.id,
    closesAt,
    takesOnline,
    takesCash: menu.paymentChoice !== 'online' || !takesOnline,
    isOpen: !date.cancelledAt && ctx.now < closesAt && items.length > 0,
    items: items.map((item) => ({ ...item, left: remainder(item.stock, quantityOf(item.id, orders)) })),
    pickups: pickupTimes(date, menu.pickupMinutes).map((time) => ({
      time,
      platesLeft: remainder(menu.platesPerPickup, platesAt(time)),
      isPast: instantOf(date.day, time, timeZone) <= ctx.now,
    })),
  };
}

export async function publishedOffer(ctx: Context, dateId: string): Promise<Offer | null> {
  const fry = await findFishFry(ctx, dateId);
  return fry && isPublished(fry.event, ctx.now) ? offerOf(ctx, fry) : null;
}
