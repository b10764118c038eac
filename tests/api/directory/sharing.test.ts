import { expect, test } from 'vitest';
import { APPROVAL, signUp } from '../../support/approvals.ts';
import { mutation } from '../../support/caller.ts';
import { addPerson, HOUSEHOLD_CREATE, PERSON_UPDATE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const [office, reader] = [await site.as('office'), await site.as('member')];

const SAVE = mutation('directoryListingSave', { input: 'DirectoryListingInput!' });
const REMOVE = mutation('directoryListingRemove');
const NOTHING = { email: null, phone: null, address: null, birthday: null, about: null };

async function find(search) {
  const document = `query ($search: String) { directory(search: $search) { totalCount nodes { name ${Object.keys(NOTHING)} } } }`;
  const { nodes, totalCount } = await reader.query(document, { search });
  expect(totalCount).toBe(nodes.length);
  return nodes;
}

async function memberWithRecord(name, details) {
  const person = await addPerson(office, name, details);
  return { person, member: await site.as('member', { fullName: name, personId: person.id }) };
}

test('an adult is absent until they join, shows only what they tick, and can leave', async () => {
  const { person, member } = await memberWithRecord('Íñigo Peña', { phone: '559-555-0160', birthDate: '1948-03-01' });
  const input = { name: 'Peña', street: '12 Olive Ave', city: 'Fresno', region: 'CA', postalCode: '93701' };
  await office.mutate(HOUSEHOLD_CREATE, { personId: person.id, input });
  expect(await find('pena')).toEqual([]);

  await member.mutate(SAVE, { input: { shares: [] } });
  expect(await find('pena inigo')).toEqual([{ name: 'Íñigo Peña', ...NOTHING }]);
  for (const hidden of ['Olive', '5595550160', member.account.email]) expect(await find(hidden)).toEqual([]);

  await member.mutate(SAVE, { input: { shares: ['birthday', 'address', 'phone'], about: 'Sings bass' } });
  expect(await find('bass')).toEqual([
    {
      name: 'Íñigo Peña',
      email: null,
      phone: '+15595550160',
      address: '12 Olive Ave, Fresno, CA 93701',
      birthday: '--03-01',
      about: 'Sings bass',
    },
  ]);
  await member.mutate(REMOVE);
  expect(await find('pena')).toEqual([]);
});

const teenBirthday = `${new Date().getFullYear() - 17}-06-15`;

test.each([
  ['Marked', { isChild: true }],
  ['Young', { birthDate: teenBirthday }],
  ['Departed', { status: 'deceased' }],
])('%s leaves the directory when the office records %j, and cannot join again', async (name, input) => {
  const { person, member } = await memberWithRecord(`${name} Lee`, { birthDate: '--06-15' });
  await member.mutate(SAVE, { input: { shares: ['email'] } });
  expect(await find(name)).toHaveLength(1);
  await office.mutate(PERSON_UPDATE, { id: person.id, input });
  expect(await find(name)).toEqual([]);
  expect(await member.problem(SAVE, { input: { shares: [] } })).toMatchObject({ code: 'DIRECTORY_ADULTS_ONLY' });
});

test('a choice made as a child does not list him at 18, and his own then does', async () => {
  const { person, member } = await memberWithRecord('Grown Lee');
  await member.mutate(SAVE, { input: { shares: ['email'] } });
  await site.sql("UPDATE directory_listing SET created_at = '2017-12-01' WHERE account_id = $1", [member.account.id]);
  await site.sql("UPDATE person SET is_child = true, birth_date = '2000-01-01' WHERE id = $1", [person.id]);
  expect(await find('Grown')).toEqual([]);
  expect((await member.query('{ viewer { directoryListing { isListed } } }')).directoryListing.isListed).toBe(false);
  await member.mutate(SAVE, { input: { shares: [] } });
  expect(await find('Grown')).toMatchObject([NOTHING]);
});

test('an account whose record is in doubt waits for the office', async () => {
  for (const name of ['Ana Ruiz', 'Leo Ruiz']) await addPerson(office, name, { email: 'ruiz@example.org' });
  const member = await site.as('member', { email: 'ruiz@example.org' });
  expect(await member.problem(SAVE, { input: { shares: [] } })).toMatchObject({ code: 'DIRECTORY_NEEDS_RECORD' });
});

test('a search finds the name that is shown, and no title that was dropped from it', async () => {
  for (const [at, name] of ['Pastor Gómez (Staff)', 'Senior Pastor', 'Ana Pastor'].entries()) {
    const member = await signUp(site, name, `titled${at}@example.org`);
    await office.mutate(APPROVAL.approve, member.account);
    await member.mutate(SAVE, { input: { shares: [], about: 'Bakes bread' } });
  }
  const names = async (search) => (await find(search)).map(({ name }) => name).sort();
  expect(await names('bread')).toEqual(['A member', 'Ana Pastor', 'Gómez']);
  expect(await names('pastor')).toEqual(['Ana Pastor']);
  expect(await names(' GOMEZ  bread ')).toEqual(['Gómez']);
  expect(await names('staff')).toEqual([]);
});
