import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import type { Person } from '../entities/person.ts';
import { RecordHold, ROUTING_DETAILS } from '../entities/record-hold.ts';
import { scopesLackedBy, type HistoryScope } from '../history-scopes.ts';
import { personName } from '../names.ts';
import { hasHistory } from '../queries/holds.ts';
import type { MergePlan } from '../queries/merge-plan.ts';
import { routingOf } from '../queries/routing.ts';
import { notifyAddress } from '../templates.ts';
import { addHolds, newSoleHolders, releaseProvedAddresses, scopesThrough, type NewHold } from './holds.ts';

/**
 * The scopes under which the main record has a history and the other has none, so that its own addresses and
 * accounts gain nothing. Never the pastoral one, where the outcome would tell who has asked for a pastor.
 */
async function scopesUnchangedFor(tx: Context, { from, into }: MergePlan): Promise<HistoryScope[]> {
  const unchanged: HistoryScope[] = [];
  for (const scope of scopesLackedBy(tx.actor).filter((each) => each !== 'admin:pastoral')) {
    const rows = await tx.db.query<unknown[]>(
      `SELECT 1 FROM (SELECT $1::uuid AS main, $2::uuid AS other) sides
       WHERE ${hasHistory(tx, scope, 'sides.main')} AND NOT ${hasHistory(tx, scope, 'sides.other')}`,
      [into.id, from.id],
    );
    if (rows.length > 0) unchanged.push(scope);
  }
  return unchanged;
}

function describe(person: Person): string {
  const address = person.email ?? person.phone;
  return address ? `${personName(person)} (${address})` : personName(person);
}

/** Each side's addresses and accounts were vouched for its own history only, so the merge holds those of both. */
export async function holdingMerge(tx: Context, plan: MergePlan, merge: () => Promise<void>): Promise<void> {
  const { id: personId } = plan.into;
  const ids = [plan.from.id, personId];
  const sides = await routingOf(tx, ids);
  const [from, into] = [found(sides.get(plan.from.id)), found(sides.get(personId))];
  const earlier = await tx.db.findBy(RecordHold, { personId: Any(ids), kind: Any([...ROUTING_DETAILS]) });
  const accounts = await tx.db.query<{ id: string; personId: string }[]>(
    'SELECT id, person_id AS "personId" FROM account WHERE person_id = ANY($1)',
    [ids],
  );
  const unchanged = await scopesUnchangedFor(tx, plan);
  const heldFor = (isMain: boolean): HistoryScope[] =>
    scopesLackedBy(tx.actor).filter((scope) => !(isMain && unchanged.includes(scope)));

  await merge();

  const result = found((await routingOf(tx, [personId])).get(personId));
  const lost = earlier.filter(({ kind, value }) => !ROUTING_DETAILS.some((d) => d === kind && result[d] === value));
  await tx.db.delete(RecordHold, { id: Any(lost.map(({ id }) => id)) });
  // An earlier address was vouched for one side only, so going back to it must not end a hold.
  await tx.db.update(RecordHold, { personId, kind: Any([...ROUTING_DETAILS]) }, { previous: null });

  const made = {
    personId,
    cause: 'merge',
    mergedNames: `${describe(plan.from)} + ${describe(plan.into)}`,
  } as const;
  const holds = accounts.flatMap(({ id: accountId, personId: side }) =>
    heldFor(side === personId).map((scope): NewHold => ({ ...made, scope, kind: 'account', accountId })),
  );
  for (const kind of ROUTING_DETAILS) {
    const value = result[kind];
    // Both having an address vouches for it. Sharing a household does not, since one may share a statement there.
    if (!value || (kind !== 'household' && from[kind] === into[kind])) continue;
    holds.push(...scopesThrough(kind, heldFor(into[kind] === value)).map((scope) => ({ ...made, scope, kind, value })));
  }
  holds.push(
    ...(await newSoleHolders(tx, tx.actor, [
      [from, undefined],
      [into, result],
    ])),
  );
  await addHolds(tx, tx.actor, holds);
  await releaseProvedAddresses(tx, [personId]);

  for (const kind of ['email', 'phone'] as const) {
    const dropped = from[kind];
    if (dropped && dropped !== result[kind]) await notifyAddress(tx, result, dropped, 'replaced');
  }
}
