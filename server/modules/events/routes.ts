import type { Response, Router } from 'express';
import { Any, IsNull, MoreThanOrEqual } from 'typeorm';
import { calendarText, churchClock, seriesEntries, type CalendarEntry } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { contextOf } from '#platform/http/responses.ts';
import { addDays } from '#platform/time/days.ts';
import { eventEntry, feedContext, type FeedContext } from './calendar-entries.ts';
import { EventSeries } from './entities/event-date.ts';
import { ChurchEvent, EVENT_CATEGORIES } from './entities/event.ts';
import { publishedEvent } from './queries/calendar.ts';
import { calendarDates, dateToShow } from './queries/dates.ts';

const DAYS_KEPT = 366;
const HEADERS = {
  'Content-Type': 'text/calendar; charset=utf-8',
  'Cache-Control': 'no-cache',
  Vary: 'Accept-Language, Cookie',
};

async function entriesOf(
  ctx: Context,
  feed: FeedContext,
  events: ChurchEvent[],
  since: string,
): Promise<CalendarEntry[]> {
  const eventId = Any(events.map(({ id }) => id));
  const runs = await ctx.db.find(EventSeries, {
    where: [IsNull(), MoreThanOrEqual(since)].map((until) => ({ eventId, until })),
    order: { day: 'ASC', id: 'ASC' },
  });
  const apart = await calendarDates(ctx)
    .innerJoin(EventSeries, 'run', 'run.id = date.series_id')
    .andWhere({ seriesId: Any(runs.map(({ id }) => id)) })
    .andWhere(
      `(run.repeat = 'once' OR date.is_exception OR date.cancelled_at IS NOT NULL
        OR concat(date.note->>'en', date.note->>'es') <> '')`,
    )
    .orderBy('date.rule_day')
    .getMany();
  const byId = new Map(events.map((event) => [event.id, event]));
  return runs.flatMap((run) => {
    const [event, its] = [byId.get(run.eventId), apart.filter(({ seriesId }) => seriesId === run.id)];
    return event
      ? seriesEntries(run, its, feed.church.timeZone, (date) => eventEntry(feed, event, date ?? run, date))
      : [];
  });
}

async function sendFeed(response: Response, asked: unknown): Promise<void> {
  const ctx = contextOf(response);
  const category = EVENT_CATEGORIES.find((each) => each === asked);
  const events = await ctx.db.findBy(ChurchEvent, { ...publishedBy(ctx.now), ...(category && { category }) });
  const feed = await feedContext(ctx, ctx.language);
  const entries = await entriesOf(ctx, feed, events, addDays((await churchClock(ctx)).today, -DAYS_KEPT));
  response.set(HEADERS).send(calendarText(entries, feed.church.timeZone, ctx.now, feed.church.name));
}

export function feedRoutes(router: Router): void {
  router.get('/events.ics', (request, response) => sendFeed(response, request.query.category));
  router.get('/events/:slug/calendar.ics', async (request, response, next) => {
    const ctx = contextOf(response);
    const event = await publishedEvent(ctx, request.params.slug);
    if (!event) return next();
    const { date: dateId } = request.query;
    const date = typeof dateId === 'string' ? await dateToShow(ctx, event.id, dateId) : undefined;
    const feed = await feedContext(ctx, ctx.language);
    const entries = date ? [eventEntry(feed, event, date, date)] : await entriesOf(ctx, feed, [event], '0001-01-01');
    response
      .attachment(`${event.slug}.ics`)
      .set(HEADERS)
      .send(calendarText(entries, feed.church.timeZone, ctx.now));
  });
}
