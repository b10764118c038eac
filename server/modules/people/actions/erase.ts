import { releaseImage } from '#modules/media';
import { audit } from '#platform/access/audit.ts';
import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { forgetAnswers } from '#platform/idempotency/keys.ts';
import { Person } from '../entities/person.ts';
import { RecordHold } from '../entities/record-hold.ts';
import { personName } from '../names.ts';
import { allHandlers, recordsToKeep } from '../queries/handlers.ts';
import { hasHistory } from '../queries/holds.ts';
import { keepWithdrawals } from './consent.ts';
import { holdingErasure } from './hold-changes.ts';
import { dropGreetingOf, removeHouseholdIfEmpty } from './households.ts';
import { lockPerson } from './lock.ts';

interface Erasure {
  keepsGiving: boolean;
}

const NOT_ON_STATEMENTS: Partial<Person> = {
  nickname: null,
  phone: null,
  birthDate: null,
  tags: [],
  phoneKind: null,
  otherContacts: [],
  photoId: null,
  gender: null,
  maritalStatus: null,
  anniversary: null,
  graduationYear: null,
  diedOn: null,
  allergies: null,
  allergiesWithheldFrom: [],
  medicalNotes: null,
  backgroundCheckedOn: null,
  backgroundCheckExpiresOn: null,
  milestones: [],
  customValues: {},
  formerIds: [],
  wantsEmail: false,
  wantsTexts: false,
};

async function lockForErasure(tx: Context, id: string): Promise<Person> {
  await advisoryLock(tx, 'recognise-person');
  return lockPerson(tx, id);
}

/** With `kept`, the row is soft-deleted with those changes, and only the treasurer still sees it. */
async function remove(tx: Context, person: Person, kept: Partial<Person> | null): Promise<void> {
  const { id, version, householdId, photoId } = person;
  await holdingErasure(tx, id, () =>
    kept
      ? tx.db.update(Person, { id }, { ...NOT_ON_STATEMENTS, ...kept, deletedAt: tx.now, version: version + 1 })
      : tx.db.delete(Person, { id }),
  );
  await dropGreetingOf(tx, person);
  await removeHouseholdIfEmpty(tx, householdId);
  await releaseImage(tx, photoId);
  await forgetAnswers(tx);
}

async function eraseRows(tx: Context, id: string, { keepsGiving }: Erasure): Promise<void> {
  for (const { scope, erase } of allHandlers(tx)) if (!keepsGiving || scope !== 'admin:giving') await erase(tx, id);
}

/** At the person's own wish. If rows must be kept, so is the name that they are filed under, and no more. */
export async function erasePerson(tx: Context, id: string, { keepsGiving }: Erasure): Promise<void> {
  const person = await lockForErasure(tx, id);
  const isKept = keepsGiving || (await recordsToKeep(tx, id)).length > 0;
  await eraseRows(tx, id, { keepsGiving });
  await tx.db.delete(RecordHold, { personId: id });
  await remove(tx, person, isKept ? { email: null, householdId: null, status: 'inactive' } : null);
}

/** The office neither learns whether someone has given nor changes their giving, so statements still go out. */
export function deletePerson(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const person = await lockForErasure(tx, id);
    const giving = await tx.db.query<unknown[]>(`SELECT 1 WHERE ${hasHistory(tx, 'admin:giving', '$1')}`, [id]);
    const isKept = giving.length > 0 || (await recordsToKeep(tx, id)).length > 0;
    await keepWithdrawals(tx, id);
    await eraseRows(tx, id, { keepsGiving: isKept });
    await remove(tx, person, isKept ? {} : null);
    await audit(tx, personName(person));
  });
}
