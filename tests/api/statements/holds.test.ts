import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { LINKED_GIFT, onlineGiving, ownGiving, RECURRING_STOP } from '../../support/online-giving.ts';
import { ACCOUNT_LINK, downloadOf, HOUSEHOLD_CREATE, PERSON_MERGE } from '../../support/people.ts';
import { ACCOUNT_UNLINK, changesFor, confirmAll, reachOf, recordHolds, YEAR } from '../../support/record-holds.ts';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';
import { EMAIL_ALL, EMAIL_ONE, PARTNER_SET, preview, PRINT_ALL } from '../../support/statements.ts';

const site = await startSite();
const { office, treasurer, enter, addHistory, donor, edit, signIn, spareAccount } = await recordHolds(site);
const { give } = await onlineGiving(site);

const HOME = { name: 'Home', street: '12 Olive Ave', city: 'Fresno', region: 'CA', postalCode: '93701' };
const HOUSEHOLD_UPDATE = mutation('householdUpdate', { id: 'ID!', input: 'HouseholdInput!' });

const house = async ({ id }, details = {}) =>
  (await office.mutate(HOUSEHOLD_CREATE, { personId: id, input: { ...HOME, ...details } })).household;

async function statementOf({ lastName }) {
  const fields = 'id held emails address status';
  const list = `statements(search: "${lastName}") { nodes { ${fields} people { name } } }`;
  const { statements } = await treasurer.query(`{ statementYear(year: ${YEAR}) { ${list} } }`);
  return statements.nodes.find(({ people }) => people.some(({ name }) => name.endsWith(lastName)));
}

/** Entered with her address, which the treasurer confirmed at her first gift. */
async function donorAtHome() {
  const rosa = await enter();
  const home = await house(rosa);
  await addHistory(rosa);
  await confirmAll(treasurer, rosa);
  return { ...rosa, home };
}

async function sendAll() {
  await donor();
  for (const send of [EMAIL_ALL, PRINT_ALL]) {
    await treasurer.mutate(send, { year: YEAR });
    await site.runJobs();
  }
}

test('a changed email gets no statement, and the treasurer sees why, until she confirms it', async () => {
  const [rosa, email] = [await donor(), newEmail()];
  await edit(rosa, { email });
  expect(await statementOf(rosa)).toMatchObject({ held: ['email'], emails: [] });
  expect((await treasurer.problem(EMAIL_ONE, { year: YEAR, id: rosa.id })).code).toBe('STATEMENT_HELD');
  await sendAll();
  expect(site.smtp.emails.filter(({ to }) => to === email)).toEqual([]);
  await confirmAll(treasurer, rosa);
  await treasurer.mutate(EMAIL_ONE, { year: YEAR, id: rosa.id });
  expect((await site.emailTo(email)).subject).toContain(String(YEAR));
});

describe('the postal address', () => {
  test('of a family that the office enters is confirmed with their names, once', async () => {
    const rosa = await enter();
    const luis = await enter({ householdId: (await house(rosa)).id });
    await addHistory(rosa);
    await treasurer.mutate(PARTNER_SET, { year: YEAR, personId: rosa.id, partnerId: luis.id });
    expect(await statementOf(rosa)).toMatchObject({ held: ['identity'], address: [], emails: [] });
    for (const person of [rosa, luis]) await confirmAll(treasurer, person);
    expect(await statementOf(rosa)).toMatchObject({ held: [], address: ['12 Olive Ave', 'Fresno, CA 93701'] });
  });

  const street = '9 Clerk St';
  test.each(
    Object.entries({
      edited: ({ home }) => office.mutate(HOUSEHOLD_UPDATE, { id: home.id, input: { street } }),
      'that of a new household': (rosa) => house(rosa, { street }),
      'that of another household': async (rosa) =>
        edit(rosa, { householdId: (await house(await enter(), { street })).id }),
      imported: ({ firstName, lastName, email }) =>
        transfers(site, office).run(
          `First Name,Last Name,Email,Street,City,State,Zip\n${firstName},${lastName},${email},${street},Fresno,CA,93701`,
          { overwrite: true },
        ),
      'filled by a merge': async (rosa) => {
        const puppet = await enter({ email: null });
        await house(puppet, { street });
        await edit(rosa, { householdId: null });
        await addHistory(puppet);
        await office.mutate(PERSON_MERGE, { fromId: puppet.id, intoId: rosa.id });
      },
    }),
  )('is not printed when it is %s, until it is confirmed', async (_, move) => {
    const rosa = await donorAtHome();
    await move(rosa);
    await edit(rosa, { email: null });
    await sendAll();
    const held = expect.arrayContaining(['postal']);
    expect(await statementOf(rosa)).toMatchObject({ held, address: [], status: 'unsent' });
    expect((await preview(treasurer, YEAR, rosa)).join()).not.toContain(street);
    await confirmAll(treasurer, rosa);
    expect((await preview(treasurer, YEAR, rosa)).join()).toContain(street);
  });
});

test('a son who has turned 18 is not joined with his mother as a couple', async () => {
  const [rosa, son] = [await donorAtHome(), await enter()];
  await edit(son, { householdId: rosa.home.id });
  await site.sql("UPDATE person SET birth_date = '2000-01-01', created_at = '2010-01-01' WHERE id = $1", [son.id]);
  await treasurer.mutate(mutation('statementsJoinCouples', { year: 'Int!' }), { year: YEAR });
  expect(await site.sql('SELECT FROM statement_choice WHERE person_id = $1', [son.id])).toEqual([]);
});

test.each(
  Object.entries({
    'moved in': async (rosa, puppet) => edit(puppet, { householdId: rosa.home.id }),
    'whose household she is moved into': async (rosa, puppet) => edit(rosa, { householdId: (await house(puppet)).id }),
    'moved in as a child who then grows up': async (rosa, puppet) => {
      await edit(puppet, { householdId: rosa.home.id, isChild: true });
      await edit(puppet, { isChild: false });
    },
  }),
)('a made-up spouse %s gets no joint statement unconfirmed', async (_, marry) => {
  const [rosa, puppet] = [await donorAtHome(), await enter()];
  const clerk = await signIn(puppet.email);
  await marry(rosa, puppet);
  await treasurer.mutate(mutation('statementsJoinCouples', { year: 'Int!' }), { year: YEAR });
  await sendAll();
  expect(await statementOf(puppet)).toMatchObject({
    held: expect.arrayContaining(['household']),
    emails: [],
    address: [],
    status: 'unsent',
  });
  expect((await reachOf(clerk)).giving).toBe(false);
  const changes = [...(await changesFor(treasurer, rosa)), ...(await changesFor(treasurer, puppet))];
  expect(changes.flatMap(({ details }) => details)).toContainEqual({
    kind: 'household',
    previous: null,
    value: expect.stringContaining(puppet.name),
  });
  for (const person of [rosa, puppet]) await confirmAll(treasurer, person);
  expect((await clerk.query('{ viewer { statements { cents } } }')).statements).toEqual([{ cents: 777001 }]);
});

test('a donor who is merged into one’s spouse does not join one’s statement', async () => {
  const puppet = await enter();
  const spouse = await enter({ householdId: (await house(puppet)).id });
  await treasurer.mutate(PARTNER_SET, { year: YEAR, personId: puppet.id, partnerId: spouse.id });
  const clerk = await signIn(puppet.email);
  await office.mutate(PERSON_MERGE, { fromId: (await donor()).id, intoId: spouse.id });
  expect((await reachOf(clerk)).giving).toBe(false);
});

test('a spouse who is given a donor’s name brings no gifts into one’s statement', async () => {
  const puppet = await donorAtHome();
  const spouse = await enter({ householdId: puppet.home.id });
  await treasurer.mutate(PARTNER_SET, { year: YEAR, personId: puppet.id, partnerId: spouse.id });
  const clerk = await signIn(puppet.email);
  const statements = async () => (await clerk.query('{ viewer { statements { isJoint } } }')).statements;
  expect(await statements()).toEqual([{ isJoint: true }]);
  await edit(spouse, { firstName: 'Elena' });
  expect(await statements()).toBeNull();
});

describe('online giving', () => {
  test('a held account neither sees nor stops her recurring gift, nor gets its letters', async () => {
    const rosa = await enter();
    const member = await signIn(rosa.email);
    const gift = await give(5000, { as: member, frequency: 'month' });
    const [{ id }] = (await ownGiving(member)).recurringGifts;
    const [spare, email] = [await spareAccount(), newEmail()];
    await edit(rosa, { email });
    await office.mutate(ACCOUNT_LINK, { accountId: spare.accountId, personId: rosa.id });
    expect((await ownGiving(spare)).recurringGifts).toEqual([]);
    expect((await downloadOf(spare)).recurringGifts).toBeUndefined();
    expect((await spare.problem(RECURRING_STOP, { id })).code).toBe('NOT_FOUND');
    await site.guest().mutate(mutation('recurringGiftLinkRequest', { email: 'String!' }), { email });
    await site.stripe.nextInvoice(gift.url);
    await site.runJobs();
    expect(site.smtp.emails.filter(({ to, text }) => to === email && text.includes('$'))).toEqual([]);
    expect((await ownGiving(member)).gifts).toHaveLength(2);
  });

  test('what an account gives stays its own when the office links it to a record of its choice', async () => {
    const [puppet, victim] = [await enter(), await spareAccount()];
    const clerk = await signIn(puppet.email);
    await office.mutate(ACCOUNT_LINK, { accountId: victim.accountId, personId: puppet.id });
    await give(5000, { as: victim, frequency: 'month' });
    expect(await ownGiving(clerk)).toMatchObject({ gifts: [], recurringGifts: [] });
    expect(await ownGiving(victim)).toMatchObject({ gifts: [{ cents: 5000 }], recurringGifts: [{ cents: 5000 }] });
  });

  test('a member whose link comes to be held keeps what she gave signed in', async () => {
    const rosa = await donor();
    const member = await signIn(rosa.email);
    await give(5000, { as: member });
    await office.mutate(PERSON_MERGE, { fromId: (await donor()).id, intoId: rosa.id });
    expect((await ownGiving(member)).years).toMatchObject([{ cents: 5000 }]);
    expect((await downloadOf(member)).gifts).toHaveLength(1);
  });

  test('a lost phone loses its session, its sign-in, its links and its receipts', async () => {
    const rosa = await enter({ email: null, phone: newPhone() });
    const lost = await signIn(rosa.phone);
    const gift = await give(5000, { as: lost, frequency: 'month' });
    const { token } = await site.textTo(rosa.phone);
    expect(await site.guest().query(LINKED_GIFT, { token })).not.toBeNull();
    const phone = newPhone();
    await edit(rosa, { phone });
    await office.mutate(ACCOUNT_UNLINK, { accountId: lost.accountId, isLost: true });
    expect(await lost.refusal('{ viewer { id } }')).toBe('UNAUTHENTICATED');
    await expect(signIn(rosa.phone)).rejects.toThrow();
    expect(await site.guest().query(LINKED_GIFT, { token })).toBeNull();

    const widow = await signIn(phone);
    await confirmAll(treasurer, rosa);
    expect((await ownGiving(widow)).recurringGifts).toHaveLength(1);
    const textsBefore = site.twilio.texts.length;
    await site.stripe.nextInvoice(gift.url);
    expect((await site.textTo(phone)).link).toContain('/give/history');
    expect(site.twilio.texts.slice(textsBefore).map(({ to }) => to)).toEqual([phone]);
  });

  test('the office cannot turn off a staff account as lost', async () => {
    const input = { accountId: treasurer.account.id, isLost: true };
    expect((await office.problem(ACCOUNT_UNLINK, input)).code).toBe('STAFF_ACCOUNT_NOT_LOST');
  });
});
