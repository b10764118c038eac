import type { Context } from '#platform/context.ts';
import type { TimelineEntry } from '#platform/person-handler.ts';
import type { Person } from '../entities/person.ts';
import { RECORD_CREATED } from '../wording.ts';
import { allHandlers } from './handlers.ts';

export const TIMELINE_LENGTH = 100;

/** Each handler leaves out what the caller's scopes do not allow. */
export async function timelineOf(ctx: Context, { id, createdAt }: Person): Promise<TimelineEntry[]> {
  const parts = await Promise.all(allHandlers(ctx).flatMap(({ timeline }) => (timeline ? [timeline(ctx, id)] : [])));
  const newestFirst = parts.flat().sort((a, b) => b.at.getTime() - a.at.getTime());
  return [...newestFirst, { id, at: createdAt, title: RECORD_CREATED }].slice(0, TIMELINE_LENGTH);
}
