import { IsNull, Not, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import type { Context } from '#platform/context.ts';
import type { Calendar } from '../calendar.ts';
import type { Occurrence } from '../entities/occurrence.ts';
import type { Series } from '../entities/series.ts';
import type { Timetable } from '../plan-change.ts';
import type { WallClock } from '../timing.ts';

/** SQL for the start and end of an occurrence named `date`, on the wall clock, as in `2027-03-05 17:00:00`. */
export const STARTS = `(date.day + coalesce(date.start_time, '00:00')::time)`;
export const ENDS = `(date.end_day + coalesce(date.end_time, '24:00')::time)`;

export function notOver<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  { today, time }: WallClock,
): SelectQueryBuilder<Row> {
  return query.andWhere(`date.end_day >= :today AND ${ENDS} > :wallNow`, { today, wallNow: `${today} ${time}` });
}

/** In a transaction it locks the series, so that the daily extension adds no date behind a change's back. */
export function seriesOf<Row extends Occurrence>(
  { db }: Context,
  calendar: Calendar<Row>,
  ownerId: string,
): Promise<Series[]> {
  const lock = db.queryRunner?.isTransactionActive ? ({ mode: 'for_no_key_update' } as const) : undefined;
  return db.find(calendar.series, { where: { [calendar.owner]: ownerId }, order: { day: 'ASC' }, lock });
}

export async function timetableOf<Row extends Occurrence>(
  ctx: Context,
  calendar: Calendar<Row>,
  ownerId: string,
): Promise<Timetable<Row>> {
  const series = await seriesOf(ctx, calendar, ownerId);
  const where = { [calendar.owner]: ownerId, seriesId: Not(IsNull()) };
  const dates = ctx.db.createQueryBuilder(calendar.occurrence, 'date').where(where).orderBy('date.rule_day');
  return { series, dates: await dates.getMany() };
}
