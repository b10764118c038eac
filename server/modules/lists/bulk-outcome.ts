import { Any } from 'typeorm';
import { Person, personName } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import type { PeopleSelection } from './queries/selection.ts';

export const LEFT_OUT_REASONS = {
  unchanged: { description: 'They were already as asked.' },
  tooManyTags: { description: 'They would have more tags than a record can hold.' },
  deceased: { description: 'They have died.' },
  organization: { description: 'It is an organization.' },
  gone: { description: 'The record was deleted or merged away.' },
};

export type LeftOutReason = keyof typeof LEFT_OUT_REASONS;

export const NAMES_SHOWN = 20;

export interface LeftOut {
  reason: LeftOutReason;
  count: number;
  names: string[];
}

export interface BulkOutcome {
  changedCount: number;
  leftOut: LeftOut[];
}

/** `verdicts` has every selected person, with a reason for each who was left as they were. */
export async function bulkOutcome(
  { db }: Context,
  { personIds }: PeopleSelection,
  verdicts: { id: string; reason?: LeftOutReason }[],
): Promise<BulkOutcome> {
  const leftOut: LeftOut[] = [];
  for (const reason of Object.keys(LEFT_OUT_REASONS) as LeftOutReason[]) {
    const ids = verdicts.flatMap((each) => (each.reason === reason ? each.id : []));
    if (ids.length === 0) continue;
    const people = await db.findBy(Person, { id: Any(ids.slice(0, NAMES_SHOWN)) });
    leftOut.push({ reason, count: ids.length, names: people.map(personName).sort() });
  }
  const named = [...new Set(personIds?.map((id) => id.toLowerCase()))];
  const gone = named.length - (await db.countBy(Person, { id: Any(named.filter(isId)) }));
  if (gone > 0) leftOut.push({ reason: 'gone', count: gone, names: [] });
  return { changedCount: verdicts.filter(({ reason }) => !reason).length, leftOut };
}
