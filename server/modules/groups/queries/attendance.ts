import { Any } from 'typeorm';
import { Attendance, attendedDates } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import type { Page, PageRequest } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import type { DayRange, Gathering } from '#platform/time/day-totals.ts';
import { Meeting } from '../entities/meeting.ts';
import { Membership } from '../entities/membership.ts';
import { loadGroup } from './groups.ts';

/** The ids of the memberships of those who came, since a leader is not shown the ids of records. */
export const loadAttendees = defineLoader(async ({ db }, meetingIds) => {
  const rows = await db
    .createQueryBuilder(Attendance, 'came')
    .innerJoin(Meeting, 'meeting', 'meeting.id = came.date_id')
    .innerJoin(Membership, 'member', 'member.group_id = meeting.group_id AND member.person_id = came.person_id')
    .select(['came.date_id AS "dateId"', 'member.id AS id'])
    .where({ dateId: Any(meetingIds) })
    .getRawMany<{ dateId: string; id: string }>();
  return meetingIds.map((meetingId) => rows.flatMap(({ dateId, id }) => (dateId === meetingId ? id : [])));
});

export function attendedMeetings(ctx: Context, days: DayRange, page: PageRequest): Promise<Page<Gathering>> {
  return attendedDates(ctx, Meeting, { days, page }, async ({ groupId }) => ({
    name: found(await loadGroup(ctx, groupId)).name,
    adminPath: `/admin/groups/${groupId}`,
  }));
}
