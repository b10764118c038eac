import { FIRST_GIFT_DAY, type GiftMethod } from '#modules/giving';
import { plainKey } from '#modules/people-transfer';
import type { UserError } from '#platform/errors.ts';
import { isoDate, readDate, type DateOrder } from '#platform/files/spreadsheet/dates.ts';
import { plainWord } from '#platform/files/spreadsheet/values.ts';
import { MOST_CENTS } from '#platform/money/cents.ts';
import { centsIn, formatDollars } from '#platform/money/dollars.ts';
import { importErrors } from './errors.ts';

type Doubt = (error: UserError) => void;

const METHOD_WORDS: [GiftMethod, RegExp][] = [
  ['inKind', /\b(in.?kind|non.?cash|especie|stock)\b/],
  ['zelle', /\bzelle\b/],
  ['bank', /\b(ach|eft|bank|wire|e.?check|direct deposit|transfer|transferencia|banco)\b/],
  ['other', /\b(other|otro|paypal|venmo|cash ?app)\b/],
  ['check', /\b(checks?|cheques?|chk|ck|money order)\b/],
  ['cash', /\b(cash|efectivo)\b/],
  ['card', /\b(card|credit|debit|online|visa|mastercard|amex|tarjeta|en linea)\b/],
];

export const methodNamed = (value: string): GiftMethod | undefined =>
  METHOD_WORDS.find(([, words]) => words.test(plainWord(value)))?.[0];

/** Null for another system's number for a method, which tells us nothing. */
export function readMethod(value: string, doubt: Doubt): GiftMethod | null {
  if (/^\d+(\.0+)?$/.test(value)) return null;
  const method = methodNamed(value);
  if (!method) doubt(importErrors.GIFTS_UNKNOWN_METHOD(undefined, { value }));
  return method ?? 'other';
}

/** Words that say that the money did not arrive, went back, or is not in dollars. */
export const ALARMS =
  /\b(refund(s|ed)?|void(ed)?|revers(ed|al)|returned|bounced|nsf|charge ?back|disputed?|declined|rejected|failed|pending|unpaid|cancell?ed|deleted|abandoned|non.?deductible|reembols\w+|devoluci[oó]n|anulad[oa]|devuelt[oa]|rechazad[oa]|fallid[oa]|pendiente|cancelad[oa]|eliminad[oa]|sin fondos|mxn|pesos|cad|eur|gbp)\b/i;

export const isAlarming = (value: string): boolean =>
  ALARMS.test(value) || /^(fail|declin|cancel|(error|pledged?|promesa|soft credit)$)/.test(plainWord(value));

/** After "Partially refunded" or "Dispute won" the church still has money. */
export const isNotReceived = (status: string): boolean =>
  isAlarming(status) && !/\bpar[ct]ial|\b(won|ganad[oa])\b|^not? (re|void|anul|devu)/.test(plainWord(status));

/** As against money that came and went back. */
export const neverArrived = (status: string): boolean =>
  /\b(fail|fallid|declin|reject|rechaz|pend|unpaid|abandon|cancel|error|pledge|promesa|soft)/.test(plainWord(status));

export const isReceived = (status: string): boolean =>
  /^(succe|complet|paid|settled|cleared|posted|deposit|approved|received|processed|ok$|pagad|recibid|aprobad|cobrad|exitos)/.test(
    plainWord(status),
  );

/** Undoes what spreadsheets and banks do to an amount: float noise, padding zeros, and a sign at the end. */
function tidyAmount(value: string): string {
  const text = value
    .replace(/^'|^\+/, '')
    .replace(/^(.*\d) ?-$/, '-$1')
    .replace(/^\p{Pd}/u, '-')
    .replace(/(?<=\d)['’](?=\d{3})/g, '');
  if (/^-?\d+\.\d\d(0{6,}\d{0,4}|9{6,}\d{0,4})$/.test(text)) return Number(text).toFixed(2);
  return text.replace(/^(-?\d+[.,]\d\d)00+$/, '$1');
}

export function readAmount(value: string): number {
  const cents = centsIn(tidyAmount(value));
  if (cents === undefined) throw importErrors.GIFTS_NOT_AN_AMOUNT(undefined, { value });
  if (Math.abs(cents) <= MOST_CENTS) return cents;
  throw importErrors.GIFTS_AMOUNT_TOO_LARGE(undefined, { value, limit: formatDollars(MOST_CENTS) });
}

/** From a minute past midnight until 8:00 UTC it is still the day before in California. */
const EVENING_IN_UTC = /[T ](?!00:00)0[0-7]:\d\d[\d:.]* ?(z|utc|gmt|\+00:?(00)?)$/i;

export function readGiftDay(value: string, order: DateOrder | null, lastDay: string, doubt: Doubt): string {
  const date = readDate(value, order, lastDay);
  if (date.year === null) throw importErrors.GIFTS_NO_YEAR(undefined, { value });
  const day = isoDate(date);
  if (date.year < 1000 || day < FIRST_GIFT_DAY || day > lastDay)
    throw importErrors.GIFTS_UNLIKELY_DATE(undefined, { value });
  if (date.isYearHidden) doubt(importErrors.GIFTS_YEAR_HIDDEN(undefined, { value }));
  if (EVENING_IN_UTC.test(value)) doubt(importErrors.GIFTS_UTC_TIME(undefined, { value }));
  return day;
}

/** The same for "Building", "building fund" and "The Building Fund". */
export const fundKey = (name: string | null): string =>
  plainKey(plainWord(name ?? '').replace(/^the |^fondo (de |del |para )?| fund$/g, '')) || (name ?? '');

export interface NamedShare {
  /** Null when the file names none. */
  fund: string | null;
  cents: number;
}

const FIGURE = String.raw`-?\$? ?-?\d[\d,]*(?:\.\d\d?)?`;
const PART = new RegExp(
  String.raw`([^():;|]+?) ?(?:\((${FIGURE})\)|[:=] ?(${FIGURE})|(?:- )?(\$[\d,]*\d(?:\.\d\d?)?))(?: ?[,;|] ?|$)`,
  'gy',
);
const LONGEST_SPLIT = 500;

/** The parts of "General ($60.00), Missions ($40.00)". Undefined for a plain name, even "Camp (2026)". */
export function readSplit(value: string, total: number): NamedShare[] | undefined {
  const matches = value.length > LONGEST_SPLIT ? [] : [...value.matchAll(PART)];
  if (matches.map(([whole]) => whole).join('') !== value) return undefined;
  const parts = matches.map(([, name = '', ...figures]) => ({
    fund: name.trim(),
    cents: Math.sign(total) * Math.abs(readAmount(figures.join(''))),
  }));
  const isYearOrNumber = parts.length === 1 && parts[0]?.cents !== total && !/\$|\.\d\d/.test(value);
  return isYearOrNumber ? undefined : parts.filter(({ cents }) => cents !== 0);
}
