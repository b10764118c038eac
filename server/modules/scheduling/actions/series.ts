import { isDeepStrictEqual } from 'node:util';
import { Any, MoreThan } from 'typeorm';
import { inTransaction, type Context } from '#platform/context.ts';
import { addDays } from '#platform/time/days.ts';
import type { Calendar } from '../calendar.ts';
import type { Occurrence } from '../entities/occurrence.ts';
import type { Series } from '../entities/series.ts';
import { planChange, type Change, type Timetable } from '../plan-change.ts';
import { later, newOccurrence, type NewOccurrence, type Plan } from '../plan.ts';
import type { Schedule } from '../read-schedule.ts';
import { daysOfRule } from '../recurrence.ts';
import { churchClock } from '../timing.ts';

/** The last day that gets a row, for a series that begins on `firstDay`. */
export function horizon({ daysAhead }: { daysAhead: number }, today: string, firstDay = today): string {
  return addDays(later(today, firstDay), daysAhead);
}

async function insertDates<Row extends Occurrence>(
  { db }: Context,
  calendar: Calendar<Row>,
  ownerId: string,
  dates: NewOccurrence[],
): Promise<void> {
  const rows = dates.map((date) => ({ ...date, [calendar.owner]: ownerId }));
  await db.insert<Occurrence>(calendar.occurrence, rows);
}

/** Adds a series and its dates, each with `details` in the ministry's own columns. Returns the series' id. */
export async function startSeries<Row extends Occurrence>(
  tx: Context,
  calendar: Calendar<Row>,
  ownerId: string,
  schedule: Schedule,
  details: Partial<Row> = {},
): Promise<string> {
  const plannedThrough = horizon(calendar, (await churchClock(tx)).today, schedule.day);
  const series = await tx.db.save(calendar.series, { ...schedule, [calendar.owner]: ownerId, plannedThrough });
  const dates = daysOfRule(series, plannedThrough).map((day) => ({ ...details, ...newOccurrence(series, day) }));
  await insertDates(tx, calendar, ownerId, dates);
  return series.id;
}

export async function planChangeNow<Row extends Occurrence>(
  ctx: Context,
  calendar: Calendar<Row>,
  table: Timetable<Row>,
  change: Change,
): Promise<Plan<Row>> {
  const clock = await churchClock(ctx);
  const through = horizon(calendar, clock.today, change.timing.day);
  return planChange(table, change, { clock, through, language: ctx.language });
}

export async function saveDates<Row extends Occurrence>(
  { db }: Context,
  calendar: Calendar<Row>,
  dates: Row[],
): Promise<void> {
  await db.upsert<Occurrence>(calendar.occurrence, dates, ['id']);
}

/** Dropped dates only leave their series: what then becomes of them is the ministry's to decide. */
export async function savePlan<Row extends Occurrence>(
  tx: Context,
  calendar: Calendar<Row>,
  ownerId: string,
  { series, removedSeries, moves, added, dropped }: Plan<Row>,
): Promise<void> {
  const ids = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  await tx.db.upsert(calendar.series, series, ['id']);
  await saveDates(tx, calendar, [
    ...moves.map(({ before, after }) =>
      isDeepStrictEqual({ ...before }, { ...after }) ? after : { ...after, version: before.version + 1 },
    ),
    ...dropped.map((date) => ({ ...date, seriesId: null })),
  ]);
  await tx.db.delete(calendar.series, { id: Any(ids(removedSeries)) });
  await insertDates(tx, calendar, ownerId, added);
}

/** Ends the owner's rules on a day. Later dates leave their series. */
export async function endSeries<Row extends Occurrence>(
  { db }: Context,
  calendar: Calendar<Row>,
  ownerId: string,
  lastDay: string,
): Promise<void> {
  const owner = { [calendar.owner]: ownerId };
  await db.update<Occurrence>(calendar.occurrence, { ...owner, ruleDay: MoreThan(lastDay) }, { seriesId: null });
  await db.delete(calendar.series, { ...owner, day: MoreThan(lastDay) });
  for (const series of await db.findBy(calendar.series, owner)) {
    if (!series.until || series.until > lastDay)
      await db.update(calendar.series, { id: series.id }, { until: lastDay });
  }
}

async function extend<Row extends Occurrence>(
  tx: Context,
  calendar: Calendar<Row>,
  id: string,
  today: string,
): Promise<void> {
  const through = horizon(calendar, today);
  const series = await tx.db.findOne(calendar.series, { where: { id }, lock: { mode: 'for_no_key_update' } });
  if (!series || series.plannedThrough >= through) return;
  const ownerId = (series as Series & Record<string, string>)[calendar.owner] as string;
  const days = daysOfRule(series, through, later(today, addDays(series.plannedThrough, 1)));
  // A date that was added or moved there by hand already fills that day.
  const there = await tx.db.findBy<Occurrence>(calendar.occurrence, { [calendar.owner]: ownerId, day: Any(days) });
  const free = days.filter((day) => !there.some((date) => date.day === day && date.startTime === series.startTime));
  await insertDates(
    tx,
    calendar,
    ownerId,
    free.map((day) => newOccurrence(series, day)),
  );
  await tx.db.update(calendar.series, { id }, { plannedThrough: through });
}

/** Gives each unfinished series its rows up to the horizon. */
export async function extendSeries<Row extends Occurrence>(ctx: Context, calendar: Calendar<Row>): Promise<void> {
  const { today } = await churchClock(ctx);
  const unfinished = await ctx.db
    .createQueryBuilder(calendar.series, 'series')
    .where('planned_through < :through AND (until IS NULL OR until > planned_through)', {
      through: horizon(calendar, today),
    })
    .getMany();
  for (const { id } of unfinished) await inTransaction(ctx, (tx) => extend(tx, calendar, id, today));
}
