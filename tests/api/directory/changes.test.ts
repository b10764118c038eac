import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { HOUSEHOLD_CREATE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, wife] = [await site.as('office'), await site.as('member')];

const SAVE = mutation('directoryListingSave', { input: 'DirectoryListingInput!' });
const UPDATE = mutation('personUpdate', { id: 'ID!', input: 'PersonInput!' });
const shares = ['email', 'phone', 'address', 'birthday'];

async function listed(fullName) {
  const member = await site.as('member', { fullName });
  await member.mutate(SAVE, { input: { shares: [] } });
  const [{ id }] = await site.sql('SELECT person_id AS id FROM account WHERE id = $1', [member.account.id]);
  const { household } = await office.mutate(HOUSEHOLD_CREATE, {
    personId: id,
    input: { name: fullName, street: '1 Old Road' },
  });
  await office.mutate(UPDATE, { id, input: { birthDate: '1970-03-04' } });
  await member.mutate(SAVE, { input: { shares } });
  const seen = async () =>
    (await wife.query(`{ directory(search: "${fullName}") { nodes { email phone address birthday } } }`)).nodes[0];
  expect(await seen()).toEqual({
    email: member.account.email,
    phone: null,
    address: '1 Old Road',
    birthday: '--03-04',
  });
  return { member, id, household, seen };
}

test('a new home is hidden until he shares it again, and he can see why', async () => {
  const { member, id, seen } = await listed('Abel Moved');
  const shelter = await site.sql("INSERT INTO household (name, street) VALUES ('Abel', '2 New Lane') RETURNING id");
  await office.mutate(UPDATE, { id, input: { householdId: shelter[0].id } });
  expect(await seen()).toMatchObject({ address: null, birthday: '--03-04' });
  expect(
    (await member.query('{ viewer { directoryListing { shares changedDetails available { address } } } }'))
      .directoryListing,
  ).toEqual({
    shares: ['email', 'phone', 'birthday'],
    changedDetails: ['address'],
    available: { address: '2 New Lane' },
  });
  await member.mutate(SAVE, { input: { shares } });
  expect((await seen()).address).toBe('2 New Lane');
});

test("so is a change to the household's address", async () => {
  const { household, seen } = await listed('Bert Edited');
  await office.mutate(mutation('householdUpdate', { id: 'ID!', input: 'HouseholdInput!' }), {
    id: household.id,
    input: { street: '3 Far Way' },
  });
  expect((await seen()).address).toBeNull();
});

test('so are a birthday that the office changes and a phone that it adds', async () => {
  const { member, id, seen } = await listed('Carl Filled');
  await office.mutate(UPDATE, { id, input: { birthDate: '1970-05-06', phone: '559-555-0188' } });
  expect(await seen()).toEqual({ email: member.account.email, phone: null, address: '1 Old Road', birthday: null });
});
