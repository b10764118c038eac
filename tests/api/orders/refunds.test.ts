import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { inDays, travel } from '../../support/clock.ts';
import { addEvent, DATE_CHANGE, RSVP_CANCEL, RSVP_UPDATE, rsvpAsGuest } from '../../support/events.ts';
import { newFishFry } from '../../support/fish-fry.ts';
import { PERSON_DELETE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';
import { addProduct, orderOf, PLACE, readOrder, REFUND } from '../../support/store.ts';

const site = await startSite();
const { stripe } = site;
const office = await site.as('office');

const PAY = mutation('eventRsvpPay', { token: 'String!' }, 'checkoutUrl');
const SETTLE = mutation('eventRegistrationSettle', { id: 'ID!', cents: 'Cents' });
const BALANCE = 'dueCents onlineCents doorCents refundedCents overpaidCents';

/** Does the work, and then the jobs that follow from it. */
async function settled(work) {
  await work;
  await site.runJobs();
}

const supper = async (terms = {}, days = 20) =>
  (await addEvent(office, { day: inDays(days), startTime: '18:00' }, { priceCents: 1000, ...terms })).date;
const resize = ({ token }, partySize) => settled(site.guest().mutate(RSVP_UPDATE, { token, input: { partySize } }));
const balanceOf = async ({ token }) =>
  (await site.guest().query(`{ eventRsvp(token: "${token}") { balance { ${BALANCE} } } }`)).balance;
const lastEmailTo = ({ email }) => site.smtp.emails.findLast(({ to }) => to === email).text;

async function paidParty(partySize, date?) {
  const rsvp = await rsvpAsGuest(site, date ?? (await supper()), { partySize, paysOnline: true });
  await settled(stripe.pay(rsvp.checkoutUrl));
  return rsvp;
}

async function paidPlates() {
  const order = await (await newFishFry(site, office, { day: inDays(20) })).order([2], { paysOnline: true });
  await settled(stripe.pay(order.checkoutUrl));
  return order;
}

describe('the door takes only the amount that it was shown', () => {
  test('after the party grew', async () => {
    const rsvp = await rsvpAsGuest(site, await supper());
    await resize(rsvp, 3);
    expect((await office.problem(SETTLE, { id: rsvp.id, cents: 1000 })).code).toBe('ORDER_AMOUNT_CHANGED');
    await office.mutate(SETTLE, { id: rsvp.id, cents: 3000 });
    expect(await balanceOf(rsvp)).toMatchObject({ doorCents: 3000, dueCents: 0 });
  });

  test('after it paid by card', async () => {
    const rsvp = await rsvpAsGuest(site, await supper());
    await settled(stripe.pay((await site.guest().mutate(PAY, rsvp)).checkoutUrl));
    expect((await office.problem(SETTLE, { id: rsvp.id, cents: 1000 })).code).toBe('ORDER_AMOUNT_CHANGED');
  });

  test('when it hands money back', async () => {
    const rsvp = await rsvpAsGuest(site, await supper(), { partySize: 3 });
    await office.mutate(SETTLE, { id: rsvp.id, cents: 3000 });
    await resize(rsvp, 2);
    await office.mutate(SETTLE, { id: rsvp.id, cents: -1000 });
    expect(await balanceOf(rsvp)).toMatchObject({ doorCents: 2000, overpaidCents: 0 });
  });
});

describe('a failed refund of $10', () => {
  async function failed() {
    const input = orderOf(await addProduct(office, { isTaxable: false }), { quantity: 2 });
    const { order, checkoutUrl } = await site.guest().mutate(PLACE, { input });
    await settled(stripe.pay(checkoutUrl));
    const ask = (cents) => settled(office.mutate(REFUND, { id: order.id, input: { cents } }));
    await ask(1000);
    await settled(stripe.failRefund(checkoutUrl));
    return { checkoutUrl, ask, isOwed: async () => (await readOrder(office, order)).hasRefundFailed };
  }

  test('is no longer owed once it is made at Stripe', async () => {
    const { checkoutUrl, isOwed } = await failed();
    await settled(stripe.refund(checkoutUrl, 1000));
    expect(await isOwed()).toBe(false);
  });

  test('stays owed until as much has gone back', async () => {
    const { checkoutUrl, ask, isOwed } = await failed();
    await ask(100);
    await settled(stripe.refund(checkoutUrl, 400));
    expect(await isOwed()).toBe(true);
    await ask(500);
    expect(await isOwed()).toBe(false);
  });

  test('is owed once, however often it fails', async () => {
    const { checkoutUrl, ask, isOwed } = await failed();
    await ask(1000);
    await settled(stripe.failRefund(checkoutUrl));
    await ask(1000);
    expect(await isOwed()).toBe(false);
  });
});

describe('a seat that is given up and taken again is paid for', () => {
  test('if it was refunded at Stripe first', async () => {
    const rsvp = await paidParty(3);
    await settled(stripe.refund(rsvp.checkoutUrl, 1000));
    for (const partySize of [2, 3]) await resize(rsvp, partySize);
    expect(await balanceOf(rsvp)).toMatchObject({ onlineCents: 2000, dueCents: 1000 });
  });

  test('if a refund at Stripe replaced one that failed', async () => {
    const rsvp = await paidParty(3);
    await resize(rsvp, 2);
    await settled(stripe.failRefund(rsvp.checkoutUrl));
    await settled(stripe.refund(rsvp.checkoutUrl, 1000));
    await resize(rsvp, 3);
    expect(await balanceOf(rsvp)).toMatchObject({ onlineCents: 2000, dueCents: 1000 });
  });
});

test('a refund that failed and became the price of a new seat stops no later refund', async () => {
  const rsvp = await paidParty(2);
  await resize(rsvp, 1);
  await settled(stripe.failRefund(rsvp.checkoutUrl));
  await resize(rsvp, 3);
  const { checkoutUrl } = await site.guest().mutate(PAY, rsvp);
  await office.mutate(SETTLE, rsvp);
  await settled(stripe.pay(checkoutUrl));
  expect(await balanceOf(rsvp)).toMatchObject({ onlineCents: 2000, doorCents: 1000, overpaidCents: 0 });
});

test('an email names only the refund that is going back now', async () => {
  const rsvp = await paidParty(3);
  for (const partySize of [2, 4]) await resize(rsvp, partySize);
  expect(lastEmailTo(rsvp)).not.toContain('going back');
  await settled(site.guest().mutate(RSVP_CANCEL, rsvp));
  expect(lastEmailTo(rsvp)).toContain('$20.00 is going back');
});

test('someone who was offered seats keeps her RSVP when the date moves', async () => {
  const date = await supper({ capacity: 1 });
  const first = await rsvpAsGuest(site, date);
  const second = await rsvpAsGuest(site, date, { paysOnline: true, joinsWaitlist: true });
  await settled(site.guest().mutate(RSVP_CANCEL, first));
  const input = { schedule: { day: inDays(21), startTime: '18:00' } };
  await settled(office.mutate(DATE_CHANGE, { id: date.id, reach: 'one', input }));
  expect(lastEmailTo(second)).toContain('You keep your RSVP');
});

test('a cancelled fish fry order promises no refund of money that the bank took back', async () => {
  const order = await paidPlates();
  await settled(stripe.dispute(order.checkoutUrl));
  await settled(office.mutate(mutation('fishFryOrderCancel', { id: 'ID!' }), order));
  expect(lastEmailTo(order)).toContain('You owe nothing');
});

test('erasing a buyer reaches an order whose payment crossed with its cancellation', async () => {
  const input = orderOf(await addProduct(office, { isTaxable: false }));
  const { order, checkoutUrl } = await site.guest().mutate(PLACE, { input });
  await site.guest().mutate(mutation('orderWithdraw', { token: 'String!' }), order);
  await settled(stripe.pay(checkoutUrl));
  const [person] = await site.sql('SELECT id FROM person WHERE email = $1', [input.email]);
  await settled(office.mutate(PERSON_DELETE, person));
  expect(await site.sql('SELECT first_name, email FROM sales_order WHERE id = $1', [order.id])).toEqual([
    { first_name: '', email: null },
  ]);
});

test('a hold that lapses half paid says what is going back', async () => {
  const rsvp = await rsvpAsGuest(site, await supper(), { partySize: 2, paysOnline: true });
  await site.guest().mutate(RSVP_UPDATE, { token: rsvp.token, input: { partySize: 3 } });
  await settled(stripe.pay(rsvp.checkoutUrl));
  travel({ minutes: 40 });
  await site.runJobs();
  expect(lastEmailTo(rsvp)).toMatch(/not paid in full in time.*\$20.00 is going back/s);
});

test('a party that shrank after the deadline and was given its seats back is refunded whole', async () => {
  const rsvp = await paidParty(3, await supper({ closesDaysBefore: 5 }, 6));
  travel({ days: 3 });
  await resize(rsvp, 1);
  const staff = await site.as('office');
  const update = mutation('eventRegistrationUpdate', { id: 'ID!', input: 'EventRsvpChangeInput!' });
  await staff.mutate(update, { id: rsvp.id, input: { partySize: 3 } });
  await settled(staff.mutate(mutation('eventRegistrationCancel', { id: 'ID!' }), rsvp));
  expect(await balanceOf(rsvp)).toMatchObject({ refundedCents: 3000 });
});
