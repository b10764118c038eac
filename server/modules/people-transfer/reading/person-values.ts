import { PERSON_STATUSES, type PersonStatus } from '#modules/people';
import { commonErrors, type UserError } from '#platform/errors.ts';
import { isoDate, readDate, type DateOrder } from '#platform/files/spreadsheet/dates.ts';
import { plainWord, textUpTo } from '#platform/files/spreadsheet/values.ts';
import { line } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { transferErrors } from '../errors.ts';

/** What Planning Center and Apple's contacts write for a year that they do not know. */
const UNKNOWN_YEARS = [1885, 1604];
const EARLIEST_YEAR = 1850;
const OLDEST_LIKELY_AGE = 110;
/** A hidden year before this was typed by someone; from it on, Excel may have put in the year of typing. */
const FIRST_SUPPLIED_YEAR = 2000;
const YEARS_AHEAD = 20;
export const MOST_TAGS = 50;

export type Doubt = (error: UserError) => void;
type Raise = typeof transferErrors.IMPORT_NO_YEAR;

const STATUS_WORDS: Record<PersonStatus, RegExp> = {
  visitor:
    /^((first.time |new )?(visitor|guest)|new(comer)?|prospect|non.?member|visita(nte)?|invitad[oa]|nuev[oa]|no miembro)$/,
  regular: /^(regular|(regular )?attend(er|ee|ing)|active|activ[oa]|asistente( regular| habitual)?|congregante)$/,
  member: /^((active |full )?member|miembr[oa]( activ[oa])?|yes|y|si|true)$/,
  inactive:
    /^((inactive|former)( member)?|moved( away)?|archived|transferred out|no longer (attend(s|ing)|a member)|inactiv[oa]|ex.?miembro|baja|se mudo|ya no asiste)$/,
  deceased: /^(deceased|dead|died|passed away|fallecid[oa]|fallecio|difunt[oa]|finad[oa])(?!\p{L})/u,
};

export function statusNamed(value: string): PersonStatus | undefined {
  // "Member (deceased)" is deceased.
  const word = plainWord(value).replace(/^(?:member|miembro)\W+((?:inactiv|deceased|fallecid|difunt)\w*)\)?$/, '$1');
  return PERSON_STATUSES.find((status) => STATUS_WORDS[status].test(word));
}

export function readStatus(value: string): PersonStatus | null {
  if (/^(unassigned|false|n)$/i.test(value)) return null;
  const status = statusNamed(value);
  if (!status) throw transferErrors.IMPORT_UNKNOWN_STATUS(undefined, { value });
  return status;
}

/** Of a Membership and a Status column, the second counts only when it says that someone is gone. */
export function combineStatuses(statuses: (PersonStatus | null)[]): PersonStatus | null {
  const gone = (['deceased', 'inactive'] as const).find((status) => statuses.includes(status));
  return gone ?? statuses.find(Boolean) ?? null;
}

export function readLanguage(value: string): Language {
  if (/^(en(g|[-_]\w+)?|english|ingles)$/.test(plainWord(value))) return 'en';
  if (/^(es(p|[-_]\w+)?|spa?|spanish|espanol|castellano)$/.test(plainWord(value))) return 'es';
  throw transferErrors.IMPORT_UNKNOWN_LANGUAGE(undefined, { value });
}

export function readBirthday(value: string, order: DateOrder | null, today: string, doubt: Doubt): string {
  const date = readDate(value, order, today);
  const { year } = date;
  if (year === null || UNKNOWN_YEARS.includes(year) || (date.isYearHidden && year >= FIRST_SUPPLIED_YEAR)) {
    return isoDate({ ...date, year: null });
  }
  if (isoDate(date) > today || year < EARLIEST_YEAR)
    throw transferErrors.IMPORT_IMPOSSIBLE_BIRTHDAY(undefined, { value });
  if (year < parseInt(today) - OLDEST_LIKELY_AGE) doubt(transferErrors.IMPORT_UNLIKELY_BIRTHDAY(undefined, { value }));
  return isoDate(date);
}

/** Commas separate tags only where there is no semicolon. */
export function readTags(value: string): string[] {
  const written = value.split(value.includes(';') ? ';' : /[,|]/).filter((tag) => tag.trim());
  if (written.length > MOST_TAGS) throw commonErrors.TOO_MANY(undefined, { limit: MOST_TAGS });
  return written.map(line(60));
}

/** Where postal codes begin with a zero, which a spreadsheet drops. */
const ZERO_REGIONS =
  /^(ct|conn(ecticut)?|ma|mass(achusetts)?|me|maine|nh|n(ew|uevo) hampshire|nj|n(ew|ueva) jersey|pr|puerto rico|ri|rhode island|(us)?vi|(us )?virgin islands|vt|vermont|ae|ny|n(ew|ueva) york|cdmx|df|ciudad de mexico)$/;

export function readPostalCode(value: string, region: string | null, doubt?: Doubt): string {
  if (/^\d{5}$/.test(value)) return value;
  const text = textUpTo(20)(digitsOf(value) ?? value.replace(/^'/, ''));
  const [, zip, extension] = /^(\d{3,5})(?:[- ]?(\d{4}))?$/.exec(text) ?? [];
  if (!zip) return text;
  const whole = [zip.padStart(5, '0'), extension].filter(Boolean).join('-');
  if (zip.length === 5 || ZERO_REGIONS.test(plainWord(region ?? '').replaceAll('.', ''))) return whole;
  // Four digits are whole in some countries.
  if (region) doubt?.(transferErrors.IMPORT_SHORT_ZIP(undefined, { value }));
  else doubt?.(transferErrors.IMPORT_ZIP_PADDED(undefined, { value, whole }));
  return region ? text : whole;
}

/** A reader for one of a few values, each with its words. Null is a way of saying that it is not known. */
function oneOf<Value extends string>(words: Record<Value, RegExp>, refuse: Raise): (value: string) => Value | null {
  const options = Object.entries(words) as [Value, RegExp][];
  return (value) => {
    const word = plainWord(value).replace(/ ?(\/a|\(a\))$/, '');
    const found = options.find(([, pattern]) => pattern.test(word));
    if (!found && !/^(u|unspecified|unassigned|not specified|sin especificar)$/.test(word))
      throw refuse(undefined, { value });
    return found?.[0] ?? null;
  };
}

export const readGender = oneOf(
  {
    female: /^(f|fem(ale|enin[oa])?|woman|girl|mujer|nina)$/,
    male: /^(m|h|male|masc(ulino)?|man|boy|hombre|varon|nino)$/,
  },
  transferErrors.IMPORT_UNKNOWN_GENDER,
);

export const readMaritalStatus = oneOf(
  {
    single: /^(s|single|unmarried|never married|solter[oa])$/,
    married: /^(m|c|married|remarried|casad[oa])$/,
    widowed: /^(w|v|widow(ed|er)?|viud[oa])$/,
    divorced: /^(d|divorced|divorciad[oa])$/,
    separated: /^(separated|separad[oa])$/,
  },
  transferErrors.IMPORT_UNKNOWN_MARITAL_STATUS,
);

export interface Calendar {
  order: DateOrder | null;
  today: string;
}

/** A whole day. Where it may lie ahead, so may a two-digit year. */
export function readDay(value: string, { order, today }: Calendar, { mayBeAhead = false } = {}): string {
  const date = readDate(value, order, mayBeAhead ? `${parseInt(today) + YEARS_AHEAD}-12-31` : today);
  const { year, isYearHidden } = date;
  if (year === null || isYearHidden || year < EARLIEST_YEAR || UNKNOWN_YEARS.includes(year))
    throw transferErrors.IMPORT_NO_YEAR(undefined, { value });
  if (!mayBeAhead && isoDate(date) > today) throw transferErrors.IMPORT_DAY_AHEAD(undefined, { value });
  return isoDate(date);
}

/** A spreadsheet turns 1042 into 1042.0, 1,042 or 1.042E+03, by its settings. */
export function digitsOf(value: string): string | undefined {
  const [, whole, fraction = '', exponent] = /^(\d)[.,](\d+)e\+?(\d\d?)$/i.exec(value) ?? [];
  if (whole) return fraction.length < Number(exponent) ? undefined : whole + fraction.slice(0, Number(exponent));
  return /^'?(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:[.,]0+)?$/.exec(value)?.[1]?.replace(/\D/g, '');
}

export const readId = (value: string): string => textUpTo(100)(digitsOf(value) ?? value);
