import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { inDays } from '../../support/clock.ts';
import {
  addEvent,
  remindAt,
  reread,
  RSVP_CANCEL,
  RSVP_CREATE,
  RSVP_UPDATE,
  rsvpAsGuest,
} from '../../support/events.ts';
import {
  actsFor,
  ADDRESS_CORRECT,
  DETAILS_CORRECT,
  END,
  familyOf,
  helping,
  rsvpFor,
  rsvpsOf,
  trustedPair,
} from '../../support/family.ts';
import { newFishFry, PLACE as PLACE_PLATES } from '../../support/fish-fry.ts';
import { openLedger } from '../../support/ledger.ts';
import { downloadOf, PERSON_DELETE, PERSON_UPDATE, signInByCode } from '../../support/people.ts';
import { ask } from '../../support/prayer.ts';
import { ACCOUNT_UNLINK, changesFor } from '../../support/record-holds.ts';
import { CONTINUE, SELLERS } from '../../support/sellers.ts';
import { PASSWORD, startSite } from '../../support/site.ts';
import { addProduct, orderOf, PLACE } from '../../support/store.ts';

const site = await startSite();
const office = await site.as('office');

const supper = async (day = inDays(20)) => (await addEvent(office, { day, startTime: '18:00' })).date;

describe('an RSVP by a relative', async () => {
  const pair = await trustedPair(site);
  const { rosa, diego, name, forPersonId } = pair;
  const date = await supper();

  test('is hers, once, and apart from his own', async () => {
    const [first, second] = [await rsvpFor(pair, date, { partySize: 2 }), await rsvpFor(pair, date)];
    expect([first.name, second.id, second.token]).toEqual([name, first.id, first.token]);
    expect([(await rsvpsOf(rosa)).length, (await rsvpsOf(diego)).length]).toEqual([1, 0]);
    expect((await diego.mutate(RSVP_CREATE, { dateId: date.id, input: {} })).rsvp.name).toBe('Diego Luna');
  });

  test('opens by a link that says for whom he acts', async () => {
    const [[his], [hers]] = [await rsvpsOf(diego, forPersonId), await rsvpsOf(rosa)];
    const nameIn = (link) => site.guest().query('query ($token: String!) { helpedName(token: $token) }', link);
    expect([await nameIn(his), await nameIn(hers)]).toEqual([name, null]);
    expect((await reread(site, his)).token).toBe(his.token);
  });

  test('is changed and cancelled by him, and she sees each step', async () => {
    const [{ token }] = await rsvpsOf(diego, forPersonId);
    await diego.mutate(RSVP_UPDATE, { token, input: { partySize: 3 } });
    await diego.mutate(RSVP_CANCEL, { token });
    expect(await actsFor(rosa.with({ language: 'es' }))).toMatchObject([
      { relativeName: 'Diego Luna', title: 'Canceló la inscripción: Cena' },
      { title: 'Cambió la inscripción: Cena', detail: expect.stringMatching(/^3 personas/) },
      { title: 'Hizo la inscripción: Cena', detail: expect.stringMatching(/^2 personas/) },
    ]);
  });

  test('is refused to anyone else, as for a person who does not exist', async () => {
    const other = await site.as('member');
    for (const id of [forPersonId, crypto.randomUUID(), 'x']) {
      expect(await other.problem(RSVP_CREATE, { dateId: date.id, input: { forPersonId: id } })).toMatchObject({
        code: 'NOT_A_RELATIVE',
      });
    }
  });

  test('does not include what a guest typed under her name', async () => {
    const [firstName, lastName] = name.split(' ');
    await rsvpAsGuest(site, await supper(), { contact: { firstName, lastName, email: rosa.account.email } });
    expect(await rsvpsOf(diego, forPersonId)).toEqual([]);
  });
});

test('he gets the reminders of what she did herself, in his language, with her name', async () => {
  const { rosa, diego, name } = await trustedPair(site);
  const date = await supper(inDays(5));
  const fry = await newFishFry(site, office, { day: inDays(7) });
  const { rsvp } = await rosa.mutate(RSVP_CREATE, { dateId: date.id, input: {} });
  await rosa.mutate(PLACE_PLATES, fry.request([1], { firstName: 'Rosa', lastName: name.split(' ')[1] }));
  const [beforeSupper, beforeFry] = [inDays(4), inDays(6)];
  await site.runJobs();
  await remindAt(site, `${beforeSupper}T20:00:00Z`);
  const his = await site.emailTo(diego.account.email);
  expect(his.subject).toMatch(`For ${name} · Tomorrow: Supper`);
  expect(his.text).not.toContain(rsvp.token);
  expect((await site.emailTo(rosa.account.email)).subject).toBe('Mañana: Cena');
  await remindAt(site, `${beforeFry}T20:00:00Z`);
  expect((await site.emailTo(diego.account.email)).subject).toBe(`For ${name} · Order 1 is for tomorrow: Lenten fry`);
});

describe.each(Object.keys(SELLERS))('an order by a relative: %s', (kind) => {
  async function order(pair, paysOnline) {
    const seller = await SELLERS[kind](site, 10);
    const [document, variables] = seller.request(2, { paysOnline });
    variables.input.forPersonId = pair.forPersonId;
    const answer = await pair.diego.mutate(document, variables);
    return { seller, url: answer.checkoutUrl, token: seller.placed(answer, variables).token };
  }
  const returnOf = (url) => site.stripe.checkout(url).session.success_url;

  test('is in her name whatever was typed, is paid by him, and she sees it', async () => {
    const pair = await trustedPair(site);
    const { seller, url, token } = await order(pair, true);
    expect(returnOf(url)).toContain(token);
    await site.stripe.pay(url);
    await site.runJobs();
    expect(await seller.read({ token })).toMatchObject({ stage: 'placed', dueCents: 0 });
    expect(
      await site.sql('SELECT account_id, email FROM sales_order WHERE person_id = $1', [pair.forPersonId]),
    ).toEqual([{ account_id: pair.rosa.account.id, email: pair.rosa.account.email }]);
    expect(await actsFor(pair.rosa)).toHaveLength(1);
    expect((await site.emailTo(pair.diego.account.email)).subject).toMatch(`For ${pair.name} · `);
  });

  test('is out of his reach once she ends it', async () => {
    const pair = await trustedPair(site);
    const { token } = await order(pair, true);
    await pair.rosa.mutate(END, pair);
    expect(await pair.diego.problem(CONTINUE, { token, paysOnline: true })).toMatchObject({ code: 'NOT_FOUND' });
  });
});

test('paying for what she began does not lead him to her own link', async () => {
  const { rosa, diego, forPersonId } = await trustedPair(site);
  const { date } = await addEvent(office, { day: inDays(20), startTime: '18:00' }, { priceCents: 1000 });
  const hers = await rosa.mutate(RSVP_CREATE, { dateId: date.id, input: { paysOnline: true } });
  const [{ token }] = await rsvpsOf(diego, forPersonId);
  const { checkoutUrl } = await diego.mutate(CONTINUE, { token, paysOnline: true });
  expect(site.stripe.checkout(checkoutUrl).session.success_url).toContain(token);
  await site.runJobs();
  await site.stripe.pay(checkoutUrl);
  await site.runJobs();
  expect(await reread(site, hers.rsvp)).toMatchObject({ status: 'confirmed', balance: { onlineCents: 1000 } });
});

test('in the store he sees only what he ordered, and his request key finds it no other way', async () => {
  const { rosa, diego, name, forPersonId } = await trustedPair(site);
  const product = await addProduct(office);
  await rosa.mutate(PLACE, { input: orderOf(product, { firstName: 'Rosa', lastName: name.split(' ')[1] }) });
  const input = orderOf(product);
  const { order } = await diego.mutate(PLACE, { input: { ...input, forPersonId } });
  expect((await diego.mutate(PLACE, { input: { ...input, forPersonId } })).order.id).toBe(order.id);
  expect((await diego.mutate(PLACE, { input })).order.id).not.toBe(order.id);
  const { orders } = await diego.query(`{ viewer { orders(forPersonId: "${forPersonId}") { nodes { id } } } }`);
  expect(orders.nodes).toEqual([{ id: order.id }]);
});

describe('her private matters', async () => {
  const { rosa, diego, name, forPersonId } = await trustedPair(site);
  const ledger = await openLedger(site);
  await ledger.giveOnline({ personId: forPersonId, accountId: rosa.account.id, cents: 432_187 });
  await ask(rosa, 'zebra', { audience: 'pastors' });

  test('are in nothing that he can read', async () => {
    const his = [
      await downloadOf(diego),
      await familyOf(diego, forPersonId),
      await diego.query('{ viewer { giving { years { cents } } notices { nodes { title } } } }'),
    ];
    expect(JSON.stringify(await downloadOf(rosa))).toMatch(/432187.*zebra|zebra.*432187/);
    expect(JSON.stringify(his)).not.toMatch(/432187|zebra/);
  });

  test('are not posted to an address that he gives until the treasurer, who is told it was he, agrees', async () => {
    await diego.mutate(ADDRESS_CORRECT, { forPersonId, input: { street: '5 His St', city: 'Fresno' } });
    const held = await site.sql("SELECT 1 FROM record_hold WHERE person_id = $1 AND scope = 'admin:giving'", [
      forPersonId,
    ]);
    expect(held).not.toEqual([]);
    expect(await changesFor(ledger.treasurer, { name })).toMatchObject([
      {
        changedBy: expect.stringContaining('Diego Luna'),
        details: expect.arrayContaining([expect.objectContaining({ kind: 'postal' })]),
      },
    ]);
  });

  test('do not open by a phone that he adds, and she is told of it', async () => {
    await diego.mutate(DETAILS_CORRECT, { forPersonId, input: { otherPhones: [{ number: '559 555 0188' }] } });
    expect((await site.emailTo(rosa.account.email)).subject).toBe('Diego Luna cambió sus datos');
    expect((await actsFor(rosa))[0].detail).toBe('Other phones: (559) 555-0188');
    expect(await familyOf(await signInByCode(site, '+15595550188'))).toMatchObject({ person: { firstName: '' } });
  });
});

test.each([
  ['she ends it', ({ rosa, id }) => rosa.mutate(END, { id })],
  ['he ends it', ({ diego, id }) => diego.mutate(END, { id })],
  ['the office ends it', ({ id }) => office.mutate(mutation('adminRelativeEnd', { id: 'ID!' }), { id })],
  ['she dies', ({ forPersonId: id }) => office.mutate(PERSON_UPDATE, { id, input: { diedOn: inDays(0) } })],
  ['the office deletes her', ({ forPersonId: id }) => office.mutate(PERSON_DELETE, { id })],
  [
    'she erases herself',
    ({ rosa }) => rosa.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD }),
  ],
  [
    'the phone that named him was lost',
    ({ rosa }) => office.mutate(ACCOUNT_UNLINK, { accountId: rosa.account.id, isLost: true }),
  ],
])('he can do nothing more, even by an earlier link, once %s', async (_, end) => {
  const pair = await trustedPair(site);
  const { diego, forPersonId } = pair;
  const { token } = await rsvpFor(pair, await supper());
  await end(pair);
  expect(await helping(diego)).toEqual([]);
  expect(await diego.problem(RSVP_CANCEL, { token })).toMatchObject({ code: 'NOT_FOUND' });
  expect(await diego.problem(DETAILS_CORRECT, { forPersonId, input: { nickname: 'X' } })).toMatchObject({
    code: 'NOT_A_RELATIVE',
  });
});
