import { z } from 'zod';
import { line, type OptionalString, type Validator } from '#platform/input.ts';
import { peopleErrors } from './errors.ts';

const LEAP_YEAR = '2000';
const EARLIEST = '1850';

const hasYear = (birthDate: string): boolean => !birthDate.startsWith('--');

/** YYYY-MM-DD, or --MM-DD. It stays text from end to end, so no time zone can move it. */
export function birthDateBefore(now: Date): Validator<OptionalString, string> {
  return (given) => {
    const text = line(40)(given);
    const day = hasYear(text) ? text : `${LEAP_YEAR}${text.slice(1)}`;
    if (!z.iso.date().safeParse(day).success || day < EARLIEST) throw peopleErrors.INVALID_BIRTH_DATE();
    if (hasYear(text) && text > now.toISOString()) throw peopleErrors.BIRTH_DATE_IN_FUTURE();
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
