import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { CHILD_ADD, CHILD_CORRECT, familyOf, surname } from '../../support/family.ts';
import {
  ACCOUNT_LINK,
  addPerson,
  HOUSEHOLD_CREATE,
  memberOnRecord,
  PERSON_MERGE,
  PERSON_UPDATE,
  readPerson,
} from '../../support/people.ts';
import { confirmAll } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, pastor] = [await site.as('office'), await site.as('pastor')];

const SHARE = mutation('personAllergiesShare', { id: 'ID!' });

const allergiesSeenBy = async (adult) => (await familyOf(adult)).children.map(({ allergies }) => allergies);
const move = (staff, id, householdId) => staff.mutate(PERSON_UPDATE, { id, input: { householdId } });

async function householder() {
  const lastName = surname();
  const adult = await memberOnRecord(site, `Ana ${lastName}`);
  const { household } = await office.mutate(HOUSEHOLD_CREATE, { personId: adult.personId, input: { name: lastName } });
  return Object.assign(adult, { lastName, householdId: household.id });
}

async function motherAndChild() {
  const mother = await householder();
  await mother.mutate(CHILD_ADD, { input: { firstName: 'Mateo', lastName: mother.lastName, allergies: 'Peanuts' } });
  return { mother, childId: (await familyOf(mother)).children[0].id };
}

test.each([
  ['moves the child to', (childId, other) => move(office, childId, other.householdId)],
  ['moves in with the child', (_, other, mother) => move(office, other.personId, mother.householdId)],
  [
    'merges the child into the home of',
    async (fromId, { householdId }) => {
      const { id: intoId } = await addPerson(office, 'Mateo Twin', { isChild: true, householdId });
      await office.mutate(PERSON_MERGE, { fromId, intoId });
    },
  ],
])('when the office %s another adult, she reads no allergies until a pastor shares them', async (_, bring) => {
  const [{ mother, childId }, other] = [await motherAndChild(), await householder()];
  await bring(childId, other, mother);
  const [child] = (await familyOf(other)).children;
  expect(child.allergies).toBeNull();
  expect((await other.problem(CHILD_CORRECT, { id: child.id, input: { allergies: '' } })).code).toBe(
    'ALLERGIES_CLOSED',
  );
  expect(await readPerson(pastor, child, 'allergiesWithheldFrom { id }')).toEqual({
    allergiesWithheldFrom: [{ id: other.personId }],
  });
  await pastor.mutate(SHARE, { id: child.id });
  expect(await allergiesSeenBy(other)).toEqual(['Peanuts']);
});

test('a mother goes on reading them when another adult moves in', async () => {
  const [{ mother }, other] = [await motherAndChild(), await householder()];
  await move(office, other.personId, mother.householdId);
  expect(await allergiesSeenBy(mother)).toEqual(['Peanuts']);
});

test('a move by a pastor opens them at once', async () => {
  const [{ childId }, other] = [await motherAndChild(), await householder()];
  await move(pastor, childId, other.householdId);
  expect(await allergiesSeenBy(other)).toEqual(['Peanuts']);
});

test('an account that the office linked reads them only once a pastor confirms it', async () => {
  const { mother } = await motherAndChild();
  const aunt = await addPerson(pastor, `Tía ${mother.lastName}`, { householdId: mother.householdId });
  const linked = await site.as('member');
  await office.mutate(ACCOUNT_LINK, { personId: aunt.id, accountId: linked.account.id });
  expect(await allergiesSeenBy(linked)).toEqual([null]);
  await confirmAll(pastor, aunt);
  expect(await allergiesSeenBy(linked)).toEqual(['Peanuts']);
});
