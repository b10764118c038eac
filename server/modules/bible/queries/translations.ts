import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { LANGUAGES, type Language } from '#platform/text/locale.ts';
import { OFFERED_BIBLES, type OfferedBible } from '../catalogue.ts';
import { BibleTranslation } from '../entities/bible-translation.ts';
import { bibleErrors } from '../errors.ts';

const WHOLE_BIBLE = 30_000;

/** A whole Bible that the church uploaded comes first, since it is the one that they read from. */
function rank({ code, verseCount }: BibleTranslation): number {
  const offered = OFFERED_BIBLES.findIndex((bible) => bible.code === code);
  return offered < 0 && verseCount < WHOLE_BIBLE ? OFFERED_BIBLES.length : offered;
}

/** A language's first is its default. */
export async function installedBibles({ db }: Context): Promise<BibleTranslation[]> {
  return (await db.find(BibleTranslation, { order: { code: 'ASC' } })).sort((a, b) => rank(a) - rank(b));
}

const loadOnce = defineLoader(async (ctx) => [await installedBibles(ctx)]);

/** `installedBibles`, read once for each request. */
export const loadBibles = (ctx: Context): Promise<BibleTranslation[]> => loadOnce(ctx, 'all');

export async function missingBibles(ctx: Context): Promise<OfferedBible[]> {
  const installed = await installedBibles(ctx);
  return OFFERED_BIBLES.filter((bible) => !installed.some(({ code }) => code === bible.code));
}

export async function countLanguagesWithoutBible(ctx: Context): Promise<number> {
  const installed = await installedBibles(ctx);
  return LANGUAGES.filter((language) => !installed.some((bible) => bible.language === language)).length;
}

async function bibleIn(ctx: Context, language: Language): Promise<BibleTranslation | undefined> {
  return (await loadBibles(ctx)).find((bible) => bible.language === language);
}

export function bibleInOtherLanguage(ctx: Context, bible: BibleTranslation): Promise<BibleTranslation | undefined> {
  return bibleIn(ctx, bible.language === 'en' ? 'es' : 'en');
}

/** The one named if it is installed, or else the best for the reader. */
export async function nearestBible(ctx: Context, code?: string | null): Promise<BibleTranslation | undefined> {
  const bibles = await loadBibles(ctx);
  const named = bibles.find((bible) => bible.code === code?.trim().toUpperCase());
  return named ?? (await bibleIn(ctx, ctx.language)) ?? bibles[0];
}

/** The one named, or with no name the best for the reader. */
export async function requiredBible(ctx: Context, code?: string | null): Promise<BibleTranslation> {
  const bible = await nearestBible(ctx, code);
  if (code && bible?.code !== code.trim().toUpperCase())
    throw bibleErrors.BIBLE_NOT_INSTALLED('translation', { code: code.slice(0, 40) });
  if (!bible) throw bibleErrors.NO_BIBLE();
  return bible;
}
