import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import type { DayRange, DayTotal, Gathering } from '#platform/time/day-totals.ts';
import { Meeting } from '../entities/meeting.ts';

export function groupAttendanceByDay({ db }: Context, { from, to }: DayRange): Promise<DayTotal[]> {
  return db.query(
    `SELECT meeting.day, count(*)::int AS total
     FROM occurrence meeting JOIN group_attendance ON meeting_id = meeting.id
     WHERE meeting.day BETWEEN $1 AND $2 AND meeting.cancelled_at IS NULL GROUP BY meeting.day`,
    [from, to],
  );
}

export async function attendedMeetings(
  { db }: Context,
  days: DayRange,
  request: PageRequest,
): Promise<Page<Gathering>> {
  const query = db
    .createQueryBuilder(Meeting, 'meeting')
    .where('meeting.day BETWEEN :from AND :to AND meeting.cancelled_at IS NULL', days)
    .andWhere('EXISTS (SELECT FROM group_attendance WHERE meeting_id = meeting.id)');
  const page = await paginate(query, request, { by: 'meeting.day', descending: true });
  const nodes = await db.query<Gathering[]>(
    `SELECT meeting.id, meeting.day, g.name, '/admin/groups/' || g.id AS "adminPath",
       (SELECT count(*)::int FROM group_attendance WHERE meeting_id = meeting.id) AS total
     FROM occurrence meeting JOIN study_group g ON g.id = meeting.group_id
     WHERE meeting.id = ANY($1) ORDER BY array_position($1, meeting.id)`,
    [page.nodes.map(({ id }) => id)],
  );
  return { ...page, nodes };
}
