import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { paragraphs, readChanges, readFields, required } from '#platform/input.ts';
import { amount } from '#platform/money/cents.ts';
import type { FeeRate } from '#platform/money/fee-cover.ts';
import { BLANK, optionalTranslation, type GivenTranslation } from '#platform/text/translation.ts';
import { GivingSettings, SETTINGS_ID } from '../entities/settings.ts';
import { onlineErrors } from '../errors.ts';

interface FeeRateInput {
  basisPoints: number;
  fixedCents: number;
  mostCents?: number | null;
}

function feeRate(given: FeeRateInput | null | undefined): FeeRate {
  return readFields(required(given), {
    basisPoints(points) {
      if (points < 0 || points > 1000) throw onlineErrors.INVALID_FEE_PERCENT();
      return points;
    },
    fixedCents: amount(0, 500),
    mostCents: (cents) => (cents === null || cents === undefined ? null : amount(1)(cents)),
  });
}

interface GivingSettingsInput {
  cardFee?: FeeRateInput | null;
  bankFee?: FeeRateInput | null;
  offersBank?: boolean | null;
  inPerson?: GivenTranslation;
  byMail?: GivenTranslation;
  otherWays?: GivenTranslation;
}

export function updateSettings(
  ctx: Context,
  input: GivingSettingsInput,
  version?: number | null,
): Promise<GivingSettings> {
  const text = optionalTranslation(paragraphs(1000));
  const changes = readChanges(input, {
    cardFee: feeRate,
    bankFee: feeRate,
    offersBank: (given) => required(given),
    inPerson: text,
    byMail: text,
    otherWays: text,
  });
  return inTransaction(ctx, async (tx) => {
    const settings = await saveEdit<GivingSettings>(tx, GivingSettings, { id: SETTINGS_ID, version, changes });
    await audit(tx, null);
    return settings;
  });
}

/** The rates are Stripe's standard ones. */
export async function seedSettings({ db }: Context): Promise<void> {
  await db.insert(GivingSettings, {
    id: SETTINGS_ID,
    cardFee: { basisPoints: 290, fixedCents: 30, mostCents: null },
    bankFee: { basisPoints: 80, fixedCents: 0, mostCents: 500 },
    inPerson: {
      en: 'Bring cash or a check to any service. Write your name on the envelope, and it will be on your year-end statement.',
      es: 'Traiga efectivo o un cheque a cualquier servicio. Escriba su nombre en el sobre y aparecerá en su constancia anual.',
    },
    byMail: {
      en: 'Make your check out to the church, note the fund on the memo line, and send it to:',
      es: 'Haga su cheque a nombre de la iglesia, anote el fondo en la línea de memo y envíelo a:',
    },
    otherWays: BLANK,
  });
}
