import { MOST_STYLES } from './workbook-parts.ts';
import type { ReadPart } from './workbook-xml.ts';

const LONGEST_FORMAT = 255;

/** Writes a cell's date as text. */
export type Spell = (date: Date) => string;

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const monthOf = (date: Date): string => MONTHS[date.getUTCMonth()] ?? '';

const inFull: Spell = (date) => date.toISOString().slice(0, 10);

// Excel completes a typed "7/4" or "July 1950" by itself, and hides what it added.
const withHiddenYear: Spell = (date) => `${date.getUTCDate()} ${monthOf(date)} (${date.getUTCFullYear()})`;
const withoutDay: Spell = (date) => `${monthOf(date)} ${date.getUTCFullYear()}`;

/** The ranges of Excel's own formats that are dates or times, in one region or another. */
const BUILT_IN = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

function builtInSpelling(id: number): Spell | undefined {
  if (id === 16) return withHiddenYear;
  if (id === 17) return withoutDay;
  return BUILT_IN.some(([first, last]) => id >= first && id <= last) ? inFull : undefined;
}

function spellingFor(format: string): Spell | undefined {
  const letters = format.replace(/\[.*?\]|".*?"|[\\_*].|general|am\/pm|s\.0+/gi, '').toLowerCase();
  if (!/[dmyhs]/.test(letters) || /[0#?]/.test(letters)) return undefined;
  if (!letters.includes('m') || letters.includes('d') === letters.includes('y')) return inFull;
  return letters.includes('d') ? withHiddenYear : withoutDay;
}

/** By a cell's style number; undefined where the style is not a date's. */
export async function dateSpellings(readPart: ReadPart, path: string): Promise<(Spell | undefined)[]> {
  const formats = new Map<number, Spell | undefined>();
  const styles: (Spell | undefined)[] = [];
  await readPart(path, {
    open(name, { numFmtId, formatCode = '' }, parent) {
      const id = Number(numFmtId);
      if (name === 'numFmt' && parent === 'numFmts') formats.set(id, spellingFor(formatCode.slice(0, LONGEST_FORMAT)));
      if (name === 'xf' && parent === 'cellXfs') styles.push(formats.has(id) ? formats.get(id) : builtInSpelling(id));
      if (formats.size + styles.length > MOST_STYLES) throw new RangeError('The workbook has too many styles');
    },
  });
  return styles;
}

/** A number too large for a date, such as a phone in a column formatted as dates, shows like this in Excel too. */
export const dateText = (date: Date, spell = inFull): string => (date.getUTCFullYear() <= 9999 ? spell(date) : '#####');
