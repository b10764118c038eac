import { Any } from 'typeorm';
import type { Occurrence } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { defineLoader, type Loader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import type { DayRange, DayTotal, Gathering } from '#platform/time/day-totals.ts';
import { Attendance } from '../entities/attendance.ts';

type DateEntity<Row extends Occurrence> = new () => Row;

export const headcountOf = (dateId: string): string => `(SELECT coalesce(sum(coalesce(party.party_size, 1)), 0)::int
  FROM attendance came LEFT JOIN signup party ON party.id = came.signup_id WHERE came.date_id = ${dateId})`;

export const HELD = 'date.end_day >= :from AND date.day BETWEEN :from AND :to AND date.cancelled_at IS NULL';

/** How many people came to a date. */
export const loadHeadcount: Loader<number> = defineLoader(async ({ db }, ids) => {
  const rows = await db.query<{ total: number }[]>(
    `SELECT ${headcountOf('asked.id')} AS total FROM unnest($1::uuid[]) WITH ORDINALITY asked (id, place) ORDER BY place`,
    [ids],
  );
  return rows.map(({ total }) => total);
});

/** The dates that a sign-up's party came to. */
export const loadAttendanceOf: Loader<Attendance[]> = defineLoader(async ({ db }, ids) => {
  const rows = await db.findBy(Attendance, { signupId: Any(ids) });
  return ids.map((id) => rows.filter(({ signupId }) => signupId === id));
});

export function attendanceByDay({ db }: Context, entity: DateEntity<Occurrence>, days: DayRange): Promise<DayTotal[]> {
  return db
    .createQueryBuilder(entity, 'date')
    .select(['date.day::text AS day', `${headcountOf('date.id')} AS total`])
    .where(HELD, days)
    .getRawMany();
}

/** The dates that anyone came to, the latest first. */
export async function attendedDates<Row extends Occurrence>(
  ctx: Context,
  entity: DateEntity<Row>,
  { days, page: request }: { days: DayRange; page: PageRequest },
  describe: (date: Row) => Promise<Pick<Gathering, 'name' | 'adminPath'>>,
): Promise<Page<Gathering>> {
  const query = ctx.db
    .createQueryBuilder(entity, 'date')
    .where(`${HELD} AND EXISTS (SELECT FROM attendance came WHERE came.date_id = date.id)`, days);
  const page = await paginate(query, request, { by: 'date.day', descending: true });
  const nodes = page.nodes.map(async (date) => {
    const [total, about] = await Promise.all([loadHeadcount(ctx, date.id), describe(date)]);
    return { id: date.id, day: date.day, total, ...about };
  });
  return { ...page, nodes: await Promise.all(nodes) };
}
