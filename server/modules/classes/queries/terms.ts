import { Any } from 'typeorm';
import {
  ChurchEvent,
  eventOf,
  loadDatesOfEvent,
  loadEvent,
  lockEvent,
  publishedDates,
  type EventDate,
} from '#modules/events';
import { churchClock, hasEnded, notOver } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { isId } from '#platform/input.ts';
import { Material } from '../entities/material.ts';

export const CLASS_PATH = '/kingdom-builders-class';

const asTerm = (event: ChurchEvent | null): ChurchEvent | null => (event?.kind === 'classTerm' ? event : null);

export async function findTerm(ctx: Context, id: string): Promise<ChurchEvent | null> {
  return isId(id) ? asTerm(await loadEvent(ctx, id)) : null;
}

export async function lockTerm(tx: Context, id: string): Promise<ChurchEvent> {
  return found(asTerm(await lockEvent(tx, id)));
}

/** Those that are or were to be held, earliest first. */
export async function heldMeetings(ctx: Context, termId: string): Promise<EventDate[]> {
  return (await loadDatesOfEvent(ctx, termId)).filter(({ cancelledAt }) => !cancelledAt);
}

export async function nextMeeting(ctx: Context, termId: string): Promise<EventDate | null> {
  const clock = await churchClock(ctx);
  return (await heldMeetings(ctx, termId)).find((date) => !hasEnded(date, clock)) ?? null;
}

/** Published and with a meeting to come, the soonest first. */
export async function comingTerms(ctx: Context): Promise<ChurchEvent[]> {
  const rows = await notOver(publishedDates(ctx), await churchClock(ctx))
    .andWhere("event.kind = 'classTerm' AND date.cancelled_at IS NULL")
    .select('date.event_id', 'eventId')
    .groupBy('date.event_id')
    .orderBy('min(date.day)')
    .getRawMany<{ eventId: string }>();
  return Promise.all(rows.map((row) => eventOf(ctx, row)));
}

export function listTerms({ db }: Context, page: PageRequest): Promise<Page<ChurchEvent>> {
  const query = db.createQueryBuilder(ChurchEvent, 'event').where({ kind: 'classTerm' });
  return paginate(query, page, { by: '(SELECT min(day) FROM occurrence WHERE event_id = event.id)', descending: true });
}

export const loadMaterials = defineLoader(async ({ db }, ids) => {
  const materials = await db.find(Material, { where: { eventId: Any(ids) }, order: { createdAt: 'ASC', id: 'ASC' } });
  return ids.map((id) => materials.filter(({ eventId }) => eventId === id));
});
