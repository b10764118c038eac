import { releaseImage } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { Distinction } from '../entities/distinction.ts';
import { HistoryEntry } from '../entities/history-entry.ts';
import { Person } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { personName } from '../names.ts';
import { allHandlers } from '../queries/handlers.ts';
import { planMerge, type MergePlan } from '../queries/merge-plan.ts';
import { recordConsent } from './consent.ts';
import { holdingMerge } from './hold-merge.ts';
import { dropGreetingOf, removeHouseholdIfEmpty } from './households.ts';
import { lockPerson } from './lock.ts';
import { withholdAllergies } from './withhold-allergies.ts';

function requireVersion({ version }: Person, previewed: number | null | undefined): void {
  if (typeof previewed === 'number' && previewed !== version) throw commonErrors.EDIT_CONFLICT(undefined, { version });
}

/** Otherwise the newest entry of the joined history could be a yes that no longer holds. */
async function recordLostConsent(tx: Context, { from, into, result }: MergePlan): Promise<void> {
  for (const [channel, wants] of [
    ['email', 'wantsEmail'],
    ['text', 'wantsTexts'],
  ] as const) {
    if (!result[wants] && (from[wants] || into[wants])) {
      await recordConsent(tx, result, { channel, isGranted: false, source: 'merge' });
    }
  }
}

interface Merge {
  fromId: string;
  intoId: string;
  fromVersion?: number | null;
  intoVersion?: number | null;
}

export function mergePeople(ctx: Context, args: Merge): Promise<Person> {
  return inTransaction(ctx, async (tx) => {
    // Keeps forms and sign-ins from choosing the record that is about to go.
    await advisoryLock(tx, 'recognise-person');
    for (const id of [args.fromId, args.intoId]) await lockPerson(tx, id);
    const plan = await planMerge(tx, args);
    const { from, into, result, setAside, customSetAside } = plan;
    requireVersion(from, args.fromVersion);
    requireVersion(into, args.intoVersion);
    await holdingMerge(tx, plan, async () => {
      for (const handler of allHandlers(tx)) await handler.merge(tx, from.id, into.id);
      await tx.db.delete(Person, { id: from.id });
      await tx.db.update(Person, { id: into.id }, result);
    });
    if ([from, into].some(({ allergies, householdId }) => allergies && householdId !== result.householdId)) {
      await withholdAllergies(tx, tx.actor, [{ id: into.id, from: null, hadAllergies: true }]);
    }
    await recordLostConsent(tx, plan);
    if (from.householdId !== result.householdId) await dropGreetingOf(tx, from);
    await removeHouseholdIfEmpty(tx, from.householdId);
    await releaseImage(tx, from.photoId);
    await tx.db.insert(HistoryEntry, {
      personId: into.id,
      happening: { kind: 'merge', name: personName(from), setAside, customSetAside },
    });
    await audit(tx, personName(result), { merged: personName(from) });
    return result;
  });
}

/** The two are no longer flagged as duplicates of each other. */
export function distinguishPeople(ctx: Context, personId: string, otherId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const person = found(await tx.db.findOneBy(Person, { id: personId }));
    const other = found(await tx.db.findOneBy(Person, { id: otherId }));
    if (person.id === other.id) throw peopleErrors.SAME_PERSON();
    await tx.db.insert(Distinction, { personId, otherId });
    await audit(tx, personName(person), { other: personName(other) });
  });
}
