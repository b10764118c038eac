import { Between } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { readFields } from '#platform/input.ts';
import type { BibleTranslation } from '../entities/bible-translation.ts';
import { BibleVerse } from '../entities/bible-verse.ts';
import { bibleErrors } from '../errors.ts';
import { inOwnNumbers } from '../numbering.ts';
import { passage as readPassage } from '../references/parse.ts';
import { describePassage, spansOf, type DescribedPassage, type Osis } from '../references/passage.ts';
import { rangeOf, type KeyRange } from '../references/verse-keys.ts';
import { nearestBible, requiredBible } from './translations.ts';

/** Enough for the whole of Psalms. */
export const MOST_VERSES = 2_500;
const QUOTED_VERSES = 6;

export interface PassageText extends DescribedPassage {
  translation: BibleTranslation;
  verses: BibleVerse[];
}

export const rangesOf = (passage: Osis): KeyRange[] => spansOf(passage).map(rangeOf);

export const isWithin = (key: number, ranges: KeyRange[]): boolean =>
  ranges.some(([first, last]) => key >= first && key <= last);

/** In the order of the ranges, each verse once. */
export async function versesIn({ db }: Context, translation: string, ranges: KeyRange[]): Promise<BibleVerse[]> {
  const where = ranges.map((range) => ({ translation, key: Between(...range) }));
  const verses = await db.find(BibleVerse, { where, order: { key: 'ASC' }, take: MOST_VERSES + 1 });
  return [...new Set(ranges.flatMap((range) => verses.filter(({ key }) => isWithin(key, [range]))))];
}

export async function passageText(ctx: Context, reference: string, code?: string | null): Promise<PassageText> {
  const { reference: typed } = readFields({ reference }, { reference: readPassage });
  const translation = await requiredBible(ctx, code);
  const read = async (osis: Osis): Promise<PassageText> => {
    const verses = await versesIn(ctx, translation.code, rangesOf(osis));
    if (verses.length > MOST_VERSES) throw bibleErrors.PASSAGE_TOO_LONG('reference', { limit: MOST_VERSES });
    return { ...describePassage(osis, ctx.language, translation.code), translation, verses };
  };
  const asPrinted = code ? await read(typed) : undefined;
  return asPrinted?.verses.length ? asPrinted : read(inOwnNumbers(translation.code, typed));
}

/** A short passage of the standard numbering in the reader's Bible; null for a long one, or with no Bible. */
export const loadQuotation: Loader<string | null> = defineLoader(async (ctx, passages) => {
  const code = (await nearestBible(ctx))?.code;
  const short = passages.map((passage) => {
    const ranges = code ? rangesOf(inOwnNumbers(code, passage)) : [];
    return ranges.reduce((count, [first, last]) => count + last - first + 1, 0) <= QUOTED_VERSES ? ranges : [];
  });
  const verses = code && short.flat().length > 0 ? await versesIn(ctx, code, short.flat()) : [];
  return short.map(
    (ranges) =>
      verses
        .filter(({ key }) => isWithin(key, ranges))
        .sort((a, b) => a.key - b.key)
        .map(({ text }) => text)
        .join(' ') || null,
  );
});
