import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { RecordHold, ROUTING_DETAILS, type RoutingDetail } from '../entities/record-hold.ts';
import { scopesLackedBy } from '../history-scopes.ts';
import { allHandlers } from '../queries/handlers.ts';
import { beingEntered, routingOf, type Routing } from '../queries/routing.ts';
import { notifyAddress } from '../templates.ts';
import { holdsForNames } from './hold-names.ts';
import { addHolds, newSoleHolders, releaseProvedAddresses, scopesThrough, type Author, type NewHold } from './holds.ts';
import { withholdAllergies } from './withhold-allergies.ts';

interface Watch {
  /** Everyone whose addresses, household or status the work may change, and those it adds to a household. */
  personIds: readonly string[];
  cause?: 'edit' | 'import';
  /** When that is not the caller, as in a job. */
  author?: Author;
  /** Whether to notify the addresses that are replaced. */
  notifies?: boolean;
  /** The work takes back what should never have been there, so the handlers do not watch it. */
  isUndo?: boolean;
}

interface Change {
  person: Routing;
  detail: RoutingDetail;
  old: string | null;
}

/** A new record's addresses are confirmed with its name. Only its household can affect other people. */
function changesOf(before: Routing | undefined, person: Routing): Change[] {
  return (before ? ROUTING_DETAILS : (['household'] as const))
    .map((detail) => ({ person, detail, old: before?.[detail] ?? null }))
    .filter(({ detail, old }) => old !== person[detail]);
}

const isOfHome = ({ detail }: Change): boolean => detail === 'postal' || detail === 'household';

/** Removes the holds on the values that were replaced, and returns them by person and detail. */
async function takeEarlierHolds({ db }: Context, changes: Change[]): Promise<(change: Change) => RecordHold[]> {
  const byKey = new Map<string, RecordHold[]>(changes.map(({ person, detail }) => [`${person.id} ${detail}`, []]));
  for (const hold of await db.findBy(RecordHold, { personId: Any(changes.map(({ person }) => person.id)) })) {
    byKey.get(`${hold.personId} ${hold.kind}`)?.push(hold);
  }
  await db.delete(RecordHold, { id: Any([...byKey.values()].flat().map(({ id }) => id)) });
  return ({ person, detail }) => byKey.get(`${person.id} ${detail}`) ?? [];
}

async function holdsFor(
  tx: Context,
  changes: Change[],
  { author, cause, notifies }: Required<Omit<Watch, 'isUndo'>>,
): Promise<NewHold[]> {
  if (changes.length === 0) return [];
  const earlierOf = await takeEarlierHolds(tx, changes);
  const entering = await beingEntered(
    tx,
    changes.filter(isOfHome).map(({ person }) => person.id),
  );
  const holds: NewHold[] = [];
  for (const change of changes) {
    const { person, detail, old } = change;
    const earlier = earlierOf(change);
    if (notifies && old && !isOfHome(change)) {
      await notifyAddress(tx, person, old, 'replaced');
    }
    const scopes = scopesThrough(detail, scopesLackedBy(author));
    if (isOfHome(change) && entering.has(person.id) && earlier.length === 0) {
      // The household is part of a new record, and is confirmed with its name.
      holds.push(...scopes.map((scope): NewHold => ({ personId: person.id, scope, kind: 'identity', cause: 'entry' })));
      continue;
    }
    for (const scope of scopes) {
      const { previous } = earlier.find((hold) => hold.scope === scope) ?? { previous: old };
      const value = person[detail];
      if (value !== previous) holds.push({ personId: person.id, scope, kind: detail, cause, value, previous });
    }
  }
  return holds;
}

async function watched<Result>(
  tx: Context,
  personIds: readonly string[],
  work: () => Promise<Result>,
): Promise<Result> {
  const endings: (() => Promise<void>)[] = [];
  for (const { watch } of allHandlers(tx)) if (watch) endings.push(await watch(tx, personIds));
  const result = await work();
  for (const end of endings) await end();
  return result;
}

/**
 * Runs work that edits or removes records. Each name and address that it changed is then held for the scopes that the
 * author lacks, and each replaced address is notified.
 */
export async function holdingChanges<Result>(tx: Context, watch: Watch, work: () => Promise<Result>): Promise<Result> {
  // A member's own change is already notified as a change of sign-in.
  const { personIds, cause = 'edit', author = tx.actor, notifies = tx.actor.kind !== 'member' } = watch;
  const before = await routingOf(tx, personIds);
  const result = await (watch.isUndo ? work() : watched(tx, personIds, work));
  const after = await routingOf(tx, personIds);
  const changes = [...after.values()].flatMap((person) => changesOf(before.get(person.id), person));
  const pairs = [...before.values()].map((person): [Routing, Routing | undefined] => [person, after.get(person.id)]);
  const isOwnDoing = !watch.author && ['member', 'guest'].includes(tx.actor.kind);
  await addHolds(tx, author, [
    ...(await holdsForNames(tx, author, pairs, isOwnDoing ? 'signUp' : cause)),
    ...(await holdsFor(tx, changes, { personIds, cause, author, notifies })),
    ...(await newSoleHolders(tx, author, pairs)),
  ]);
  await releaseProvedAddresses(tx, personIds);
  const moves = [...after.values()].flatMap(({ id, householdId }) => {
    const from = before.get(id)?.householdId ?? null;
    return householdId && householdId !== from ? { id, from, hadAllergies: before.get(id)?.hasAllergies ?? false } : [];
  });
  await withholdAllergies(tx, author, moves);
  return result;
}

/** Nothing is sent or kept about the erased person, but an address that they shared may be left with one adult. */
export async function holdingErasure(tx: Context, id: string, erase: () => Promise<unknown>): Promise<void> {
  const before = found((await routingOf(tx, [id])).get(id));
  await watched(tx, [id], erase);
  await addHolds(tx, tx.actor, await newSoleHolders(tx, tx.actor, [[before, undefined]]));
}
