import { attendedDates } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Page, PageRequest } from '#platform/database/paging.ts';
import type { DayRange, Gathering } from '#platform/time/day-totals.ts';
import { EventDate } from '../entities/event-date.ts';
import { eventOf } from './events.ts';
import { rosterPath } from './registrations.ts';

export function attendedEventDates(ctx: Context, days: DayRange, page: PageRequest): Promise<Page<Gathering>> {
  return attendedDates(ctx, EventDate, { days, page }, async (date) => {
    const { id, kind, title } = await eventOf(ctx, date);
    return { name: title, adminPath: kind === 'classTerm' ? `/admin/classes/${id}` : rosterPath(date.id) };
  });
}
