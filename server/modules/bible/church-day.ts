import { Temporal } from 'temporal-polyfill';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { dayAt } from '#platform/time/wall-clock.ts';

export async function churchToday(ctx: Context): Promise<string> {
  return dayAt(ctx.now, (await churchDetails(ctx)).timeZone);
}

export const daysFrom = (day: string, days: number): string => Temporal.PlainDate.from(day).add({ days }).toString();

/** This day, or the next that is a Wednesday. */
export const wednesdayFrom = (day: string): string => daysFrom(day, (10 - Temporal.PlainDate.from(day).dayOfWeek) % 7);
