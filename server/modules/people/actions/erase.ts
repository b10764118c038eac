import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { forgetAnswers } from '#platform/idempotency/keys.ts';
import { Person } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { personName } from '../names.ts';
import { allHandlers, recordsToKeep } from '../queries/handlers.ts';
import { holdingErasure } from './hold-changes.ts';
import { removeHouseholdIfEmpty } from './households.ts';
import { lockPerson } from './lock.ts';

const NAME_ONLY: Partial<Person> = {
  nickname: null,
  email: null,
  phone: null,
  birthDate: null,
  householdId: null,
  tags: [],
  status: 'inactive',
  wantsEmail: false,
  wantsTexts: false,
};

async function lockForErasure(tx: Context, id: string): Promise<Person> {
  await advisoryLock(tx, 'recognise-person');
  return lockPerson(tx, id);
}

/** Erases every module's rows and the person. If rows must be kept, so is the name that they are filed under. */
export async function erasePerson(tx: Context, id: string): Promise<void> {
  const { householdId, version } = await lockForErasure(tx, id);
  const isKept = (await recordsToKeep(tx, id)).length > 0;
  for (const handler of allHandlers(tx)) await handler.erase(tx, id);
  await holdingErasure(tx, id, () =>
    isKept ? tx.db.update(Person, { id }, { ...NAME_ONLY, version: version + 1 }) : tx.db.delete(Person, { id }),
  );
  await removeHouseholdIfEmpty(tx, householdId);
  await forgetAnswers(tx);
}

export function deletePerson(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const person = await lockForErasure(tx, id);
    if ((await recordsToKeep(tx, id)).length > 0) throw peopleErrors.PERSON_MUST_BE_KEPT();
    await erasePerson(tx, id);
    await audit(tx, personName(person));
  });
}
