import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { newEmail } from '../../support/campaigns.ts';
import { ownGiving } from '../../support/online-giving.ts';
import { HOUSEHOLD_CREATE, NOTE_ADD, PERSON_DELETE, PERSON_UPDATE, readPerson } from '../../support/people.ts';
import { confirmAll, recordHolds, YEAR } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';
import { EMAIL_ONE, give, PARTNER_SET, preview, statementsOf } from '../../support/statements.ts';

const site = await startSite();
const { office, treasurer, pastor, enter, donor, signIn, readdress } = await recordHolds(site);
const admin = await site.as('admin');

const HOME = { name: 'Home', street: '12 Olive Ave', city: 'Fresno', region: 'CA', postalCode: '93701' };
const house = async ({ id }) => (await admin.mutate(HOUSEHOLD_CREATE, { personId: id, input: HOME })).household;
const remove = ({ id }) => office.mutate(PERSON_DELETE, { id });

async function officeView({ id, firstName, lastName, email }) {
  const { data } = await office.request(
    `query ($id: ID!, $input: PersonInput!) { person(id: $id) { id } people { totalCount } households { totalCount }
      personTags likelyDuplicates(input: $input) { id } }`,
    { id, input: { firstName, lastName, email } },
  );
  return [
    data,
    (await office.problem(PERSON_UPDATE, { id, input: {} })).code,
    (await office.problem(PERSON_DELETE, { id })).code,
  ];
}

test('deleting looks the same to the office whether or not the person has given', async () => {
  const views = [];
  for (const add of [enter, donor]) {
    const person = await add({ tags: ['Choir'] });
    await house(person);
    await remove(person);
    views.push(await officeView(person));
  }
  expect(views[0][0].person).toBeNull();
  expect(views[1]).toEqual(views[0]);
});

test('so does a donor’s erasing herself', async () => {
  const rosa = await donor();
  await (await signIn(rosa.email)).mutate(mutation('accountDelete'));
  expect(await readPerson(office, rosa)).toBeNull();
  await treasurer.mutate(mutation('donorAddressAdd', { id: 'ID!', input: 'DonorAddressInput!' }), {
    id: rosa.id,
    input: { street: '3 Late St', postalCode: '93701' },
  });
  expect((await preview(treasurer, YEAR, rosa)).join()).toContain('3 Late St');
  expect((await office.query('{ households(search: "Late") { totalCount } }')).totalCount).toBe(0);
});

test('the treasurer keeps a deleted donor, her joint statement and where it goes', async () => {
  const rosa = await donor();
  const luis = await donor({ householdId: (await house(rosa)).id });
  await treasurer.mutate(PARTNER_SET, { year: YEAR, personId: rosa.id, partnerId: luis.id });
  const id = [rosa.id, luis.id].sort()[0];
  const before = await preview(treasurer, YEAR, { id });
  for (const person of [rosa, luis]) await remove(person);
  expect(await preview(treasurer, YEAR, { id })).toEqual(before);
  const { nodes } = await treasurer.query(`{ donors(search: "${rosa.email}") { nodes { name giving { cents } } } }`);
  expect(nodes).toEqual([{ name: rosa.name, giving: { cents: 777001 } }]);
  await treasurer.mutate(EMAIL_ONE, { year: YEAR, id });
  expect((await site.emailTo(rosa.email)).subject).toContain(String(YEAR));
});

test('deleting does not release an address that was held', async () => {
  const rosa = await donor();
  await readdress(rosa);
  await remove(rosa);
  expect((await treasurer.problem(EMAIL_ONE, { year: YEAR, id: rosa.id })).code).toBe('STATEMENT_HELD');
  await confirmAll(treasurer, rosa);
  await treasurer.mutate(EMAIL_ONE, { year: YEAR, id: rosa.id });
});

test('an account whose record is deleted keeps only what it gave signed in', async () => {
  const rosa = await donor();
  const member = await signIn(rosa.email);
  await give(site, rosa, `${YEAR}-04-01`, 500, { accountId: member.accountId });
  await remove(rosa);
  expect((await ownGiving(member)).gifts).toMatchObject([{ cents: 500 }]);
});

test('undoing an import does not single out who has given, or has a pastor’s note', async () => {
  const { run, undo, idOf } = transfers(site, office);
  const rows = ['Gilda', 'Noah', 'Plain'].map((name) => `${name},${name}son,${newEmail()},1 ${name} St`);
  const done = await run(['First Name,Last Name,Email,Street', ...rows].join('\n'));
  const id = await idOf('Gilda');
  await give(site, { id }, `${YEAR}-04-01`, 500);
  const noah = { id: await idOf('Noah') };
  await pastor.mutate(NOTE_ADD, { personId: noah.id, input: { body: 'Private', isPastoral: true } });
  await undo(done);
  const { data } = await office.request(`{ peopleImport(id: "${done.id}") { undoCounts { removed kept } }
    people(search: "son") { totalCount } households(search: "St") { totalCount } }`);
  expect(data).toEqual({
    peopleImport: { undoCounts: { removed: 3, kept: 0 } },
    people: { totalCount: 0 },
    households: { totalCount: 0 },
  });
  expect((await treasurer.query(`{ donor(id: "${id}") { giving { cents } } }`)).giving.cents).toBe(500);
  expect((await pastor.query('{ people(search: "son") { nodes { id notes { totalCount } } } }')).nodes).toEqual([
    { ...noah, notes: { totalCount: 1 } },
  ]);
  expect(await treasurer.query('{ donorSearch(search: "Noah") { id } }')).toEqual([]);
  await pastor.mutate(PERSON_UPDATE, { ...noah, input: { status: 'regular' } });
  expect((await readPerson(office, noah)).household.street).toBe('1 Noah St');
});

test('the audit log does not name a donor whom the treasurer adds', async () => {
  await treasurer.mutate(mutation('donorCreate', { input: 'DonorInput!' }), { input: { firstName: 'Quiet' } });
  const { nodes } = await admin.query('{ auditEntries(first: 1) { nodes { action subject } } }');
  expect(nodes).toEqual([{ action: 'donorCreate', subject: null }]);
});

const DONOR_MERGE = mutation('donorMerge', { fromId: 'ID!', intoId: 'ID!' });

test('the treasurer moves a deleted duplicate’s giving to the record that stayed', async () => {
  const rosa = await donor();
  const twin = await donor({ lastName: rosa.lastName });
  const home = await house(twin);
  await treasurer.mutate(EMAIL_ONE, { year: YEAR, id: twin.id });
  const ids = { fromId: twin.id, intoId: rosa.id };
  expect((await treasurer.problem(DONOR_MERGE, ids)).code).toBe('DONOR_NOT_DELETED');
  await remove(twin);
  const found = () => treasurer.query(`{ donorSearch(search: "${rosa.name}") { id isDeleted } }`);
  expect(await found()).toEqual([
    { id: rosa.id, isDeleted: false },
    { id: twin.id, isDeleted: true },
  ]);
  expect((await treasurer.problem(DONOR_MERGE, { ...ids, intoId: twin.id })).code).toBe('SAME_DONOR');
  const before = await readPerson(office, rosa, 'version timeline { title }');

  await treasurer.mutate(DONOR_MERGE, ids);
  expect((await statementsOf(treasurer, YEAR)).filter(({ name }) => name === rosa.name)).toMatchObject([
    { id: rosa.id, cents: 2 * 777001, status: 'changed' },
  ]);
  expect(await found()).toHaveLength(1);
  expect(await site.sql('SELECT 1 FROM household WHERE id = $1', [home.id])).toEqual([]);
  expect(await readPerson(office, rosa, 'version timeline { title }')).toEqual(before);
  expect((await treasurer.problem(DONOR_MERGE, ids)).code).toBe('NOT_FOUND');
});

test('whoever signs up in a donor’s name cannot erase the pledge that was filed under it', async () => {
  const namesake = await signIn(newEmail());
  const [{ personId }] = await site.sql('SELECT person_id AS "personId" FROM account WHERE id = $1', [
    namesake.accountId,
  ]);
  const [{ id: fundId }] = await site.sql('SELECT id FROM fund LIMIT 1');
  const input = { personId, fundId, cents: 50_000, startsOn: `${YEAR}-01-01`, endsOn: `${YEAR}-12-31` };
  await treasurer.mutate(mutation('pledgeCreate', { input: 'PledgeInput!' }), { input });
  await namesake.mutate(mutation('accountDelete'));
  expect(await site.sql('SELECT cents::int FROM pledge WHERE person_id = $1', [personId])).toEqual([{ cents: 50_000 }]);
  expect(await readPerson(office, { id: personId })).toBeNull();
});
