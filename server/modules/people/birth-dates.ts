import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { line, type OptionalString, type Validator } from '#platform/input.ts';
import { addDays } from '#platform/time/days.ts';
import { peopleErrors } from './errors.ts';

const LEAP_YEAR = '2000';
const EARLIEST = '1850';

const hasYear = (birthDate: string): boolean => !birthDate.startsWith('--');

/** YYYY-MM-DD, or --MM-DD. It stays text from end to end, so no time zone can move it. */
export function birthDateBefore(
  now: Date,
  inFuture = peopleErrors.BIRTH_DATE_IN_FUTURE,
): Validator<OptionalString, string> {
  return (given) => {
    const text = line(40)(given);
    const day = hasYear(text) ? text : `${LEAP_YEAR}${text.slice(1)}`;
    if (!z.iso.date().safeParse(day).success || day < EARLIEST) throw peopleErrors.INVALID_BIRTH_DATE();
    if (hasYear(text) && text > now.toISOString()) throw inFuture();
    return text;
  };
}

/** Whether one person could have both. An unknown date or year contradicts nothing. */
export function birthDatesAgree(a: string | null, b: string | null): boolean {
  if (!a || !b) return true;
  return hasYear(a) && hasYear(b) ? a === b : a.slice(-5) === b.slice(-5);
}

export function fullerBirthDate(preferred: string | null, other: string | null): string | null {
  return other && birthDatesAgree(preferred, other) && other.length > (preferred?.length ?? 0) ? other : preferred;
}

/** Null without a year of birth. */
export function ageOn(today: string, birthDate: string | null): number | null {
  if (!birthDate || birthDate.startsWith('-')) return null;
  return parseInt(today) - parseInt(birthDate) - (today.slice(5) < birthDate.slice(5) ? 1 : 0);
}

const LEAP_DAY = '02-29';

/** The next one, which may be today's. February 29 is kept on the 28th in a year without one. */
export function nextBirthday(birthDate: string, today: string): string {
  const [monthDay, year] = [Temporal.PlainMonthDay.from(birthDate.slice(-5)), Number(today.slice(0, 4))];
  const thisYear = monthDay.toPlainDate({ year }).toString();
  return thisYear >= today ? thisYear : monthDay.toPlainDate({ year: year + 1 }).toString();
}

/** The birthdays, as MM-DD, that are kept today or in that many days after it. */
export function birthdaysWithin(today: string, days: number): string[] {
  const span = Array.from({ length: Math.min(days, 366) + 1 }, (_, ahead) => addDays(today, ahead));
  return [...span.map((day) => day.slice(5)), ...(span.includes(nextBirthday(LEAP_DAY, today)) ? [LEAP_DAY] : [])];
}
