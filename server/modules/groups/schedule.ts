import { Temporal } from 'temporal-polyfill';
import { addDays } from '#platform/time/days.ts';
import type { Group } from './entities/group.ts';

export type Schedule = Pick<Group, 'weekday' | 'weeksOfMonth'>;

/** The days that the usual schedule gives, within so many weeks from the first. */
export function usualDays({ weekday, weeksOfMonth }: Schedule, first: string, weeks: number): string[] {
  const wait = (weekday - Temporal.PlainDate.from(first).dayOfWeek + 7) % 7;
  return Array.from({ length: weeks }, (_, week) => addDays(first, wait + 7 * week)).filter(
    (day) => weeksOfMonth.length === 0 || weeksOfMonth.includes(Math.ceil(Number(day.slice(8)) / 7)),
  );
}
