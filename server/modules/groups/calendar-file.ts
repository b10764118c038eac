import { churchDetails } from '#modules/church';
import { calendarText, timesOf } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { Group } from './entities/group.ts';
import type { Meeting } from './entities/meeting.ts';
import { groupPath } from './queries/groups.ts';

/** Calendars are shared and outlast a membership, so it links to the group's page instead of saying where. */
export async function calendarFile(
  ctx: Context,
  group: Group,
  meetings: Meeting[],
  language: Language,
): Promise<string> {
  const { timeZone } = await churchDetails(ctx);
  const url = linkTo(ctx.config.publicUrl, groupPath(group), language);
  const entries = meetings.map((meeting) => ({
    ...timesOf(meeting, timeZone),
    id: meeting.id,
    url,
    sequence: meeting.version,
    summary: inLanguage(group.name, language),
    description: url,
    isCancelled: meeting.cancelledAt !== null,
  }));
  return calendarText(entries, timeZone, ctx.now);
}
