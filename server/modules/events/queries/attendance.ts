import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import type { DayRange, DayTotal, Gathering } from '#platform/time/day-totals.ts';
import { EventDate } from '../entities/event-date.ts';

/** People checked in at an event's `date`, or students marked present at a class's. */
const PRESENT = `((SELECT count(*) FROM class_attendance WHERE date_id = date.id) + (
  SELECT coalesce(sum(party_size), 0) FROM event_registration
  WHERE date_id = date.id AND status = 'confirmed' AND checked_in_at IS NOT NULL))::int`;

export function eventAttendanceByDay({ db }: Context, { from, to }: DayRange): Promise<DayTotal[]> {
  return db.query(
    `SELECT day, ${PRESENT} AS total FROM occurrence date WHERE end_day >= $1 AND day BETWEEN $1 AND $2`,
    [from, to],
  );
}

export async function attendedDates({ db }: Context, days: DayRange, request: PageRequest): Promise<Page<Gathering>> {
  const query = db
    .createQueryBuilder(EventDate, 'date')
    .where(`date.end_day >= :from AND date.day BETWEEN :from AND :to AND ${PRESENT} > 0`, days);
  const page = await paginate(query, request, { by: 'date.day', descending: true });
  const nodes = await db.query<Gathering[]>(
    `SELECT date.id, date.day, event.title AS name, ${PRESENT} AS total,
       CASE event.kind WHEN 'classTerm' THEN '/admin/classes/' || event.id
         ELSE '/admin/event-registrations/' || date.id END AS "adminPath"
     FROM occurrence date JOIN event ON event.id = date.event_id
     WHERE date.id = ANY($1) ORDER BY array_position($1, date.id)`,
    [page.nodes.map(({ id }) => id)],
  );
  return { ...page, nodes };
}
