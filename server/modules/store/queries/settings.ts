import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { SETTINGS_ID, StoreSettings } from '../entities/store-settings.ts';

const load = defineLoader(async ({ db }) => [await db.findOneByOrFail(StoreSettings, { id: SETTINGS_ID })]);

export const storeSettings = (ctx: Context): Promise<StoreSettings> => load(ctx, SETTINGS_ID);
