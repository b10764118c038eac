// Written by hand: a page's first use of Intl blocks it for 30 ms, four times that on a phone, and engines abbreviate
// differently, whereas the server's HTML must match the browser's.
import type { Language } from '#shared/i18n/language.ts';

const MONTHS = {
  en: 'January February March April May June July August September October November December'.split(' '),
  es: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(' '),
};

const WEEKDAYS = {
  en: 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' '),
  es: 'domingo lunes martes miércoles jueves viernes sábado'.split(' '),
};

/** W, M, D and Y are the weekday, month, day and year; in lower case, a name's first three letters. */
const STYLES = {
  full: { en: '{W}, {M} {D}, {Y}', es: '{W}, {D} de {M} de {Y}' },
  long: { en: '{M} {D}, {Y}', es: '{D} de {M} de {Y}' },
  short: { en: '{m} {D}, {Y}', es: '{D} {m} {Y}' },
  near: { en: '{W}, {M} {D}', es: '{W}, {D} de {M}' },
  monthDay: { en: '{M} {D}', es: '{D} de {M}' },
  shortMonthDay: { en: '{m} {D}', es: '{D} {m}' },
  monthYear: { en: '{M} {Y}', es: '{M} de {Y}' },
  month: { en: '{M}', es: '{M}' },
  shortMonth: { en: '{m}', es: '{m}' },
  weekday: { en: '{W}', es: '{W}' },
  shortWeekday: { en: '{w}', es: '{w}' },
};

export type DayStyle = keyof typeof STYLES;

/** A day is the same day everywhere, so it never passes through the reader's time zone. */
export function formatDay(day: string, language: Language, style: DayStyle = 'long'): string {
  const noon = new Date(`${day}T12:00:00Z`);
  if (Number.isNaN(noon.getTime())) return day;
  const W = WEEKDAYS[language][noon.getUTCDay()] ?? '';
  const M = MONTHS[language][noon.getUTCMonth()] ?? '';
  const parts = { W, w: W.slice(0, 3), M, m: M.slice(0, 3), D: noon.getUTCDate(), Y: noon.getUTCFullYear() };
  return STYLES[style][language].replace(/\{(.)\}/g, (_, part: keyof typeof parts) => String(parts[part]));
}
