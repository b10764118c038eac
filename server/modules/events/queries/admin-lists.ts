import { churchClock, STARTS } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type SearchRequest } from '#platform/database/paging.ts';
import { matchingIndexed } from '#platform/database/search.ts';
import type { EventDate } from '../entities/event-date.ts';
import { ChurchEvent } from '../entities/event.ts';
import { EVENT_WORDS } from './calendar.ts';
import { calendarDates } from './dates.ts';

interface EventFilter extends SearchRequest {
  isPast: boolean;
}

interface DateFilter extends EventFilter {
  eventId?: string | null;
  withRsvps: boolean;
}

const ITS_DATES = 'FROM occurrence date WHERE date.event_id = event.id AND date.series_id IS NOT NULL';

/** Today's dates count as coming all day, since the office still works on them after they end. */
export async function listAllEvents(ctx: Context, args: EventFilter): Promise<Page<ChurchEvent>> {
  const { today } = await churchClock(ctx);
  const coming = `${ITS_DATES} AND date.end_day >= :today`;
  const query = matchingIndexed(ctx.db.createQueryBuilder(ChurchEvent, 'event'), EVENT_WORDS, args.search);
  query.andWhere(`${args.isPast ? 'NOT' : ''} EXISTS (SELECT ${coming})`, { today });
  const by = args.isPast ? `(SELECT max(${STARTS}) ${ITS_DATES})` : `(SELECT min(${STARTS}) ${coming})`;
  return paginate(query, args, { by, descending: args.isPast });
}

const HAS_RSVPS = 'EXISTS (SELECT FROM signup WHERE date_id = date.id)';

/** A date that left the calendar is still found among those with RSVPs, since money may be owed to them. */
export async function listAllDates(ctx: Context, args: DateFilter): Promise<Page<EventDate>> {
  const { today } = await churchClock(ctx);
  const query = calendarDates(ctx);
  if (args.withRsvps) {
    query.where(`(date.series_id IS NOT NULL AND event.takes_rsvps AND event.kind = 'ordinary' OR ${HAS_RSVPS})`);
  }
  query.andWhere(`date.end_day ${args.isPast ? '<' : '>='} :today`, { today });
  if (args.eventId) query.andWhere({ eventId: args.eventId });
  return paginate(matchingIndexed(query, EVENT_WORDS, args.search), args, { by: STARTS, descending: args.isPast });
}
