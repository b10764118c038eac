import { Any } from 'typeorm';
import { eventOf, loadDate, lockDate, type ChurchEvent, type EventDate } from '#modules/events';
import type { Context } from '#platform/context.ts';
import { defineLoader, loaderById } from '#platform/database/loaders.ts';
import { found } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { Menu, MenuItem } from '../entities/menu.ts';

/** One date of an event of the kind `fishFry`. Orders, figures and photos belong to the date, and the menu to the event. */
export interface FishFry {
  event: ChurchEvent;
  date: EventDate;
}

export async function findFishFry(ctx: Context, dateId: string): Promise<FishFry | null> {
  const date = isId(dateId) ? await loadDate(ctx, dateId) : null;
  const event = date && (await eventOf(ctx, date));
  return date && event?.kind === 'fishFry' ? { event, date } : null;
}

export async function lockFishFry(tx: Context, dateId: string): Promise<FishFry> {
  const fry = await lockDate(tx, dateId);
  return found(fry.event.kind === 'fishFry' ? fry : null);
}

const loadMenu = loaderById(Menu);

const STARTING_MENU = {
  version: 1,
  pickupMinutes: 30,
  platesPerPickup: null,
  closesHoursBefore: null,
  paymentChoice: 'either',
} as const;

export async function menuOf(ctx: Context, eventId: string): Promise<Menu> {
  return (await loadMenu(ctx, eventId)) ?? { ...STARTING_MENU, id: eventId };
}

export const loadItems = defineLoader(async ({ db }, ids) => {
  const items = await db.find(MenuItem, { where: { eventId: Any(ids) }, order: { position: 'ASC' } });
  return ids.map((id) => items.filter(({ eventId }) => eventId === id));
});
