import { Any, type SelectQueryBuilder } from 'typeorm';
import { churchClock, hasEnded, STARTS } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { defineLoader, loaderById, type Loader } from '#platform/database/loaders.ts';
import { found } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import { EventDate, EventSeries } from '../entities/event-date.ts';
import { ChurchEvent } from '../entities/event.ts';
import { lockEvent } from './events.ts';

const loadOccurrence = loaderById(EventDate);

/** The table also holds groups' meetings and shifts, which have no event. */
export const loadDate: Loader<EventDate | null> = async (ctx, id) => {
  const date = await loadOccurrence(ctx, id);
  return date?.eventId ? date : null;
};

/** The dates on the calendar, as `date`, with their events as `event`. Cancelled ones and drafts are among them. */
export function calendarDates({ db }: Context): SelectQueryBuilder<EventDate> {
  return db
    .createQueryBuilder(EventDate, 'date')
    .innerJoin(ChurchEvent, 'event', 'event.id = date.event_id')
    .where('date.series_id IS NOT NULL');
}

export function publishedDates(ctx: Context): SelectQueryBuilder<EventDate> {
  return calendarDates(ctx).andWhere('event.publish_at <= :now', { now: ctx.now });
}

/** Earliest first, with those that are over or cancelled. */
export function datesOfEvent(ctx: Context, eventId: string): Promise<EventDate[]> {
  return calendarDates(ctx).andWhere({ eventId }).orderBy(STARTS).getMany();
}

/** `datesOfEvent` for a resolver. */
export const loadDatesOfEvent: Loader<EventDate[]> = defineLoader(async (ctx, ids) => {
  const dates = await calendarDates(ctx)
    .andWhere({ eventId: Any(ids) })
    .orderBy(STARTS)
    .getMany();
  return ids.map((id) => dates.filter(({ eventId }) => eventId === id));
});

/** Locks the date's event, and reads both as they then stand. */
export async function lockDate(tx: Context, id: string): Promise<{ event: ChurchEvent; date: EventDate }> {
  const event = await lockEvent(tx, found(await tx.db.findOneBy(EventDate, { id })).eventId);
  return { event, date: found(await tx.db.findOneBy(EventDate, { id })) };
}

/** Blank means at the church. */
export function placeOf(event: ChurchEvent, date: { place: Translation }): Translation {
  return inLanguage(date.place, 'en') ? date.place : event.place;
}

export async function comingDates(ctx: Context, eventId: string, limit: number): Promise<EventDate[]> {
  const [dates, clock] = [await loadDatesOfEvent(ctx, eventId), await churchClock(ctx)];
  return dates.filter((date) => !hasEnded(date, clock)).slice(0, Math.max(0, limit));
}

/** An old link to a date that has left the calendar still shows it, as cancelled. */
export async function dateToShow(ctx: Context, eventId: string, id?: string | null): Promise<EventDate | undefined> {
  const asked = isId(id) ? await loadDate(ctx, id.toLowerCase()) : null;
  if (asked?.eventId === eventId) return asked;
  const coming = await comingDates(ctx, eventId, Infinity);
  return coming.find(({ cancelledAt }) => !cancelledAt) ?? coming[0] ?? (await loadDatesOfEvent(ctx, eventId)).at(-1);
}

const loadSeries: Loader<EventSeries | null> = loaderById(EventSeries);

export async function scheduleOf(ctx: Context, { seriesId }: EventDate): Promise<EventSeries | null> {
  return seriesId ? loadSeries(ctx, seriesId) : null;
}
