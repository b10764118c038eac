import { fold } from '#platform/text/fold.ts';
import { cellErrors } from './errors.ts';

export const DATE_ORDERS = ['monthFirst', 'dayFirst'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface WrittenDate {
  /** Null when none is written. */
  year: number | null;
  month: number;
  day: number;
  /** The workbook holds this year but does not show it, so Excel may have supplied it. */
  isYearHidden?: boolean;
}

const MONTHS = [
  'january enero',
  'february febrero',
  'march marzo',
  'april abril',
  'may mayo',
  'june junio',
  'july julio',
  'august agosto',
  'september septiembre setiembre',
  'october octubre',
  'november noviembre',
  'december diciembre',
].map((names) => names.split(' '));

const TIME = /(?:t|,? )\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.? ?m\.?)?(?: ?(?:z|utc|gmt|[+-]\d\d:?(?:\d\d)?))?$/;
// Not "mar", which is March as often as it is martes.
const WEEKDAY =
  /^(?:(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:day)?|(?:dom|lun|martes|mie|jue|vie|sab)[a-z]*)\b/;
const FILLERS = /\((?:no year|sin ano)\)|\b(?:of|the|del?|el)\b|(?<=\d)(?:st|nd|rd|th|ro|ero|o|°)(?![a-z])/g;
const DAY_MS = 86_400_000;

const monthNamed = (word: string): number =>
  word.length < 3 ? 0 : 1 + MONTHS.findIndex((names) => names.some((name) => name.startsWith(word)));

function tokensOf(value: string): string[] {
  const text = fold(value).replace(TIME, '').replace(WEEKDAY, '').replace(FILLERS, ' ');
  return text.match(/[a-z]+|\d+|[^\s.,/\\'’()\p{Pd}]/gu) ?? [];
}

/** The first two numbers of a date such as 7/4/1950, whose order the writing itself does not give. */
export function unorderedPair(value: string): [number, number] | undefined {
  if (value.length > 40 || !/^'?\d\d? ?[^\w\s]/.test(value)) return undefined;
  const [, first, second] = /^(\d\d?) (\d\d?)(?: \d\d| \d{4})?$/.exec(tokensOf(value).join(' ')) ?? [];
  return first ? [Number(first), Number(second)] : undefined;
}

/** Gives year, month and day as written; the year may be missing. */
function arrange(value: string, order: DateOrder | null): (string | undefined)[] {
  const text = value.replace(/^'/, '');
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    // Excel's count of days, which is what a date becomes when its format is lost.
    return new Date(Date.UTC(1899, 11, 30) + parseInt(text) * DAY_MS).toISOString().split(/[-T]/, 3);
  }
  const plain = /^(?:(1[89]\d\d|20\d\d)|--)(\d\d)(\d\d)$/.exec(text) ?? /^()--(\d\d)-(\d\d)$/.exec(text);
  if (plain) return plain.slice(1);
  const tokens = tokensOf(text);
  const numbers = tokens.filter((token) => /^\d+$/.test(token));
  const words = tokens.filter((token) => !/^\d+$/.test(token));
  const [first = '', second = '', third] = numbers;
  if (words.length > 0) {
    const month = monthNamed(words[0] ?? '');
    if (!month || words.length > 1 || numbers.length > 2) return [];
    if (numbers.length === 0 || (numbers.length === 1 && Number(first) > 31)) {
      throw cellErrors.CELL_DATE_INCOMPLETE(undefined, { value });
    }
    return first.length === 4 ? [first, String(month), second] : [second, String(month), first];
  }
  if (numbers.length > 3) return [];
  if (!third && [first, second].some((each) => /^(19|20)\d\d$/.test(each))) {
    throw cellErrors.CELL_DATE_INCOMPLETE(undefined, { value });
  }
  if (first.length === 4) return numbers;
  if (!second) return [];
  const [a, b] = [Number(first), Number(second)];
  if (!order && a <= 12 && b <= 12 && a !== b) throw cellErrors.CELL_DATE_AMBIGUOUS(undefined, { value });
  return (order ? order === 'dayFirst' : a > 12) ? [third, second, first] : [third, first, second];
}

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** YYYY-MM-DD, or --MM-DD without a year. */
export function isoDate({ year, month, day }: WrittenDate): string {
  return `${year ?? '-'}-${twoDigits(month)}-${twoDigits(day)}`;
}

/** Reads a date in any common English or Spanish spelling. A two-digit year is the latest that is not after `today`. */
export function readDate(value: string, order: DateOrder | null, today: string): WrittenDate {
  const [yearText = '', monthText, dayText] = arrange(value, order);
  const date: WrittenDate = { year: null, month: Number(monthText), day: Number(dayText) };
  if (yearText.length === 4) date.year = Number(yearText) || null;
  if (yearText.length === 2) {
    date.year = Number(today.slice(0, 2) + yearText);
    if (isoDate(date) > today) date.year -= 100;
  }
  const probe = new Date(Date.UTC(date.year ?? 2000, date.month - 1, date.day));
  // A year that stands for "unknown" need not be a leap year.
  const isLeapDayOfOldYear = date.month === 2 && date.day === 29 && (date.year ?? 2000) < 1900;
  const isReal = isLeapDayOfOldYear || (probe.getUTCMonth() === date.month - 1 && probe.getUTCDate() === date.day);
  if (!isReal || ![0, 2, 4].includes(yearText.length)) throw cellErrors.CELL_NOT_A_DATE(undefined, { value });
  return /\(\d{4}\)$/.test(value) ? { ...date, isYearHidden: true } : date;
}
