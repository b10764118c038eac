import { Temporal } from 'temporal-polyfill';
import { dayAt, instantOf } from '#platform/time/wall-clock.ts';

const WEEKS_OFFERED = 8;

export interface Occurrence {
  day: string;
  startsAt: Date;
}

/** The next times that a weekly service begins. Weeks are counted on the calendar, since not all have 168 hours. */
export function upcoming(service: { weekday: number; time: string }, timeZone: string, now: Date): Occurrence[] {
  const today = Temporal.PlainDate.from(dayAt(now, timeZone));
  const first = today.add({ days: (service.weekday - today.dayOfWeek + 7) % 7 });
  return Array.from({ length: WEEKS_OFFERED + 1 }, (_, weeks) => first.add({ weeks }).toString())
    .map((day) => ({ day, startsAt: instantOf(day, service.time, timeZone) }))
    .filter(({ startsAt }) => startsAt > now)
    .slice(0, WEEKS_OFFERED);
}
