import { inTransaction, type Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { BLANK } from '#platform/text/translation.ts';
import { addDays } from '#platform/time/days.ts';
import { EventDate } from '../entities/event-date.ts';
import { EventSchedule } from '../entities/event-schedule.ts';
import { ChurchEvent } from '../entities/event.ts';
import { lockEvent } from '../queries/events.ts';
import { daysOfRule } from '../recurrence.ts';
import { churchClock, timingOn } from '../timing.ts';

const DAYS_PLANNED = 2 * 366;

/** A series has rows for two years ahead, however long it runs. */
export function horizon(today: string, firstDay: string): string {
  return addDays(firstDay > today ? firstDay : today, DAYS_PLANNED);
}

export async function addDates(tx: Context, schedule: EventSchedule, days: string[]): Promise<void> {
  const { id: scheduleId, eventId, place } = schedule;
  const dates = days.map((day) => ({
    ...timingOn(day, schedule),
    eventId,
    scheduleId,
    ruleDay: day,
    place,
    note: BLANK,
  }));
  await tx.db.insert(EventDate, dates);
}

/** Tells subscribed calendars that their copy is out of date. */
export async function markChanged({ db, now }: Context, eventId: string): Promise<void> {
  await db.update(ChurchEvent, { id: eventId }, { sequence: () => 'sequence + 1', changedAt: now });
}

async function extend(tx: Context, { id, eventId }: EventSchedule, through: string): Promise<void> {
  await lockEvent(tx, eventId);
  const schedule = await tx.db.findOneBy(EventSchedule, { id });
  if (!schedule || schedule.plannedThrough >= through) return;
  const days = daysOfRule(schedule, through).filter((day) => day > schedule.plannedThrough);
  await addDates(tx, schedule, days);
  await tx.db.update(EventSchedule, { id }, { plannedThrough: through });
}

export const extendSeries: JobHandler = {
  name: 'event-extend-series',
  schedule: '23 10 * * *',
  async run(ctx) {
    const { today } = await churchClock(ctx);
    const through = horizon(today, today);
    const unfinished = await ctx.db
      .createQueryBuilder(EventSchedule, 'schedule')
      .where('planned_through < :through AND (until IS NULL OR until > planned_through)', { through })
      .getMany();
    for (const schedule of unfinished) await inTransaction(ctx, (tx) => extend(tx, schedule, through));
  },
};
