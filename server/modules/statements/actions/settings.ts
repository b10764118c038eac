import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { line, optional, paragraphs, readChanges, type OptionalString } from '#platform/input.ts';
import { optionalTranslation, type GivenTranslation } from '#platform/text/translation.ts';
import { SETTINGS_ID, StatementSettings } from '../entities/statement-settings.ts';
import { statementErrors } from '../errors.ts';

function ein(given: OptionalString): string {
  const digits = line(20)(given).replace(/[\s\p{Pd}]/gu, '');
  if (!/^\d{9}$/.test(digits)) throw statementErrors.INVALID_EIN();
  return `${digits.slice(0, 2)}-${digits.slice(2)}`;
}

export async function seedSettings({ db }: Context): Promise<void> {
  await db.insert(StatementSettings, {
    id: SETTINGS_ID,
    signerTitle: { en: 'Treasurer', es: 'Tesorería' },
    message: {
      en: 'Your generosity keeps our doors open and our neighbors cared for.',
      es: 'Su generosidad mantiene abiertas nuestras puertas y nos permite cuidar a nuestros vecinos.',
    },
  });
}

interface StatementSettingsInput {
  legalName?: string | null;
  ein?: string | null;
  signerName?: string | null;
  signerTitle?: GivenTranslation;
  message?: GivenTranslation;
}

export function updateSettings(
  ctx: Context,
  input: StatementSettingsInput,
  version?: number | null,
): Promise<StatementSettings> {
  const changes = readChanges(input, {
    legalName: optional(line(120)),
    ein: optional(ein),
    signerName: optional(line(80)),
    signerTitle: optionalTranslation(line(60)),
    message: optionalTranslation(paragraphs(500)),
  });
  return inTransaction(ctx, async (tx) => {
    const settings = await saveEdit<StatementSettings>(tx, StatementSettings, { id: SETTINGS_ID, version, changes });
    await audit(tx, settings.legalName);
    return settings;
  });
}
