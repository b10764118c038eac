import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit, type Edit } from '#platform/database/editing.ts';
import { line, optional, readChanges, readFields, type InputOf } from '#platform/input.ts';
import { isChildToday } from '../childhood.ts';
import { Household } from '../entities/household.ts';
import { Person } from '../entities/person.ts';
import { peopleErrors } from '../errors.ts';
import { nameWords } from '../likeness.ts';
import { holdingChanges } from './hold-changes.ts';
import { lockPerson } from './lock.ts';

const VALIDATORS = {
  name: line(120),
  greeting: optional(line(120)),
  street: optional(line(200)),
  city: optional(line(120)),
  region: optional(line(60)),
  postalCode: optional(line(20)),
};
type HouseholdInput = InputOf<typeof VALIDATORS>;

/** An address is personal too, so it does not outlast the last person who lived there. */
export async function removeHouseholdIfEmpty({ db }: Context, id: string | null): Promise<void> {
  if (!id) return;
  // Waits for anyone who is joining it just now.
  await db.findOne(Household, { where: { id }, lock: { mode: 'pessimistic_write' } });
  if (await db.existsBy(Person, { householdId: id })) return;
  const hasDeletedDonor = await db.exists(Person, { where: { householdId: id }, withDeleted: true });
  await (hasDeletedDonor ? db.softDelete(Household, { id }) : db.delete(Household, { id }));
}

/** By name, as in "Rosa and Luis", or as one of a couple, as in "Mr. and Mrs. Baker". */
export function greetingIncludes(
  greeting: string,
  { firstName, nickname, isChild }: Pick<Person, 'firstName' | 'nickname' | 'isChild'>,
): boolean {
  const signs = [...nameWords(firstName), ...nameWords(nickname)];
  const isCouple = !isChild && /\s(and|y|e|&)\s/i.test(greeting);
  return isCouple || nameWords(greeting).some((word) => signs.includes(word));
}

/** A greeting must not go on naming someone who left or died. */
export async function dropGreetingOf(tx: Context, person: Person): Promise<void> {
  const id = person.householdId;
  const greeting = id && (await tx.db.findOneBy(Household, { id }))?.greeting;
  if (greeting && greetingIncludes(greeting, { ...person, isChild: await isChildToday(tx, person) })) {
    await saveEdit(tx, Household, { id, changes: { greeting: null } });
  }
}

/** Moves the person, with any companions from the same household, to a new one. Those who stay keep the old address. */
export async function startHousehold(
  tx: Context,
  personId: string,
  input: HouseholdInput,
  companionIds: string[] = [],
): Promise<Household> {
  const details = readFields(input, VALIDATORS);
  const { id, householdId: formerId } = await lockPerson(tx, personId);
  const personIds = [...new Set([id, ...companionIds])];
  for (const each of personIds) {
    const mover = await lockPerson(tx, each);
    if (each !== id && (!formerId || mover.householdId !== formerId))
      throw peopleErrors.NOT_OF_HOUSEHOLD('companionIds');
    await dropGreetingOf(tx, mover);
  }
  const household = await tx.db.save(Household, details);
  await holdingChanges(tx, { personIds }, async () => {
    for (const each of personIds) await saveEdit(tx, Person, { id: each, changes: { householdId: household.id } });
  });
  await removeHouseholdIfEmpty(tx, formerId);
  return household;
}

export function createHousehold(
  ctx: Context,
  personId: string,
  input: HouseholdInput,
  companionIds?: string[] | null,
): Promise<Household> {
  return inTransaction(ctx, async (tx) => {
    const household = await startHousehold(tx, personId, input, companionIds ?? []);
    await audit(tx, household.name);
    return household;
  });
}

export async function reviseHousehold(tx: Context, edit: Edit<Household>): Promise<Household> {
  // Waits for anyone who is joining it just now.
  await tx.db.findOne(Household, { where: { id: edit.id }, lock: { mode: 'pessimistic_write' } });
  const personIds = (await tx.db.find(Person, { where: { householdId: edit.id }, withDeleted: true })).map(
    ({ id }) => id,
  );
  return holdingChanges(tx, { personIds }, () => saveEdit(tx, Household, edit));
}

export function updateHousehold(
  ctx: Context,
  id: string,
  input: HouseholdInput,
  version?: number | null,
): Promise<Household> {
  const changes = readChanges(input, VALIDATORS);
  return inTransaction(ctx, async (tx) => {
    const household = await reviseHousehold(tx, { id, version, changes });
    await audit(tx, household.name);
    return household;
  });
}
