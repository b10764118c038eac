import { useMemo } from 'react';
import { useChurch } from '#shared/church/church.tsx';
import { useLanguage, type Language } from '#shared/i18n/language.ts';
import { formatDay, type DayStyle } from './day-words.ts';

export { formatDollars } from '#platform/money/dollars.ts';
export { formatDay };

const HALVES = { en: ['AM', 'PM'], es: ['a.\u00a0m.', 'p.\u00a0m.'] };

/** Written by hand: engines space these differently, and the server's HTML must match the browser's. */
export function formatClockTime(time: string, language: Language): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}:${time.slice(3, 5)} ${HALVES[language][hour < 12 ? 0 : 1]}`;
}

/** A day, or --MM-DD when the year is unknown. */
export function formatBirthday(birthDate: string, language: Language): string {
  if (!birthDate.startsWith('--')) return formatDay(birthDate, language);
  const inLeapYear = `2000${birthDate.slice(1)}`;
  return formatDay(inLeapYear, language, 'monthDay');
}

/** An instant on a zone's wall clock, as YYYY-MM-DDTHH:MM. */
export function wallClock(instant: string | number, timeZone: string): string {
  return new Date(instant).toLocaleString('sv-SE', { timeZone }).slice(0, 16).replace(' ', 'T');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** From 0, for Sunday. */
function formatWeekday(weekday: number, language: Language): string {
  return capitalised(formatDay(`2023-01-0${1 + weekday}`, language, 'weekday'));
}

/** From 1, for January. */
export function formatMonth(month: number, language: Language, style: 'long' | 'short'): string {
  const first = `2023-${String(month).padStart(2, '0')}-01`;
  return capitalised(formatDay(first, language, style === 'long' ? 'month' : 'shortMonth'));
}

/** Both languages group thousands with a comma in the United States. */
export const formatCount = (count: number): string => count.toLocaleString('en-US');

export function formatPhone(phone: string): string {
  return phone.replace(/^(?:\+?1)?(\d{3})(\d{3})(\d{4})$/, '($1) $2-$3');
}

export interface Format {
  clockTime: (time: string) => string;
  day: (day: string, style?: DayStyle) => string;
  weekday: (weekday: number) => string;
  /** In the church's time zone. */
  instant: (instant: string) => string;
}

export function useFormat(): Format {
  const { language } = useLanguage();
  const { timeZone } = useChurch();
  return useMemo(
    () => ({
      clockTime: (time) => formatClockTime(time, language),
      day: (day, style) => formatDay(day, language, style),
      weekday: (weekday) => formatWeekday(weekday, language),
      instant(instant) {
        const [day = '', time = ''] = wallClock(instant, timeZone).split('T');
        return `${formatDay(day, language)}, ${formatClockTime(time, language).replace(' ', '\u00a0')}`;
      },
    }),
    [language, timeZone],
  );
}
