import type { Calendar, Occurrence } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { DayRange } from '#platform/time/day-totals.ts';
import { headcountOf, HELD } from './attendance.ts';

interface Turnout {
  dates: number;
  /** The dates that anyone was marked present at. */
  countedDates: number;
  signedUp: number;
  came: number;
}

const SIGNED_UP = "(SELECT sum(party_size) FROM signup WHERE date_id = date.id AND status = 'confirmed')";

/** For each event or group that met on these days, by its id. */
export async function turnouts<Row extends Occurrence>(
  { db }: Context,
  { occurrence, owner }: Calendar<Row>,
  days: DayRange,
): Promise<Map<string, Turnout>> {
  const rows = await db
    .createQueryBuilder(occurrence, 'date')
    .select(`date.${owner}`, 'id')
    .addSelect('count(*)::int', 'dates')
    .addSelect('count(*) FILTER (WHERE EXISTS (SELECT FROM attendance WHERE date_id = date.id))::int', 'countedDates')
    .addSelect(`coalesce(sum(${SIGNED_UP}), 0)::int`, 'signedUp')
    .addSelect(`sum(${headcountOf('date.id')})::int`, 'came')
    .where(HELD, days)
    .groupBy(`date.${owner}`)
    .getRawMany<Turnout & { id: string }>();
  return new Map(rows.map(({ id, ...turnout }) => [id, turnout]));
}

export function totalTurnout(parts: Turnout[]): Turnout {
  const total = (name: keyof Turnout): number => parts.reduce((sum, part) => sum + part[name], 0);
  return {
    dates: total('dates'),
    countedDates: total('countedDates'),
    signedUp: total('signedUp'),
    came: total('came'),
  };
}
