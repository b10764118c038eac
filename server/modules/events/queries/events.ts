import { lockPeople } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { loaderById, type Loader } from '#platform/database/loaders.ts';
import { statusAt } from '#platform/database/publishing.ts';
import { found } from '#platform/errors.ts';
import { ChurchEvent } from '../entities/event.ts';

export const loadEvent: Loader<ChurchEvent | null> = loaderById(ChurchEvent);

export async function eventOf(ctx: Context, { eventId }: { eventId: string }): Promise<ChurchEvent> {
  return found(await loadEvent(ctx, eventId));
}

/**
 * Whatever changes an event's dates or seats holds this lock, so such changes happen one at a time. People are locked
 * first: a sign-up goes on to look for its person, while erasing a person goes on to their events.
 */
export async function lockEvent(tx: Context, id: string): Promise<ChurchEvent> {
  await lockPeople(tx);
  return lockForEdit(tx, ChurchEvent, { id });
}

export function isPublished({ publishAt }: ChurchEvent, now: Date): boolean {
  return statusAt(publishAt, now) === 'published';
}

export function eventPath({ slug }: ChurchEvent, date?: { id: string }): string {
  return `/events/${slug}${date ? `?date=${date.id}` : ''}`;
}
