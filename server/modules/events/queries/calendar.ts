import type { SelectQueryBuilder } from 'typeorm';
import { Image, notePublicFiles } from '#modules/media';
import { churchClock, notOver, STARTS } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { joining, primeJoined, type References } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { matchingIndexed } from '#platform/database/search.ts';
import { commonErrors } from '#platform/errors.ts';
import { day, optional, readFields, wholeNumber, type OptionalString } from '#platform/input.ts';
import type { ListedPage, SearchHit } from '#platform/module.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { addDays } from '#platform/time/days.ts';
import { EventSeries, type EventDate } from '../entities/event-date.ts';
import { ChurchEvent, EVENT_CATEGORIES, type EventCategory } from '../entities/event.ts';
import { summaryOf } from '../summary.ts';
import { publishedDates } from './dates.ts';
import { eventOf, eventPath } from './events.ts';

type Dates = SelectQueryBuilder<EventDate>;

export const EVENT_WORDS = 'event_words(event.title, event.description, event.place)';

interface DateFilter {
  category?: EventCategory | null;
  search?: OptionalString;
}

const LISTED_WITH: References = {
  itsEvent: [ChurchEvent, 'date.event_id'],
  itsSeries: [EventSeries, 'date.series_id'],
  itsPicture: [Image, 'event.image_id'],
};

function matching(query: Dates, { category, search }: DateFilter): Dates {
  if (category) query.andWhere('event.category = :category', { category });
  return matchingIndexed(query, EVENT_WORDS, search);
}

export async function listDates(
  ctx: Context,
  args: PageRequest & DateFilter & { from?: string | null; to?: string | null },
): Promise<Page<EventDate>> {
  const { from, to } = readFields(args, { from: optional(day), to: optional(day) });
  const query = matching(publishedDates(ctx), args);
  if (from) query.andWhere('date.end_day >= :from', { from });
  else notOver(query, await churchClock(ctx));
  if (to) query.andWhere('date.day <= :to', { to });
  const page = await paginate(joining(query, LISTED_WITH), args, { by: STARTS });
  primeJoined(ctx, page.nodes, LISTED_WITH);
  const events = await Promise.all(page.nodes.map((date) => eventOf(ctx, date)));
  notePublicFiles(
    ctx,
    events.flatMap(({ imageId }) => imageId ?? []),
  );
  return page;
}

export async function categoriesInUse(ctx: Context): Promise<EventCategory[]> {
  const rows = await notOver(publishedDates(ctx), await churchClock(ctx))
    .select('event.category', 'category')
    .distinct()
    .getRawMany<{ category: EventCategory }>();
  return EVENT_CATEGORIES.filter((category) => rows.some((row) => row.category === category));
}

export async function calendarMonth(
  ctx: Context,
  args: DateFilter & { month?: string | null },
): Promise<{ month: string; today: string; dates: EventDate[] }> {
  const { today } = await churchClock(ctx);
  const month = args.month ?? today.slice(0, 7);
  if (!/^[12]\d{3}-(0[1-9]|1[0-2])$/.test(month)) throw commonErrors.INVALID_DAY('month');
  const [first, next] = [`${month}-01`, `${addDays(`${month}-28`, 4).slice(0, 7)}-01`];
  const dates = await matching(publishedDates(ctx), args)
    .andWhere('date.end_day >= :first AND date.day < :next', { first, next })
    .orderBy(STARTS)
    .addOrderBy('date.id')
    .getMany();
  return { month, today, dates };
}

/** The next date of each event, so that a weekly one does not crowd out the rest. */
export async function nextDates(ctx: Context, limit: number, search?: OptionalString): Promise<EventDate[]> {
  const read = readFields({ limit }, { limit: wholeNumber(1, 50) });
  const dates = await notOver(matching(publishedDates(ctx), { search }), await churchClock(ctx))
    .andWhere('date.cancelled_at IS NULL')
    .distinctOn(['date.event_id'])
    .orderBy('date.event_id')
    .addOrderBy(STARTS)
    .getMany();
  const start = (date: EventDate): string => `${date.day} ${date.startTime ?? ''}`;
  return dates.sort((a, b) => start(a).localeCompare(start(b))).slice(0, read.limit);
}

export function publishedEvent({ db, now }: Context, slug: string): Promise<ChurchEvent | null> {
  return db.findOneBy(ChurchEvent, { slug: slug.replaceAll('\0', '').toLowerCase(), ...publishedBy(now) });
}

export async function listedEventPages({ db, now }: Context): Promise<ListedPage[]> {
  const events = await db.find(ChurchEvent, { where: publishedBy(now), order: { slug: 'ASC' } });
  return [{ path: '/events' }, ...events.map((event) => ({ path: eventPath(event), changedAt: event.changedAt }))];
}

export async function searchEvents(ctx: Context, words: string, limit: number): Promise<SearchHit[]> {
  const hits = (await nextDates(ctx, Math.min(limit, 50), words)).map(async (date): Promise<SearchHit> => {
    const event = await eventOf(ctx, date);
    const [title, summary] = [inLanguage(event.title, ctx.language), summaryOf(event, ctx.language)];
    return { kind: 'event', title, summary, path: eventPath(event), day: date.day };
  });
  return Promise.all(hits);
}
