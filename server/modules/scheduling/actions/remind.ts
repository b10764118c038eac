import type { Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { addDays } from '#platform/time/days.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import { churchClock, type Timing } from '../timing.ts';

const DECENT_HOURS = { from: '10:00', until: '20:00' };

/** Whoever is written to from the day before onward needs no reminder as well. */
export async function isNear(ctx: Context, { day }: Timing): Promise<boolean> {
  return day <= addDays((await churchClock(ctx)).today, 1);
}

/**
 * Offers every module tomorrow's dates, and today's still to begin, in case the site was down all of yesterday. It
 * looks at the dates as they stand, so a move or a new time zone leaves no old reminder waiting.
 */
export const sendReminders: JobHandler = {
  name: 'remind',
  schedule: '*/15 * * * *',
  async run(ctx) {
    const { today, time, timeZone } = await churchClock(ctx);
    if (time < DECENT_HOURS.from || time >= DECENT_HOURS.until) return;
    const dates = await ctx.db.query<{ id: string; day: string }[]>(
      `SELECT id, day FROM occurrence WHERE cancelled_at IS NULL AND end_day >= $1
         AND (day = $2 OR day = $1 AND start_time > $3) ORDER BY day, start_time`,
      [today, addDays(today, 1), time],
    );
    for (const { id, day } of dates) {
      const due = { id, day, isToday: day === today, signedUpBefore: instantOf(addDays(day, -1), '00:00', timeZone) };
      for (const { remind } of ctx.modules) await remind?.(ctx, due);
    }
  },
};
