import { afterEach, describe, expect, test } from 'vitest';
import { stopGiftsOfTheDead } from '#server/modules/online-giving/actions/recurring.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import {
  CARD_UPDATE,
  LINKED_GIFT,
  onlineGiving,
  ownGiving,
  RECURRING_CHANGE,
  RECURRING_STOP,
} from '../../support/online-giving.ts';
import { addPerson, downloadOf, PERSON_DELETE, PERSON_MERGE, PERSON_UPDATE } from '../../support/people.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const { stripe } = site;
const { treasurer, funds, begin, give, atStripe, ledger, subjects, payments } = await onlineGiving(site);
const office = await site.as('office');
const guest = site.guest();
const LINK_REQUEST = mutation('recurringGiftLinkRequest', { email: 'String!' });
const STOPPED = 'Your recurring gift has stopped';

afterEach(() => void (stripe.isDown = false));

async function monthly(cents, more = {}) {
  const gift = await give(cents, { frequency: 'month', ...more });
  return { ...gift, statusToken: gift.token, token: (await site.emailTo(gift.email)).token };
}

const linked = ({ token }) => guest.query(LINKED_GIFT, { token });
const atProcessor = ({ url }) =>
  stripe.records.subscriptions.find(({ id }) => id === stripe.checkout(url).session.subscription);

async function listed({ email }, filter) {
  const query = `query ($email: String, $filter: RecurringGiftFilter!) {
    recurringGifts(search: $email, filter: $filter) { nodes { id stopCause donor { name isGuest } } } }`;
  return (await treasurer.query(query, { email, filter })).nodes;
}

test.each(['invoice.paid', 'checkout.session.completed'])(
  'the first payment counts once when %s comes first',
  async (first) => {
    const gift = await begin(2000, { frequency: 'week' });
    stripe.webhooks.hold();
    await stripe.pay(gift.url);
    const events = stripe.webhooks.release();
    await stripe.webhooks.send(events.find(({ type }) => type === first));
    await site.runJobs();
    expect(await ledger(gift)).toMatchObject([{ cents: 2000 }]);
    for (const event of events) await stripe.webhooks.send(event);
    await atStripe('nextInvoice', gift);
    await atStripe('refund', gift, 500);
    expect(await ledger(gift)).toMatchObject([{ cents: 2000 }, { cents: 1500 }]);
    expect(subjects(gift).filter((subject) => subject.startsWith('Receipt'))).toHaveLength(2);
  },
);

test('a guest changes and stops a gift with the link in its receipt', async () => {
  const gift = await monthly(2000);
  const { token } = gift;
  expect(await linked(gift)).toMatchObject({
    cents: 2000,
    status: 'active',
    frequency: 'month',
    nextAt: expect.any(String),
  });
  const input = {
    coversFee: true,
    shares: [
      { fundId: funds[1], cents: 7500 },
      { fundId: funds[2], cents: 2500 },
    ],
  };
  expect((await guest.mutate(RECURRING_CHANGE, { token, input })).recurringGift).toMatchObject({
    cents: 10_330,
    isChanging: false,
  });
  await atStripe('nextInvoice', gift);
  expect(await ledger(gift)).toMatchObject([{ lines: [2000] }, { lines: [7748, 2582] }]);
  for (let presses = 0; presses < 2; presses += 1)
    expect((await guest.mutate(RECURRING_STOP, { token })).recurringGift).toMatchObject({
      status: 'stopped',
      nextAt: null,
    });
  await site.runJobs();
  expect(atProcessor(gift).status).toBe('canceled');
  expect(subjects(gift).filter((subject) => subject === STOPPED)).toHaveLength(1);
  expect(await guest.problem(RECURRING_CHANGE, { token, input })).toMatchObject({ code: 'RECURRING_GIFT_STOPPED' });
});

test('only its donor or its link reaches a gift', async () => {
  const [member, other] = [await site.as('member'), await site.as('member')];
  const gift = await monthly(2000, { as: member });
  const [{ id }] = (await ownGiving(member)).recurringGifts;
  const change = { id, input: { shares: [{ fundId: funds[0], cents: 100 }] } };
  for (const caller of [other, guest, office]) {
    for (const [document, variables] of [
      [RECURRING_STOP, { id }],
      [CARD_UPDATE, { id }],
      [RECURRING_CHANGE, change],
    ])
      expect(await caller.problem(document, variables)).toMatchObject({ code: 'NOT_FOUND' });
  }
  expect(await guest.problem(RECURRING_STOP, { token: gift.statusToken })).toMatchObject({ code: 'NOT_FOUND' });
  expect(await guest.refusal('query ($token: String!) { recurringGift(token: $token) { donor { name } } }', gift)).toBe(
    'UNAUTHENTICATED',
  );
  expect((await ownGiving(other)).recurringGifts).toEqual([]);
  await member.mutate(RECURRING_CHANGE, change);
  expect(atProcessor(gift).items.data[0].price.unit_amount).toBe(100);
});

test('a failed payment sends one link, and a new card pays what was owed', async () => {
  const gift = await monthly(2000, { as: site.guest().with({ language: 'es' }) });
  await atStripe('nextInvoice', gift, 'declined card');
  const { subject, token } = await site.emailTo(gift.email);
  expect(subject).toBe('Su donativo recurrente no se completó');
  expect(await linked({ token })).toMatchObject({ status: 'failing' });
  expect([await listed(gift, 'failing'), await payments(gift, 'failed')]).toMatchObject([
    [{ donor: { isGuest: true } }],
    [{}],
  ]);
  // The charge that is owed keeps the funds that it began with.
  await guest.mutate(RECURRING_CHANGE, {
    token,
    input: { shares: [0, 1].map((index) => ({ fundId: funds[index], cents: 500 })) },
  });
  const { url } = await guest.mutate(CARD_UPDATE, { token });
  const saved = await fetch(url, { method: 'POST', redirect: 'manual' });
  expect(saved.headers.get('location')).toContain(`#token=${token}`);
  await site.runJobs();
  expect(await linked(gift)).toMatchObject({ status: 'active' });
  expect(await ledger(gift)).toMatchObject([{ lines: [2000] }, { lines: [2000] }]);
  expect(subjects(gift).filter((each) => each === subject)).toHaveLength(1);
});

test('a recurring gift from a bank counts as each payment settles', async () => {
  const gift = await give(2000, { frequency: 'month', method: 'bank' });
  expect(await ledger(gift)).toEqual([]);
  await atStripe('settle', gift);
  await atStripe('nextInvoice', gift, 'bank');
  expect(await ledger(gift)).toMatchObject([{ method: 'bank' }]);
  await atStripe('settle', gift);
  expect(await ledger(gift)).toHaveLength(2);
});

test('a lost link is sent again, with the same answer for any address', async () => {
  const gift = await monthly(2000);
  for (const email of [` ${gift.email.toUpperCase()} `, 'nobody@example.org'])
    await guest.mutate(LINK_REQUEST, { email });
  expect(await site.emailTo(gift.email)).toMatchObject({
    subject: 'The link to your recurring gift',
    token: gift.token,
  });
  expect(subjects({ email: 'nobody@example.org' })).toEqual([]);
});

test.each([
  ['stop', (gift) => guest.mutate(RECURRING_STOP, gift)],
  [
    'change',
    ({ token }) => guest.mutate(RECURRING_CHANGE, { token, input: { shares: [{ fundId: funds[0], cents: 900 }] } }),
  ],
])('a %s that reaches Stripe just after the gift has ended there shows it as stopped', async (_, ask) => {
  const gift = await monthly(2000);
  let calls = 0;
  stripe.beforeAnswering = () => (calls += 1) === 2 && stripe.endSubscription(gift.url);
  await ask(gift);
  stripe.beforeAnswering = () => undefined;
  expect(await linked(gift)).toMatchObject({ status: 'stopped' });
});

test('the donor is told when the treasurer or Stripe stops a gift', async () => {
  const [byOffice, byStripe] = [await monthly(2000), await monthly(2000)];
  await treasurer.mutate(mutation('recurringGiftStopForDonor', { id: 'ID!' }), await linked(byOffice));
  await atStripe('endSubscription', byStripe);
  expect([await listed(byOffice, 'stopped'), await listed(byStripe, 'stopped')]).toMatchObject([
    [{ stopCause: 'office' }],
    [{ stopCause: 'processor' }],
  ]);
  expect(await listed(byStripe, 'running')).toEqual([]);
  for (const gift of [byOffice, byStripe]) expect(subjects(gift)).toContain(STOPPED);
});

test('later payments follow the person that a guest’s gift was attached to, through a merge, until they die', async () => {
  const gift = await monthly(2000);
  const [twin, person] = [await addPerson(office, 'Gail Gomez'), await addPerson(office, 'Abigail Gomez')];
  const [{ id }] = await ledger(gift);
  await treasurer.mutate(mutation('giftAttach', { id: 'ID!', personId: 'ID' }), { id, personId: twin.id });
  await office.mutate(PERSON_MERGE, { fromId: twin.id, intoId: person.id });
  await atStripe('nextInvoice', gift);
  expect(await ledger(gift)).toMatchObject([{ personId: person.id }, { personId: person.id }]);
  const bystander = await monthly(2000);
  await office.mutate(PERSON_UPDATE, { id: person.id, input: { status: 'deceased' } });
  await stopGiftsOfTheDead.run(site.ctx());
  await site.runJobs();
  expect([atProcessor(gift).status, atProcessor(bystander).status]).toEqual(['canceled', 'active']);
  expect(await listed(gift, 'stopped')).toMatchObject([
    { stopCause: 'death', donor: { name: 'Abigail Gomez', isGuest: false } },
  ]);
  expect(subjects(gift)).not.toContain(STOPPED);
});

test('a member who deletes their account is charged no more, and their link dies', async () => {
  const member = await site.as('member');
  const gift = await monthly(2000, { as: member });
  expect(JSON.stringify(await downloadOf(member))).toContain('recurringGifts');
  await member.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  await site.runJobs();
  expect(atProcessor(gift).status).toBe('canceled');
  expect(await linked(gift)).toBeNull();
  expect(await site.sql('SELECT FROM online_gift WHERE email = $1', [gift.email])).toEqual([]);
});

test('so is one whose record the office deleted first', async () => {
  const member = await site.as('member');
  const gift = await monthly(2000, { as: member });
  const [{ personId }] = await ledger(gift);
  await office.mutate(PERSON_DELETE, { id: personId });
  await site.runJobs();
  expect(atProcessor(gift).status).toBe('active');
  await member.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  await site.runJobs();
  expect([atProcessor(gift).status, await linked(gift)]).toEqual(['canceled', null]);
});

test('a change and a stop made while Stripe is down say so, and are carried out later', async () => {
  const [changed, stopped] = [await monthly(2000), await monthly(2000)];
  stripe.isDown = true;
  await guest.mutate(RECURRING_CHANGE, { token: changed.token, input: { shares: [{ fundId: funds[0], cents: 900 }] } });
  await guest.mutate(RECURRING_STOP, stopped);
  await site.runJobs();
  expect([await linked(changed), await linked(stopped)]).toMatchObject([{ isChanging: true }, { status: 'stopping' }]);
  expect(subjects(stopped)).not.toContain(STOPPED);
  stripe.isDown = false;
  travel({ minutes: 1 });
  await site.runJobs();
  expect([await linked(changed), await linked(stopped)]).toMatchObject([{ isChanging: false }, { status: 'stopped' }]);
  expect(atProcessor(changed).items.data[0].price.unit_amount).toBe(900);
});

describe('an email that another adult reads', () => {
  async function sharer(details = {}) {
    const member = await site.as('member', details);
    await site.addAccount('member', { email: member.account.email, fullName: 'Her Daughter' });
    return member;
  }
  const receiptAddress = async (member) => (await member.query('{ viewer { receiptAddress } }')).receiptAddress;
  const hasReceipt = async ({ token }) =>
    (await guest.query(`{ giftOutcome(token: "${token}") { hasReceipt } }`)).hasReceipt;

  test('is told nothing of a member’s gift, and is not given to Stripe', async () => {
    const member = await sharer();
    const gift = await give(2000, { as: member, frequency: 'month', email: '' });
    await guest.mutate(LINK_REQUEST, { email: gift.email });
    await site.runJobs();
    expect([await receiptAddress(member), await hasReceipt(gift), subjects(gift)]).toEqual([null, false, []]);
    expect(stripe.checkout(gift.url).session.customer_email).not.toBe(gift.email);
  });

  test('gives way to her own phone', async () => {
    const phone = '+15595550188';
    const member = await sharer({ phone });
    const gift = await give(2000, { as: member, frequency: 'month' });
    expect([await receiptAddress(member), subjects(gift)]).toEqual([phone, []]);
    expect((await site.textTo(phone)).body).toMatch(/\$20\.00[^]*No goods or services[^]*\/give\/history/);
  });

  test.each(['member', 'guest'])('gets the receipt and link of the gift for which a %s typed it', async (kind) => {
    const member = await sharer();
    const { email } = member.account;
    const gift = await monthly(2000, { as: kind === 'member' ? member : guest, email });
    expect(subjects(gift)).toEqual(['Receipt for your gift of $20.00']);
    expect(await linked(gift)).toMatchObject({ cents: 2000 });
  });

  test('loses the messages and the link of a gift from before it was shared', async () => {
    const member = await site.as('member');
    const gift = await monthly(2000, { as: member });
    await site.addAccount('member', { email: gift.email, fullName: 'Her Daughter' });
    expect(await linked(gift)).toBeNull();
    await member.mutate(RECURRING_STOP, { id: (await ownGiving(member)).recurringGifts[0].id });
    await site.runJobs();
    expect(subjects(gift)).toEqual(['Receipt for your gift of $20.00']);
  });
});
