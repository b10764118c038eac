import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { LARGEST_PAGE } from '#platform/database/paging.ts';
import { line, listOf, readFields } from '#platform/input.ts';
import { DetailChange } from '../entities/detail-change.ts';

/** By id, so that a change which came in meanwhile stays new. */
export async function markSeen({ db }: Context, given: string[]): Promise<void> {
  const { ids } = readFields({ ids: given }, { ids: listOf(line(36), LARGEST_PAGE) });
  await db.update(DetailChange, { id: Any(ids) }, { isSeen: true });
}
