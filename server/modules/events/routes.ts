import type { Response, Router } from 'express';
import type { ICalEventData } from 'ical-generator';
import { Any, IsNull, MoreThanOrEqual } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { contextOf } from '#platform/http/responses.ts';
import { addDays } from '#platform/time/days.ts';
import { EventSchedule } from './entities/event-schedule.ts';
import { ChurchEvent, EVENT_CATEGORIES } from './entities/event.ts';
import { calendarText, dateEntry, feedContext, runEntries, type FeedContext } from './feed/calendar-text.ts';
import { publishedEvent } from './queries/calendar.ts';
import { calendarDates, dateToShow } from './queries/dates.ts';
import { churchClock } from './timing.ts';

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
): Promise<ICalEventData[]> {
  const eventId = Any(events.map(({ id }) => id));
  const runs = await ctx.db.find(EventSchedule, {
    where: [IsNull(), MoreThanOrEqual(since)].map((until) => ({ eventId, until })),
    order: { day: 'ASC', id: 'ASC' },
  });
  const apart = await calendarDates(ctx)
    .innerJoin(EventSchedule, 'run', 'run.id = date.schedule_id')
    .andWhere({ scheduleId: Any(runs.map(({ id }) => id)) })
    .andWhere(
      `(run.repeat = 'once' OR date.is_exception OR date.cancelled_at IS NOT NULL
        OR concat(date.note->>'en', date.note->>'es') <> '')`,
    )
    .orderBy('date.rule_day')
    .getMany();
  const byId = new Map(events.map((event) => [event.id, event]));
  return runs.flatMap((run) => {
    const [event, its] = [byId.get(run.eventId), apart.filter(({ scheduleId }) => scheduleId === run.id)];
    return event ? runEntries(feed, event, run, its) : [];
  });
}

async function sendFeed(response: Response, asked: unknown): Promise<void> {
  const ctx = contextOf(response);
  const category = EVENT_CATEGORIES.find((each) => each === asked);
  const events = await ctx.db.findBy(ChurchEvent, { ...publishedBy(ctx.now), ...(category && { category }) });
  const feed = await feedContext(ctx, ctx.language);
  const entries = await entriesOf(ctx, feed, events, addDays((await churchClock(ctx)).today, -DAYS_KEPT));
  response.set(HEADERS).send(calendarText(feed, entries, ctx.now, feed.church.name));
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
    const entries = date ? [dateEntry(feed, event, date)] : await entriesOf(ctx, feed, [event], '0001-01-01');
    response
      .attachment(`${event.slug}.ics`)
      .set(HEADERS)
      .send(calendarText(feed, entries, ctx.now));
  });
}
