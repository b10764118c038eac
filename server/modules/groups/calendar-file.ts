import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { linkTo, type Language } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { instantOf } from '#platform/time/wall-clock.ts';
import type { Group } from './entities/group.ts';
import type { Meeting } from './entities/meeting.ts';
import { groupPath } from './queries/groups.ts';

const MEETING_MS = 90 * 60_000;

/** Calendars are shared and outlast a membership, so it links to the group's page instead of saying where. */
export async function calendarFile(
  ctx: Context,
  group: Group,
  meetings: Meeting[],
  language: Language,
): Promise<string> {
  const { timeZone } = await churchDetails(ctx);
  const url = linkTo(ctx.config.publicUrl, groupPath(group), language);
  const calendar = ical({ prodId: { company: 'First Faith', product: 'Groups' }, method: ICalCalendarMethod.PUBLISH });
  for (const { id, version, day, time, isCancelled } of meetings) {
    const start = instantOf(day, time, timeZone);
    calendar.createEvent({
      id,
      url,
      start,
      end: new Date(start.getTime() + MEETING_MS),
      sequence: version,
      stamp: ctx.now,
      summary: inLanguage(group.name, language),
      description: url,
      status: isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    });
  }
  return `${calendar.toString()}\r\n`;
}
