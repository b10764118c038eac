import { Image, notePublicFiles } from '#modules/media';
import { churchClock, ENDS, STARTS } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { preloading } from '#platform/database/loaders.ts';
import { pageFrom, pageSize, type Page } from '#platform/database/paging.ts';
import { preparedRows } from '#platform/database/prepared.ts';
import { EventDate, EventSeries } from '../entities/event-date.ts';
import { ChurchEvent, EVENT_CATEGORIES, type EventCategory } from '../entities/event.ts';
import { eventOf } from './events.ts';

/** `notOver(publishedDates())` as fixed text, so that what every visitor to the calendar asks is planned once. */
const COMING = `JOIN event ON event.id = date.event_id
  WHERE date.series_id IS NOT NULL AND event.publish_at <= $1 AND date.end_day >= $2 AND ${ENDS} > $3`;

const SHOWN = [
  [EventDate, 'date'],
  [ChurchEvent, 'event'],
  [EventSeries, 'schedule'],
  [Image, 'image'],
] as const;

/** As a subquery the limit is hidden from the planner, which then keeps one plan for all. */
const FIRST_DATES = `JOIN event ON event.id = date.event_id JOIN series schedule ON schedule.id = date.series_id
  LEFT JOIN image ON image.id = event.image_id
  WHERE date.id = ANY(ARRAY(SELECT date.id FROM occurrence date ${COMING} ORDER BY ${STARTS}, date.id LIMIT (SELECT $4::int)))
  ORDER BY ${STARTS}, date.id`;

async function comingValues(ctx: Context): Promise<unknown[]> {
  const { today, time } = await churchClock(ctx);
  return [ctx.now, today, `${today} ${time}`];
}

export async function firstComingDates(ctx: Context, wanted: number): Promise<Page<EventDate>> {
  const [first, values] = [pageSize(wanted), await comingValues(ctx)];
  const dates = await preloading(ctx, SHOWN, FIRST_DATES, [...values, first + 1]);
  const events = await Promise.all(dates.map((date) => eventOf(ctx, date)));
  notePublicFiles(
    ctx,
    events.flatMap(({ imageId }) => imageId ?? []),
  );
  const starts = dates.map(({ day, startTime }) => `${day} ${startTime ?? '00:00'}:00`);
  return pageFrom(dates, starts, { first }, async () => {
    const [row] = await preparedRows<{ count: number }>(
      ctx,
      `SELECT count(*)::int FROM occurrence date ${COMING}`,
      values,
    );
    return row?.count ?? 0;
  });
}

export async function categoriesInUse(ctx: Context): Promise<EventCategory[]> {
  const text = `SELECT DISTINCT category FROM occurrence date ${COMING}`;
  const rows = await preparedRows<{ category: EventCategory }>(ctx, text, await comingValues(ctx));
  return EVENT_CATEGORIES.filter((category) => rows.some((row) => row.category === category));
}
