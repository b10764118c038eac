import { Any } from 'typeorm';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { RecordHold, type HoldCause } from '../entities/record-hold.ts';
import { NAMED_SCOPES } from '../history-scopes.ts';
import { isRespelling } from '../likeness.ts';
import type { Routing } from '../queries/routing.ts';
import { addHolds, type Author, type NewHold } from './holds.ts';

/**
 * Whoever creates a record chooses both its name and its addresses, and so could receive data recorded under that name.
 */
export function holdNewRecords(tx: Context, author: Author, personIds: string[], cause: HoldCause): Promise<void> {
  const scopes = NAMED_SCOPES.filter((scope) => !can(author, scope));
  const holds = personIds.flatMap((personId) =>
    scopes.map((scope): NewHold => ({ personId, scope, kind: 'identity', cause })),
  );
  return addHolds(tx, author, holds);
}

/** Anyone can sign up in another's name. Only gifts are matched by name alone, so only giving is held. */
export function holdSignUp(tx: Context, personId: string): Promise<void> {
  return addHolds(tx, { name: '' }, [{ personId, scope: 'admin:giving', kind: 'identity', cause: 'signUp' }]);
}

/** A new name is held as a new record is. A corrected spelling is not. */
export async function holdsForNames(
  tx: Context,
  author: Author,
  changes: [before: Routing, after: Routing | undefined][],
  cause: HoldCause,
): Promise<NewHold[]> {
  const renamed = changes.flatMap(([{ id, name }, after]) => (after && after.name !== name ? { id, name, after } : []));
  if (renamed.length === 0) return [];
  const spellings = { personId: Any(renamed.map(({ id }) => id)), kind: 'spelling' } as const;
  const earlier = await tx.db.findBy(RecordHold, spellings);
  const vouched = new Map(earlier.map(({ personId, scope, previous }) => [`${personId} ${scope}`, previous]));
  await tx.db.delete(RecordHold, spellings);
  return renamed.flatMap(({ id: personId, name, after }) =>
    NAMED_SCOPES.filter((scope) => !can(author, scope)).map((scope): NewHold => {
      const previous = vouched.get(`${personId} ${scope}`) ?? name;
      return { personId, scope, cause, previous, kind: isRespelling(previous, after.name) ? 'spelling' : 'identity' };
    }),
  );
}
