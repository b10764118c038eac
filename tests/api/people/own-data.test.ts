import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import {
  ACCOUNT_LINK,
  addLedger,
  addPerson,
  CONSENT_SET,
  downloadOf,
  HOUSEHOLD_CREATE,
  NOTE_ADD,
  readPerson,
  signInByCode,
} from '../../support/people.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');
const ledger = await addLedger(site);
const ACCOUNT_DELETE = mutation('accountDelete', { currentPassword: 'String' });
const proof = { currentPassword: PASSWORD };

const deletionOf = async (member) =>
  (await member.query('{ viewer { deletion { recordName erasesRecord keptRecords } } }')).deletion;

async function knownMember(firstName, phone) {
  const email = `${firstName.toLowerCase()}@example.org`;
  const person = await addPerson(office, `${firstName} Ríos`, {
    email,
    phone,
    birthDate: '1948-03-01',
    tags: ['Coro'],
  });
  const { household } = await office.mutate(HOUSEHOLD_CREATE, {
    personId: person.id,
    input: { name: 'Ríos', street: `1 ${firstName} St` },
  });
  await office.mutate(CONSENT_SET, { id: person.id, channel: 'text', isGranted: true });
  await office.mutate(NOTE_ADD, { personId: person.id, input: { body: `About ${firstName}` } });
  return { person, household, member: await site.as('member', { email }) };
}

async function tablesHolding(pattern) {
  const tables = await site.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
  const holding = [];
  for (const { tablename } of tables) {
    if ((await site.sql(`SELECT 1 FROM "${tablename}" t WHERE t::text ~* $1`, [pattern])).length)
      holding.push(tablename);
  }
  return holding;
}

test('the download has the account and every module’s rows, and nothing of others or of secrets', async () => {
  const { person, household, member } = await knownMember('Alba', '5595550170');
  await ledger.give(person, 20_00);
  await ledger.give(await addPerson(office, 'Bruno Ríos', { householdId: household.id }), 99_00);
  const download = await downloadOf(member);
  expect(download).toMatchObject({
    account: { email: 'alba@example.org' },
    person: { birthDate: '1948-03-01', tags: ['Coro'] },
    household: { street: '1 Alba St' },
    consent: [{ channel: 'text', isGranted: true }],
    ledger: [{ cents: 20_00 }],
  });
  expect(JSON.stringify(download)).not.toMatch(/Bruno|About Alba|password/i);
});

test('deleting needs the password, then leaves the name only in the audit log', async () => {
  const { member } = await knownMember('Celeste', '5595550171');
  expect((await member.problem(ACCOUNT_DELETE, { currentPassword: 'wrong' })).code).toBe('WRONG_PASSWORD');
  expect(await tablesHolding('celeste|5550171')).toEqual([
    'account',
    'audit_entry',
    'consent',
    'household',
    'person',
    'person_note',
  ]);
  await member.mutate(ACCOUNT_DELETE, proof);
  expect(await member.refusal('{ viewer { id } }')).toBe('UNAUTHENTICATED');
  expect(await tablesHolding('celeste|5550171')).toEqual(['audit_entry']);
});

test.each([
  ['linked', {}],
  ['still waiting for the office', { phone: '5595550174' }],
])('a guest who signed up, %s, leaves no trace of their sign-in codes', async (_, extra) => {
  const email = `fabi${extra.phone ?? ''}@example.org`;
  const input = { firstName: 'Fabi', lastName: 'Sol', email, ...extra };
  await site.guest().mutate(mutation('meetingRequestSend', { input: 'MeetingRequestInput!' }), { input });
  await (await signInByCode(site, email)).mutate(ACCOUNT_DELETE);
  const holding = await tablesHolding(email);
  if (extra.phone) expect(holding).toEqual(expect.arrayContaining(['inbox_item', 'person']));
  else expect(holding).toEqual([]);
  expect(await site.sql('SELECT id FROM message WHERE recipient = $1 AND person_id IS NULL', [email])).toEqual([]);
});

test('rows that a module must keep stay, with the name and nothing else', async () => {
  const { person, member } = await knownMember('Dora', '5595550172');
  await ledger.give(person, 150_00);
  await site.sql('DELETE FROM record_hold WHERE person_id = $1', [person.id]);
  expect(await deletionOf(member.with({ language: 'es' }))).toEqual({
    recordName: 'Dora Ríos',
    erasesRecord: true,
    keptRecords: ['registros de ofrendas'],
  });
  await member.mutate(ACCOUNT_DELETE, proof);
  expect(await ledger.total(person)).toBe(150_00);
  expect(await site.sql('SELECT first_name, birth_date, tags FROM person WHERE id = $1', [person.id])).toEqual([
    { first_name: 'Dora', birth_date: null, tags: [] },
  ]);
  expect(await tablesHolding('dora@|5550172|Dora St|About Dora')).toEqual([]);
});

test('a record stays while another account is linked to it', async () => {
  const { person, member } = await knownMember('Elsa', '5595550173');
  await downloadOf(member);
  await office.mutate(ACCOUNT_LINK, { personId: person.id, accountId: (await site.addAccount('member')).id });
  expect((await deletionOf(member)).erasesRecord).toBe(false);
  await member.mutate(ACCOUNT_DELETE, proof);
  expect((await readPerson(office, person)).email).toBe('elsa@example.org');
});

test('of the last two administrators leaving at once, one has to stay', async () => {
  const admins = [await site.as('admin'), await site.as('admin')];
  const answers = await Promise.all(admins.map((admin) => admin.query(ACCOUNT_DELETE, proof)));
  expect(answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(['LAST_ADMIN_CANNOT_LEAVE']);
  expect(await site.sql("SELECT 1 FROM account WHERE 'admin' = ANY(roles)")).toHaveLength(1);
});
