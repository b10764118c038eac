import { Any, IsNull, LessThanOrEqual, MoreThanOrEqual } from 'typeorm';
import { churchToday } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import type { Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Group } from '../entities/group.ts';
import { Meeting } from '../entities/meeting.ts';

export interface Whereabouts {
  place: string | null;
  homeAddress: string | null;
}

/** A meeting elsewhere takes neither half from the usual place, or people would be sent to the wrong door. */
export function whereaboutsOf(group: Group, meeting: Meeting | null, language: Language): Whereabouts {
  if (meeting?.place.en || meeting?.otherAddress) {
    return { place: meeting.place.en || null, homeAddress: meeting.otherAddress };
  }
  return { place: inLanguage(group.place, language) || null, homeAddress: group.homeAddress };
}

/** From today on, the cancelled ones too. */
export const loadComingMeetings = defineLoader(async (ctx, groupIds) => {
  const where = { groupId: Any(groupIds), day: MoreThanOrEqual(await churchToday(ctx)) };
  const meetings = await ctx.db.find(Meeting, { where, order: { day: 'ASC', startTime: 'ASC' } });
  return groupIds.map((id) => meetings.filter(({ groupId }) => groupId === id));
});

/** Through today, the latest first. */
export async function listHeldMeetings(ctx: Context, groupId: string, page: PageRequest): Promise<Page<Meeting>> {
  const where = { groupId, cancelledAt: IsNull(), day: LessThanOrEqual(await churchToday(ctx)) };
  const query = ctx.db.createQueryBuilder(Meeting, 'meeting').where(where);
  return paginate(query, page, { by: 'concat(meeting.day, meeting.start_time)', descending: true });
}
