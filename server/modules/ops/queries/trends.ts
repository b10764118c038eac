import { churchToday } from '#modules/church';
import { givingTotals } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import type { DayRange, DayTotal } from '#platform/time/day-totals.ts';
import { addDays, daysBetween, weekdayOf } from '#platform/time/days.ts';

const WEEKS = 12;

export interface Trend extends DayRange {
  weeks: number[];
}

/** Weeks run from Sunday, and the last one ends today. */
export async function lastWeeks(ctx: Context): Promise<DayRange> {
  const to = await churchToday(ctx);
  return { from: addDays(to, -weekdayOf(to) - 7 * (WEEKS - 1)), to };
}

export async function weeklyTrend(
  ctx: Context,
  totalsByDay: (ctx: Context, days: DayRange) => Promise<DayTotal[]>,
): Promise<Trend> {
  const { from, to } = await lastWeeks(ctx);
  const weeks = Array<number>(WEEKS).fill(0);
  for (const { day, total } of await totalsByDay(ctx, { from, to })) {
    const week = Math.floor(daysBetween(from, day) / 7);
    weeks[week] = (weeks[week] ?? 0) + total;
  }
  return { from, to, weeks };
}

export async function givingByDay(ctx: Context, days: DayRange): Promise<DayTotal[]> {
  return (await givingTotals(ctx, days, ['day'])).map(({ day, cents }) => ({ day, total: cents }));
}
