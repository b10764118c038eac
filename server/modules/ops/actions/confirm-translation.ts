import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { defineErrors } from '#platform/errors.ts';
import { translationGaps } from '../queries/translation-gaps.ts';

const errors = defineErrors({
  TRANSLATION_CHANGED: {
    en: 'This text has changed since you opened the list. Please read it again.',
    es: 'Este texto cambió desde que usted abrió la lista. Por favor, léalo de nuevo.',
  },
  TRANSLATION_MISSING: {
    en: 'This text has no translation to keep. Please write one.',
    es: 'Este texto no tiene una traducción que conservar. Por favor, escriba una.',
  },
});

/** Does not raise the version, since the text does not change. */
export function confirmTranslation(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const gap = (await translationGaps(tx)).find((each) => each.id === id);
    if (!gap) throw errors.TRANSLATION_CHANGED();
    if (gap.isMissing) throw errors.TRANSLATION_MISSING();
    const { table, rowId, column } = gap.place;
    const { affected } = await tx.db
      .createQueryBuilder()
      .update(table.entity, { [column]: { en: gap.text.en, es: gap.text.es } })
      .where(`id = :rowId AND ${column} = CAST(:seen AS jsonb)`, { rowId, seen: JSON.stringify(gap.text) })
      .execute();
    if (!affected) throw errors.TRANSLATION_CHANGED();
    await audit(tx, `${table.kind.en}: ${gap.name}`);
  });
}
