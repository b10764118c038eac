import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { ASK_TO_MEET } from '../../support/inbox.ts';
import { ownGiving } from '../../support/online-giving.ts';
import { downloadOf, HOUSEHOLD_CREATE, readPerson } from '../../support/people.ts';
import {
  changesFor,
  CLOSED,
  CONFIRM,
  confirmAll,
  OPEN,
  reachOf,
  recordHolds,
  REFUSE,
  rowOf,
  YEAR,
} from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';
import { EMAIL_ONE, give } from '../../support/statements.ts';

const site = await startSite();
const { office, treasurer, pastor, enter, addHistory, donor, edit, signIn, spareAccount, link, merge, readdress } =
  await recordHolds(site);
const admin = await site.as('admin');

let victims = 0;
const newName = () => ({ firstName: 'Elena', lastName: `Victim${'abcdefghij'[(victims += 1)].repeat(2)}${victims}` });
const recordAt = async (email) =>
  (
    await admin.query(
      'query ($email: String) { people(search: $email) { nodes { id name firstName lastName email phone } } }',
      { email },
    )
  ).nodes[0];

async function signUpAs(fullName) {
  const email = newEmail();
  const member = await signIn(email);
  await member.mutate(mutation('profileUpdate', { input: 'ProfileInput!' }), { input: { fullName } });
  return [await recordAt(email), member];
}

/** Each returns a record with the donor's name and phone, and an email address of the office's own. */
const WAYS = {
  'entering a record': () => enter({ ...newName(), phone: newPhone() }, office),
  async 'importing one'() {
    const email = newEmail();
    await transfers(site, office).run(rowOf(newName(), email, newPhone()));
    return recordAt(email);
  },
  'renaming a trusted one': async () => (await edit(await enter({ phone: newPhone() }), newName())).person,
  async 'renaming it a letter at a time'() {
    const own = await enter({ firstName: 'Nora', phone: newPhone() });
    await edit(own, { firstName: 'Lora' });
    return (await edit(own, { firstName: 'Lola' })).person;
  },
  async 'naming it by a merge'() {
    const own = await enter({ firstName: '', lastName: '', phone: newPhone() });
    return (await merge(await enter({ ...newName(), email: null, phone: own.phone }), own)).person;
  },
};

test.each(Object.keys(WAYS))('%s in a donor’s name opens what others file only once confirmed', async (way) => {
  const record = await WAYS[way]();
  const clerk = await signIn(record.email);
  await addHistory({ ...record, email: null });
  expect(await reachOf(clerk)).toEqual(CLOSED);
  expect((await treasurer.problem(EMAIL_ONE, { year: YEAR, id: record.id })).code).toBe('STATEMENT_HELD');
  for (const keeper of [treasurer, pastor]) await confirmAll(keeper, record);
  expect(await reachOf(clerk)).toEqual(OPEN);
});

test('signing up in a donor’s name opens nothing that the treasurer files, nor tells that she has', async () => {
  const [record, stranger] = await signUpAs('Elena Borrowed');
  const fields = 'deletion { keptRecords } giving { awaitsConfirmation years { cents } } statements { year }';
  const view = async () => [
    await stranger.query(`{ viewer { ${fields} } }`),
    { ...(await downloadOf(stranger)), exportedAt: 0 },
  ];
  const before = await view();
  await give(site, record, `${YEAR}-03-01`, 777001);
  expect(await view()).toEqual(before);
  expect(await changesFor(treasurer, record)).toMatchObject([{ cause: 'signUp' }]);
});

test('a name that was borrowed and given back stays held, and the treasurer sees it', async () => {
  const own = await enter();
  await edit(own, { firstName: 'Elena', lastName: 'Lent' });
  await addHistory({ ...own, email: null });
  await edit(own, { firstName: own.firstName, lastName: own.lastName });
  expect((await reachOf(await signIn(own.email))).giving).toBe(false);
  const [{ details }] = await changesFor(treasurer, own);
  expect(details[0]).toMatchObject({ kind: 'name', previous: expect.stringContaining('Elena Lent') });
});

test('a confirmation does not cover a home that was added after the treasurer looked', async () => {
  const rosa = await donor({}, office);
  const [{ id }] = await changesFor(treasurer, rosa);
  await office.mutate(HOUSEHOLD_CREATE, { personId: rosa.id, input: { name: 'Clerk', street: '1 Clerk St' } });
  expect((await treasurer.problem(CONFIRM, { id })).code).toBe('RECORD_CHANGE_GONE');
  expect(await changesFor(treasurer, rosa)).toHaveLength(1);
});

test('the treasurer is asked once, however often the office corrected a record before its first gift', async () => {
  const rosa = await enter({}, office);
  const email = await readdress(rosa);
  await edit(rosa, { phone: newPhone() });
  await give(site, rosa, `${YEAR}-03-01`, 777001);
  const changes = await changesFor(treasurer, rosa);
  expect(changes).toHaveLength(1);
  await treasurer.mutate(CONFIRM, { id: changes[0].id });
  expect((await reachOf(await signIn(email))).giving).toBe(true);
  await edit(rosa, { email: rosa.email });
  expect((await treasurer.problem(EMAIL_ONE, { year: YEAR, id: rosa.id })).code).toBe('STATEMENT_HELD');
});

test.each([
  ['a new email', (own) => readdress(own)],
  ['a harmless second merge', async (own) => merge(await enter({ email: null }), own)],
])('%s does not hide a merge from those who confirm', async (_, cover) => {
  const [rosa, own] = [await donor(), await enter()];
  await merge(rosa, own);
  await cover(own);
  await signIn((await readPerson(office, own)).email);
  for (const keeper of [treasurer, pastor]) {
    const names = (await changesFor(keeper, own)).map(({ mergedNames }) => mergedNames);
    expect(names).toEqual([expect.stringContaining(rosa.name)]);
  }
});

describe('nobody is asked to confirm', () => {
  test('a new family that has not given', async () => {
    const rosa = await enter({}, office);
    await office.mutate(HOUSEHOLD_CREATE, { personId: rosa.id, input: { name: 'Home', street: '1 Olive Ave' } });
    await signIn(rosa.email);
    expect(await changesFor(admin, rosa)).toEqual([]);
  });

  test.each([
    ['Jose', 'José'],
    ['Gonsales', 'González'],
    ['Jonh Paul', 'John Paul'],
    ['Micheal', 'Michael'],
    ['Cristna', 'Cristina'],
  ])('%s corrected to %s', async (typed, firstName) => {
    const rosa = await donor({ firstName: typed });
    const { person } = await edit(rosa, { firstName });
    expect(await changesFor(admin, person)).toEqual([]);
    expect(await reachOf(await signIn(rosa.email))).toEqual(OPEN);
  });

  test('a request to meet that gives the account’s own address', async () => {
    const rosa = await enter({}, office);
    const { firstName, lastName, email } = rosa;
    await site.guest().mutate(ASK_TO_MEET, { input: { firstName, lastName, email, message: 'zebra' } });
    expect((await reachOf(await signIn(email))).pastoral).toBe(true);
    expect(await changesFor(pastor, rosa)).toEqual([]);
  });

  test('what an account gave signed in, or its statement', async () => {
    const [record, member] = await signUpAs('Olga Online');
    await give(site, record, `${YEAR}-03-01`, 777001, { accountId: member.accountId });
    expect((await reachOf(member)).giving).toBe(true);
    expect(await changesFor(treasurer, record)).toEqual([]);
    await give(site, record, `${YEAR}-03-02`, 500);
    expect((await ownGiving(member)).gifts).toMatchObject([{ cents: 777001 }]);
    expect((await member.query('{ viewer { statements { year } } }')).statements).toBeNull();
  });
});

test('a merge does not show the office which of the two has given', async () => {
  const shown = [];
  for (const [from, into] of [
    [enter, enter],
    [enter, donor],
    [donor, donor],
    [donor, enter],
  ]) {
    const main = await into();
    await signIn(main.email);
    await merge(await from(), main);
    shown.push(await readPerson(office, main, 'accounts { heldScopes }'));
  }
  expect(shown).toEqual(Array(4).fill(shown[0]));
});

describe('refusing', () => {
  const refuse = async (person) => treasurer.mutate(REFUSE, { id: (await changesFor(treasurer, person))[0].id });

  test('puts the address back and unlinks the account that came with it', async () => {
    const rosa = await donor();
    const clerk = await signIn(await readdress(rosa));
    await refuse(rosa);
    expect(await readPerson(office, rosa, 'email accounts { id }')).toEqual({ email: rosa.email, accounts: [] });
    expect(await changesFor(admin, rosa)).toEqual([]);
    expect([await reachOf(clerk), await reachOf(await signIn(rosa.email))]).toEqual([CLOSED, OPEN]);
  });

  test('undoes a link, and leaves her own account', async () => {
    const rosa = await donor();
    const member = await signIn(rosa.email);
    await link(await spareAccount(), rosa);
    await refuse(rosa);
    expect((await readPerson(office, rosa, 'accounts { id }')).accounts).toEqual([{ id: member.accountId }]);
  });

  test('keeps a made-up record closed, where it can still be confirmed', async () => {
    const rosa = await donor({}, office);
    const member = await signIn(rosa.email);
    await refuse(rosa);
    expect([await changesFor(treasurer, rosa), (await reachOf(member)).giving]).toEqual([[], false]);
    const { nodes } = await treasurer.query(
      `{ recordChanges(isRefused: true, personIds: ["${rosa.id}"]) { nodes { id } } }`,
    );
    await treasurer.mutate(CONFIRM, nodes[0]);
    expect((await reachOf(member)).giving).toBe(true);
  });

  test('is not for the office', async () => {
    const rosa = await donor({}, office);
    const [{ id }] = await changesFor(treasurer, rosa);
    expect((await office.problem(REFUSE, { id })).code).toBe('RECORD_CHANGE_GONE');
  });
});
