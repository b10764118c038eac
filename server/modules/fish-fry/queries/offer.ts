import { churchDetails } from '#modules/church';
import { isPublished } from '#modules/events';
import { STANDING } from '#modules/orders';
import { canPayOnline } from '#modules/payments';
import { endOf, startOf } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { Menu, MenuItem } from '../entities/menu.ts';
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

/** What standing orders have taken: of each item by its id, and of plates by their pickup time. */
async function takenOn({ db }: Context, dateId: string): Promise<Map<string, number>> {
  const rows = await db.query<{ key: string; count: number }[]>(
    `WITH sale AS (SELECT id, pickup_time, plates FROM sales_order WHERE date_id = $1 AND status = ANY($2))
     SELECT item_id::text AS key, sum(quantity)::int AS count FROM sale JOIN sales_order_line ON order_id = sale.id GROUP BY 1
     UNION ALL SELECT pickup_time, sum(plates)::int FROM sale GROUP BY 1`,
    [dateId, STANDING],
  );
  return new Map(rows.map(({ key, count }) => [key, count]));
}

export function waysToPay(ctx: Context, { paymentChoice }: Menu): Pick<Offer, 'takesOnline' | 'takesCash'> {
  const takesOnline = paymentChoice !== 'door' && canPayOnline(ctx);
  return { takesOnline, takesCash: paymentChoice !== 'online' || !takesOnline };
}

export function closingTime({ date }: FishFry, menu: Menu, timeZone: string): Date {
  if (menu.closesHoursBefore !== null)
    return new Date(startOf(date, timeZone).getTime() - menu.closesHoursBefore * 3_600_000);
  const last = pickupTimes(date, menu.pickupMinutes).at(-1);
  return last ? instantOf(date.day, last, timeZone) : endOf(date, timeZone);
}

const remainder = (limit: number | null, used = 0): number | null =>
  limit === null ? null : Math.max(0, limit - used);

export async function offerOf(ctx: Context, fry: FishFry): Promise<Offer> {
  const { event, date } = fry;
  const taken = await takenOn(ctx, date.id);
  const [menu, items] = [await menuOf(ctx, event.id), await loadItems(ctx, event.id)];
  const { timeZone } = await churchDetails(ctx);
  const closesAt = closingTime(fry, menu, timeZone);
  return {
    id: date.id,
    closesAt,
    ...waysToPay(ctx, menu),
    isOpen: !date.cancelledAt && ctx.now < closesAt && items.length > 0,
    items: items.map((item) => ({ ...item, left: remainder(item.stock, taken.get(item.id)) })),
    pickups: pickupTimes(date, menu.pickupMinutes).map((time) => ({
      time,
      platesLeft: remainder(menu.platesPerPickup, taken.get(time)),
      isPast: instantOf(date.day, time, timeZone) <= ctx.now,
    })),
  };
}

export async function publishedOffer(ctx: Context, dateId: string): Promise<Offer | null> {
  const fry = await findFishFry(ctx, dateId);
  return fry && isPublished(fry.event, ctx.now) ? offerOf(ctx, fry) : null;
}
