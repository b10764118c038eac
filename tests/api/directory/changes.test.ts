import { expect, test } from 'vitest';
import { statements } from '#server/migrations/0303-directory-digests.ts';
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

const HOME_UPDATE = mutation('householdUpdate', { id: 'ID!', input: 'HouseholdInput!' });
const street = '2 New Lane';

test.each(
  Object.entries({
    Untouched: [() => {}, '1 Old Road'],
    Edited: [({ household }) => office.mutate(HOME_UPDATE, { id: household.id, input: { street } }), null],
    Rehoused: [({ id }) => office.mutate(HOUSEHOLD_CREATE, { personId: id, input: { name: 'New', street } }), null],
    Joined: [
      async ({ id }) => {
        const [home] = await site.sql(
          "INSERT INTO household (name, street, created_at) VALUES ('Old', '3 Far St', '2020-01-01') RETURNING id",
        );
        await office.mutate(UPDATE, { id, input: { householdId: home.id } });
      },
      null,
    ],
  }),
)('the upgrade shows an address only if the office left it as it was shared: %s', async (name, [change, address]) => {
  const listing = await listed(`Ugo ${name}`);
  await site.sql('UPDATE directory_listing SET created_at = now() WHERE account_id = $1', [listing.member.account.id]);
  await change(listing);
  await site.sql(statements[1]);
  expect(await listing.seen()).toMatchObject({ address, birthday: '--03-04' });
});

test('the directory is in the order of the names that it shows, across pages', async () => {
  for (const fullName of ['Pastor Zoe Sorted', '⭐ Nina Sorted', 'Quique Sorted', 'Ángel Sorted']) {
    await (await site.as('member', { fullName })).mutate(SAVE, { input: { shares: [] } });
  }
  const query = `query ($after: String) {
    directory(search: "Sorted", first: 2, after: $after) { nodes { name } pageInfo { endCursor } } }`;
  const first = await wife.query(query);
  const second = await wife.query(query, { after: first.pageInfo.endCursor });
  const names = [...first.nodes, ...second.nodes].map(({ name }) => name.split(' ')[0]);
  expect(names).toEqual(['Ángel', 'Nina', 'Quique', 'Zoe']);
});
