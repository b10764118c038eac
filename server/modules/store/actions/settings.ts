import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { paragraphs, readChanges, required, wholeNumber } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import { optionalTranslation, type GivenTranslation } from '#platform/text/translation.ts';
import { SETTINGS_ID, StoreSettings } from '../entities/store-settings.ts';
import { taxPercent, taxRate } from '../pricing.ts';

interface StoreSettingsInput {
  taxPercent?: string | null;
  shippingCents?: number | null;
  isShippingTaxed?: boolean | null;
  allowsPayingAtPickup?: boolean | null;
  pickupDays?: number | null;
  pickupInstructions?: GivenTranslation;
}

export function updateSettings(
  ctx: Context,
  input: StoreSettingsInput,
  version?: number | null,
): Promise<StoreSettings> {
  const { taxPercent: rate, ...others } = readChanges(input, {
    taxPercent: taxRate,
    shippingCents: (given) => (given === null ? null : amount(0, 100_000)(given)),
    isShippingTaxed: required<boolean>,
    allowsPayingAtPickup: required<boolean>,
    pickupDays: wholeNumber(1, 60),
    pickupInstructions: optionalTranslation(paragraphs(500)),
  });
  const changes = rate === undefined ? others : { ...others, taxRate: rate };
  return inTransaction(ctx, async (tx) => {
    const settings = await saveEdit(tx, StoreSettings, { id: SETTINGS_ID, version, changes });
    await audit(tx, null, { taxPercent: taxPercent(settings.taxRate), shippingCents: settings.shippingCents });
    return settings;
  });
}
