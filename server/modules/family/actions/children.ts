import { churchToday } from '#modules/church';
import {
  addPerson,
  birthDatesAgree,
  fullerBirthDate,
  lockPeople,
  Person,
  personName,
  readDetails,
  revisePerson,
  startHousehold,
} from '#modules/people';
import { audit } from '#platform/access/audit.ts';
import { ownName } from '#platform/contact.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { saveEdit } from '#platform/database/editing.ts';
import { found } from '#platform/errors.ts';
import { readChanges, readFields, type InputOf, type OptionalString } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import { isSameChild } from '../child-likeness.ts';
import { personDifferences } from '../differences.ts';
import { ChildClaim, type ChildDetails } from '../entities/child-claim.ts';
import { DetailChange } from '../entities/detail-change.ts';
import { familyErrors as errors } from '../errors.ts';
import { lookalikesOf } from '../queries/changes.ts';
import { childrenOf, seesAllergies, type Child, type Family } from '../queries/family.ts';
import { isUnderAge } from '../queries/own-record.ts';
import { householdNameOf } from './details.ts';
import { inFamily, recordChange } from './record-change.ts';

const MOST_CHILDREN = 20;
const NAMES = { firstName: ownName, lastName: ownName };
const BLANK = { birthDate: null, gender: null, graduationYear: null, allergies: null };

export type ChildInput = InputOf<typeof NAMES> &
  Pick<Parameters<typeof readDetails>[1], 'birthDate' | 'gender' | 'grade' | 'allergies'>;

async function readOptional(ctx: Context, input: ChildInput): Promise<Partial<ChildDetails>> {
  const { birthDate, gender, grade, allergies } = input;
  const details = await readDetails(ctx, { birthDate, gender, grade, allergies });
  if ((await isUnderAge(ctx, details.birthDate ?? null)) === false) throw errors.BIRTH_DATE_OF_ADULT('birthDate');
  return details;
}

async function saveChild(
  tx: Context,
  family: Family,
  child: Child,
  changes: Partial<ChildDetails>,
  version?: number | null,
): Promise<void> {
  const { id } = child;
  const differences = personDifferences(child, { ...child, ...changes }, [], await churchToday(tx));
  if (differences.length === 0) return;
  const claim = await tx.db.findOneBy(ChildClaim, { id });
  if (claim)
    return void (await saveEdit(tx, ChildClaim, {
      id,
      version,
      changes: { details: { ...claim.details, ...changes } },
    }));
  await revisePerson(tx, { id, version, changes });
  await recordChange(tx, family, { personId: id, differences });
}

/** The record's details, with what it lacks taken from those that were typed. */
function blanksFilled(child: ChildDetails, typed: ChildDetails): Partial<ChildDetails> {
  return {
    birthDate: fullerBirthDate(child.birthDate, typed.birthDate),
    gender: child.gender ?? typed.gender,
    graduationYear: child.graduationYear ?? typed.graduationYear,
    allergies: child.allergies ?? typed.allergies,
  };
}

/** It fills blanks. It never replaces what is there, nor drops what was typed without saying so. */
async function addAgain(tx: Context, family: Family, child: Child, typed: ChildDetails): Promise<void> {
  // Whether they differ would tell what they are.
  if (typed.allergies && !(await seesAllergies(tx, family, child))) throw errors.ALLERGIES_CLOSED('allergies');
  const changes = blanksFilled(child, typed);
  const differs = (name: 'gender' | 'graduationYear' | 'allergies'): boolean =>
    typed[name] !== null && fold(String(typed[name])) !== fold(String(changes[name]));
  if (
    !birthDatesAgree(child.birthDate, typed.birthDate) ||
    (['gender', 'graduationYear', 'allergies'] as const).some(differs)
  ) {
    throw errors.CHILD_ALREADY_THERE(undefined, { name: child.firstName });
  }
  await saveChild(tx, family, child, changes);
}

async function householdIdOf(tx: Context, parent: Person): Promise<string> {
  return parent.householdId ?? (await startHousehold(tx, parent.id, { name: householdNameOf(parent) })).id;
}

async function enterChild(tx: Context, parent: Person, details: ChildDetails): Promise<Person> {
  // Only the office makes a member.
  const status = parent.status === 'member' || parent.status === 'regular' ? 'regular' : 'visitor';
  const householdId = await householdIdOf(tx, parent);
  return addPerson(tx, { ...details, status, householdId, language: parent.language, isChild: true });
}

const wholeName = ({ firstName, lastName }: ChildDetails): string => fold(`${firstName} ${lastName}`);

/** True when the child was in the household already. */
export async function addChild(ctx: Context, input: ChildInput): Promise<boolean> {
  const details = { ...BLANK, ...readFields(input, NAMES), ...(await readOptional(ctx, input)) };
  return inFamily(ctx, null, async (tx, family) => {
    if (!family.home) throw errors.FAMILY_NEEDS_RECORD();
    const children = childrenOf(family);
    const same =
      children.find((child) => wholeName(child) === wholeName(details)) ??
      children.find((child) => isSameChild(details, child));
    if (same) {
      await addAgain(tx, family, same, details);
      return true;
    }
    if (children.length >= MOST_CHILDREN) throw errors.CHILDREN_TOO_MANY(undefined, { limit: MOST_CHILDREN });
    const { person: parent } = family;
    if ((await lookalikesOf(tx, parent, details)).length > 0) {
      await householdIdOf(tx, parent);
      await tx.db.insert(ChildClaim, {
        parentId: parent.id,
        accountId: tx.actor.accountId,
        details,
        createdAt: tx.now,
      });
      return false;
    }
    const child = await enterChild(tx, parent, details);
    const differences = personDifferences({}, child, [], await churchToday(tx));
    await recordChange(tx, family, { personId: child.id, differences, isNewRecord: true });
    return false;
  });
}

export async function correctChild(
  ctx: Context,
  id: string,
  input: ChildInput,
  version?: number | null,
): Promise<void> {
  const changes = { ...readChanges(input, NAMES), ...(await readOptional(ctx, input)) };
  await inFamily(ctx, null, async (tx, family) => {
    const child = found(childrenOf(family).find((each) => each.id === id));
    if (changes.allergies !== undefined && !(await seesAllergies(tx, family, child)))
      throw errors.ALLERGIES_CLOSED('allergies');
    await saveChild(tx, family, child, changes, version);
  });
}

function withClaim(
  ctx: Context,
  id: string,
  work: (tx: Context, claim: ChildClaim, parent: Person) => Promise<void>,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    await lockPeople(tx);
    const claim = found(await tx.db.findOneBy(ChildClaim, { id }));
    const parent = found(await tx.db.findOneBy(Person, { id: claim.parentId }));
    await work(tx, claim, parent);
    await tx.db.delete(ChildClaim, { id });
  });
}

/** With `sameAsId`, that record joins the parent's household and gains what it lacked. Without, the child is new. */
export function acceptClaim(ctx: Context, id: string, sameAsId: OptionalString): Promise<void> {
  return withClaim(ctx, id, async (tx, { details, accountId, createdAt }, parent) => {
    const about = { parent: personName(parent) };
    if (!sameAsId) {
      const child = await enterChild(tx, parent, details);
      const differences = personDifferences({}, child, [], await churchToday(tx));
      const change = { personId: child.id, accountId, differences, isNewRecord: true, isSeen: true };
      await tx.db.insert(DetailChange, { ...change, role: 'parent', createdAt });
      return audit(tx, personName(child), about);
    }
    const child = found((await lookalikesOf(tx, parent, details)).find((each) => each.id === sameAsId));
    const allergies = [...new Set([child.allergies, details.allergies].filter(Boolean))].join('\n') || null;
    const householdId = await householdIdOf(tx, parent);
    await revisePerson(tx, {
      id: child.id,
      changes: { ...blanksFilled(child, details), allergies, householdId, isChild: true },
    });
    await audit(tx, personName(child), about);
  });
}

export function dismissClaim(ctx: Context, id: string): Promise<void> {
  return withClaim(ctx, id, (tx, _, parent) => audit(tx, personName(parent)));
}
