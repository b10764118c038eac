import type { PaymentMethod } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import type { FeeRate } from '#platform/money/fee-cover.ts';
import { GivingSettings, SETTINGS_ID } from '../entities/settings.ts';

export function givingSettings({ db }: Context): Promise<GivingSettings> {
  return db.findOneByOrFail(GivingSettings, { id: SETTINGS_ID });
}

export const rateFor = (settings: GivingSettings, method: PaymentMethod): FeeRate => settings[`${method}Fee`];
