import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, defineErrors, UserError } from '#platform/errors.ts';
import { LANGUAGES, type Bilingual } from '#platform/text/locale.ts';
import type { GivenTranslation } from '#platform/text/translation.ts';
import { findText, type TranslationGap } from '../queries/translation-gaps.ts';

const errors = defineErrors({
  TRANSLATION_CHANGED: {
    en: 'This text has changed since you opened the list. Please read it again.',
    es: 'Este texto cambió desde que usted abrió la lista. Por favor, léalo de nuevo.',
  },
  TRANSLATION_MISSING: {
    en: 'This text has no translation to keep. Please write one.',
    es: 'Este texto no tiene una traducción que conservar. Por favor, escriba una.',
  },
  TRANSLATION_FILL_ONLY: {
    en: 'Only the office can change this wording. Write just the language that needs work.',
    es: 'Solo la oficina puede cambiar esta redacción. Escriba únicamente el idioma pendiente.',
  },
});

function subjectOf({ name, place: { table } }: TranslationGap): Bilingual {
  return { en: `${table.kind.en}: ${name}`, es: `${table.kind.es}: ${name}` };
}

/** Does not raise the version, since the text does not change. */
export function confirmTranslation(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const gap = await findText(tx, id);
    if (!gap || gap.isComplete) throw errors.TRANSLATION_CHANGED();
    if (gap.isMissing) throw errors.TRANSLATION_MISSING();
    const { table, row, column } = gap.place;
    const { affected } = await tx.db
      .createQueryBuilder()
      .update(table.entity, { [column]: { en: gap.text.en, es: gap.text.es } })
      .where(`id = :rowId AND ${column} = CAST(:seen AS jsonb)`, {
        rowId: row.id as string,
        seen: JSON.stringify(gap.text),
      })
      .execute();
    if (!affected) throw errors.TRANSLATION_CHANGED();
    await audit(tx, subjectOf(gap));
  });
}

/** An item's own update names the field as its form does, such as `questions.2.label.es`. */
function atText(error: unknown): never {
  if (!(error instanceof UserError)) throw error;
  if (error.message === 'EDIT_CONFLICT') throw errors.TRANSLATION_CHANGED();
  const languageOf = (field = ''): string | undefined => LANGUAGES.find((language) => field.endsWith(`.${language}`));
  throw new UserError(
    error.problems.map((each) => ({ ...each, field: languageOf(each.field) && `text.${languageOf(each.field)}` })),
  );
}

/** Takes both languages, so it cannot erase a text, and leaves neither marked as out of date. */
export function saveTranslation(ctx: Context, id: string, given: GivenTranslation): Promise<void> {
  const text = { en: given?.en?.trim() ?? '', es: given?.es?.trim() ?? '' };
  for (const language of LANGUAGES) if (!text[language]) throw commonErrors.REQUIRED(`text.${language}`);
  return inTransaction(ctx, async (tx) => {
    const before = await findText(tx, id);
    if (!before) throw errors.TRANSLATION_CHANGED();
    const { table, row, column } = before.place;
    const reworded = before.lockedLanguages.find((language) => before.text[language] !== text[language]);
    if (reworded) throw errors.TRANSLATION_FILL_ONLY(`text.${reworded}`);
    await table.reword?.(tx, row, { [column]: text }).catch(atText);
    if (!table.nested) {
      await tx.db
        .createQueryBuilder()
        .update(table.entity, { [column]: () => `${column} - 'behind'` })
        .where({ id: row.id as string })
        .execute();
    }
    if (!tx.operation.isAudited) await audit(tx, subjectOf(before));
  });
}
