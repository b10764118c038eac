import type { Context } from '#platform/context.ts';
import { LARGEST_PAGE, type Page, type PageRequest } from '#platform/database/paging.ts';
import { commonErrors } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import type { BibleTranslation } from '../entities/bible-translation.ts';
import type { BibleVerse } from '../entities/bible-verse.ts';
import { bibleInOtherLanguage } from './translations.ts';

/** From this length a word also finds its longer forms: "love" finds "loveth", but "fe" does not find "feliz". */
const SHORTEST_STEM = 4;
const MOST_WORDS = 12;

/** The whole phrase first, then whole words, then longer forms; within each, the Bible's order. */
async function matchingKeys({ db }: Context, translation: string, words: string[]): Promise<number[]> {
  // The longest first, since it rules out the most.
  const distinct = [...new Set(words)].sort((a, b) => b.length - a.length).slice(0, MOST_WORDS);
  const values = [translation];
  // strpos is faster here than LIKE, which would stop at every space.
  const holds = (parts: string[]): string =>
    parts.map((part) => `strpos(words, $${values.push(part)}) > 0`).join(' AND ');
  const [{ keys }] = await db.query<[{ keys: number[] | null }]>(
    `SELECT array_to_json(array_agg(key ORDER BY CASE WHEN ${holds([` ${words.join(' ')} `])} THEN 0
       WHEN ${holds(distinct.map((word) => ` ${word} `))} THEN 1 ELSE 2 END, key)) AS keys
     FROM bible_verse WHERE translation = $1
       AND ${holds(distinct.map((word) => ` ${word}${word.length < SHORTEST_STEM ? ' ' : ''}`))}`,
    values,
  );
  return keys ?? [];
}

/** With no match it tries the other language, since the words may be in that one. */
async function matches(ctx: Context, bible: BibleTranslation, words: string[]): Promise<[string, number[]]> {
  if (words.length === 0) return [bible.code, []];
  const keys = await matchingKeys(ctx, bible.code, words);
  const other = keys.length === 0 && (await bibleInOtherLanguage(ctx, bible));
  return other ? [other.code, await matchingKeys(ctx, other.code, words)] : [bible.code, keys];
}

/** The text never changes, so a position in the list serves as a cursor. */
export async function searchVerses(
  ctx: Context,
  bible: BibleTranslation,
  words: string[],
  { after, before, ...request }: PageRequest,
): Promise<Page<BibleVerse>> {
  const { first } = readFields(request, { first: wholeNumber(1, LARGEST_PAGE) });
  if (!/^\d{0,6}$/.test(before || after || '')) throw commonErrors.INVALID_CURSOR();
  const [translation, keys] = await matches(ctx, bible, words);
  const start = before ? Math.max(0, Number(before) - first) : Number(after ?? 0);
  const end = before ? Number(before) : start + first;
  const shown = keys.slice(start, end);
  const nodes = await ctx.db.query<BibleVerse[]>(
    `SELECT translation, key, text, heading FROM bible_verse WHERE translation = $1 AND key = ANY ($2)
     ORDER BY array_position($2, key)`,
    [translation, shown],
  );
  return {
    nodes,
    totalCount: () => Promise.resolve(keys.length),
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < keys.length,
      startCursor: String(start),
      endCursor: String(end),
    },
  };
}
