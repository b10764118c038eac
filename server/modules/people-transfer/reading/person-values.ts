import { PERSON_STATUSES, type PersonStatus } from '#modules/people';
import { commonErrors, type UserError } from '#platform/errors.ts';
import { isoDate, readDate, type DateOrder } from '#platform/files/spreadsheet/dates.ts';
import { plainWord } from '#platform/files/spreadsheet/values.ts';
import { line } from '#platform/input.ts';
import type { Language } from '#platform/text/locale.ts';
import { transferErrors } from '../errors.ts';

/** What Planning Center and Apple's contacts write for a year that they do not know. */
const UNKNOWN_YEARS = [1885, 1604];
const EARLIEST_YEAR = 1850;
const OLDEST_LIKELY_AGE = 110;
/** A hidden year before this was typed by someone; from it on, Excel may have put in the year of typing. */
const FIRST_SUPPLIED_YEAR = 2000;
export const MOST_TAGS = 50;

const STATUS_WORDS: Record<PersonStatus, RegExp> = {
  visitor:
    /^((first.time |new )?(visitor|guest)|new(comer)?|prospect|non.?member|visita(nte)?|invitad[oa]|nuev[oa]|no miembro)$/,
  regular: /^(regular|(regular )?attend(er|ee|ing)|active|activ[oa]|asistente( regular| habitual)?|congregante)$/,
  member: /^((active |full )?member|miembr[oa]( activ[oa])?|yes|y|si|true)$/,
  inactive: /^((inactive|former)( member)?|moved( away)?|archived|(miembro )?inactiv[oa]|ex.?miembro|baja)$/,
  deceased: /^(deceased|dead|died|passed away|fallecid[oa]|difunt[oa]|finad[oa])$/,
};

export function statusNamed(value: string): PersonStatus | undefined {
  return PERSON_STATUSES.find((status) => STATUS_WORDS[status].test(plainWord(value)));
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

export function readBirthday(
  value: string,
  order: DateOrder | null,
  today: string,
  doubt: (error: UserError) => void,
): string {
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

/** Null for a role that does not tell. */
export function isChildRole(value: string): boolean | null {
  if (/^(child|kid|minor|nin[oa]|menor)$/.test(plainWord(value))) return true;
  return /^(adult[oa]?|head|spouse|husband|wife|espos[oa]|jef[ea]|padre|madre)\b/.test(plainWord(value)) ? false : null;
}

/** Commas separate tags only where there is no semicolon. */
export function readTags(value: string): string[] {
  const written = value.split(value.includes(';') ? ';' : /[,|]/).filter((tag) => tag.trim());
  if (written.length > MOST_TAGS) throw commonErrors.TOO_MANY(undefined, { limit: MOST_TAGS });
  return written.map(line(60));
}

/** Excel drops the zero that leads a ZIP code in these states. */
export function readPostalCode(value: string, region: string | null): string {
  const lostZero = /^\d{3,4}$/.test(value) && /^(CT|MA|ME|NH|NJ|PR|RI|VI|VT)$/i.test(region ?? '');
  return lostZero ? value.padStart(5, '0') : line(20)(value.replace(/^'|(?<=^\d{5})\.0$/g, ''));
}
