import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import type { Person } from '../entities/person.ts';
import { RecordHold, ROUTING_DETAILS } from '../entities/record-hold.ts';
import { HISTORY_SCOPES, NAMED_SCOPES, scopesLackedBy, type HistoryScope } from '../history-scopes.ts';
import { personName } from '../names.ts';
import { hasHistory } from '../queries/holds.ts';
import type { MergePlan } from '../queries/merge-plan.ts';
import { routingOf } from '../queries/routing.ts';
import { notifyAddress } from '../templates.ts';
import { holdsForNames } from './hold-names.ts';
import { addHolds, newSoleHolders, releaseProvedAddresses, scopesThrough, type NewHold } from './holds.ts';

interface LinkedAccount {
  id: string;
  personId: string;
}

/** The scopes, of those given, under which the person has a history. */
async function scopesWithHistory(
  tx: Context,
  { id }: Person,
  scopes: readonly HistoryScope[],
): Promise<HistoryScope[]> {
  const checks = scopes.map((scope) => hasHistory(tx, scope, 'person.id'));
  const [row] = await tx.db.query<{ has: boolean[] }[]>(
    `SELECT ARRAY[${checks.join(', ')}] AS has FROM person WHERE id = $1`,
    [id],
  );
  return scopes.filter((_, index) => row?.has[index]);
}

/**
 * The records whose account is left waiting for approval. It may be a namesake's, so it is held whoever merges, unless
 * its owner proved her own way into both.
 */
async function sidesInDoubt({ db, actor }: Context, accounts: LinkedAccount[]): Promise<string[]> {
  if (actor.kind === 'system') return [];
  const waiting = await db.query<{ id: string }[]>(
    "SELECT id FROM account WHERE id = ANY($1) AND approval IN ('awaited', 'declined')",
    [accounts.map(({ id }) => id)],
  );
  return accounts.filter((account) => waiting.some(({ id }) => id === account.id)).map(({ personId }) => personId);
}

function describe(person: Person): string {
  const address = person.email ?? person.phone;
  return address && (person.firstName || person.lastName) ? `${personName(person)} (${address})` : personName(person);
}

/**
 * Holds the merged-in record's addresses and accounts, which were confirmed only for its own history. The main record's
 * would gain access to any merged-in gifts; so as not to reveal that there are any, its identity is held instead.
 */
export async function holdingMerge(tx: Context, plan: MergePlan, merge: () => Promise<void>): Promise<void> {
  const { id: personId } = plan.into;
  const ids = [plan.from.id, personId];
  const sides = await routingOf(tx, ids);
  const [from, into] = [found(sides.get(plan.from.id)), found(sides.get(personId))];
  const earlier = await tx.db.findBy(RecordHold, { personId: Any(ids), kind: Any([...ROUTING_DETAILS]) });
  const accounts = await tx.db.query<LinkedAccount[]>(
    'SELECT id, person_id AS "personId" FROM account WHERE person_id = ANY($1)',
    [ids],
  );
  const lacked = scopesLackedBy(tx.actor);
  const brought = await scopesWithHistory(tx, plan.from, NAMED_SCOPES);
  const empty = NAMED_SCOPES.filter((scope) => !brought.includes(scope));
  await tx.db.delete(RecordHold, { personId: from.id, kind: 'identity', scope: Any(empty) });
  await tx.db.delete(RecordHold, { personId: from.id, kind: 'spelling' });

  await merge();

  const result = found((await routingOf(tx, [personId])).get(personId));
  const lost = earlier.filter(({ kind, value }) => !ROUTING_DETAILS.some((d) => d === kind && result[d] === value));
  await tx.db.delete(RecordHold, { id: Any(lost.map(({ id }) => id)) });
  // An earlier address was confirmed for only one of the records, so restoring it must not release a hold.
  await tx.db.update(RecordHold, { personId, kind: Any([...ROUTING_DETAILS]) }, { previous: null });

  const doubted = await sidesInDoubt(tx, accounts);
  const heldFor = (isMain: boolean): readonly HistoryScope[] =>
    doubted.includes(isMain ? personId : from.id)
      ? HISTORY_SCOPES
      : lacked.filter((scope) => !isMain || scope !== 'admin:giving');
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
    // An address that both records have needs no hold. A shared household still does, since it can share a statement.
    if (!value || (kind !== 'household' && from[kind] === into[kind])) continue;
    holds.push(...scopesThrough(kind, heldFor(into[kind] === value)).map((scope) => ({ ...made, scope, kind, value })));
  }
  // Unlike an address's hold, this survives later edits, so whoever confirms those still sees the merge.
  for (const scope of NAMED_SCOPES.filter((each) => lacked.includes(each))) {
    if (scope !== 'admin:giving' || brought.includes(scope)) holds.push({ ...made, scope, kind: 'identity' });
  }
  const renamings = await holdsForNames(tx, tx.actor, [[into, result]], 'merge');
  holds.push(
    ...renamings.map((hold) => ({ ...hold, ...made })),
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
