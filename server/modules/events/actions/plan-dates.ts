import { extendSeries } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { EVENT_CALENDAR } from '../entities/event-date.ts';
import { ChurchEvent } from '../entities/event.ts';

/** Tells subscribed calendars that their copy is out of date. */
export async function markChanged({ db, now }: Context, eventId: string): Promise<void> {
  await db.update(ChurchEvent, { id: eventId }, { sequence: () => 'sequence + 1', changedAt: now });
}

export const extendEvents: JobHandler = {
  name: 'event-extend-series',
  schedule: '23 10 * * *',
  run: (ctx) => extendSeries(ctx, EVENT_CALENDAR),
};
