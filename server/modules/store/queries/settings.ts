import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import type { StoreOrder } from '../entities/order.ts';
import { SETTINGS_ID, StoreSettings } from '../entities/store-settings.ts';

const load = defineLoader(async ({ db }) => [await db.findOneByOrFail(StoreSettings, { id: SETTINGS_ID })]);

export const storeSettings = (ctx: Context): Promise<StoreSettings> => load(ctx, SETTINGS_ID);

export async function mayPayAtPickup(ctx: Context, { delivery }: StoreOrder): Promise<boolean> {
  return delivery === 'pickup' && (await storeSettings(ctx)).allowsPayingAtPickup;
}

export async function pickupDeadline(ctx: Context): Promise<Date> {
  return new Date(ctx.now.getTime() + (await storeSettings(ctx)).pickupDays * 24 * 60 * 60_000);
}
