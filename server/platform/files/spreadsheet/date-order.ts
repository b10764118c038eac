import type { Language } from '#platform/text/locale.ts';
import { unorderedPair, type DateOrder } from './dates.ts';
import { eachInTurns } from './pace.ts';
import type { Row } from './sheet.ts';

export const DATE_BASES = ['chosen', 'evidence', 'assumed', 'unclear', 'conflict', 'unneeded'] as const;

export interface DateDecision {
  /** Null leaves each date that could be read both ways as a problem. */
  order: DateOrder | null;
  basis: (typeof DATE_BASES)[number];
  /** The value or heading that decided it, or one that it affects. */
  example: string | null;
}

interface Evidence extends Partial<Record<DateOrder, string>> {
  either?: string;
}

interface DateSource {
  rows: Row[];
  dateColumns: { index: number; heading: string }[];
  /** Of the headings. */
  language: Language;
}

async function gather(rows: Row[], valuesOf: (cells: string[]) => string[]): Promise<Evidence> {
  const evidence: Evidence = {};
  await eachInTurns(rows, ({ cells }) => {
    for (const value of valuesOf(cells)) {
      const [a, b] = unorderedPair(value) ?? [0, 0];
      if (a === b || Math.min(a, b) < 1 || Math.min(a, b) > 12 || Math.max(a, b) > 31) continue;
      evidence[a > 12 ? 'dayFirst' : b > 12 ? 'monthFirst' : 'either'] ??= value;
    }
  });
  return evidence;
}

function decide({ monthFirst, dayFirst }: Evidence): DateDecision | undefined {
  if (monthFirst && dayFirst) return { order: null, basis: 'conflict', example: `${monthFirst}, ${dayFirst}` };
  const example = monthFirst ?? dayFirst;
  return example ? { order: monthFirst ? 'monthFirst' : 'dayFirst', basis: 'evidence', example } : undefined;
}

/**
 * One order for the whole file: from a date that reads only one way, then a heading such as "dd/mm", then the dates
 * in other columns. With no evidence, only English headings over dates without dots are taken as month first.
 */
export async function decideDateOrder(source: DateSource, chosen?: DateOrder | null): Promise<DateDecision> {
  const { rows, dateColumns, language } = source;
  const own = await gather(rows, (cells) => dateColumns.map(({ index }) => cells[index] ?? ''));
  if (chosen) return { order: chosen, basis: 'chosen', example: own.either ?? null };
  const proven = decide(own);
  if (proven) return proven;
  if (!own.either) return { order: null, basis: 'unneeded', example: null };
  const headed = (pattern: RegExp): string | undefined =>
    dateColumns.find(({ heading }) => pattern.test(heading))?.heading;
  const hinted =
    decide({ monthFirst: headed(/\bmm?[/.-]dd?\b/i), dayFirst: headed(/\bdd?[/.-]mm?\b/i) }) ??
    decide(await gather(rows, (cells) => cells.filter((cell) => /^\d\d?([/.-])\d\d?\1(19|20)?\d\d\b/.test(cell))));
  if (hinted) return hinted;
  const isPlainUs = language === 'en' && !/^\d+\./.test(own.either);
  return { order: isPlainUs ? 'monthFirst' : null, basis: isPlainUs ? 'assumed' : 'unclear', example: own.either };
}
