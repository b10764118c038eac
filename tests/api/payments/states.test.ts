import { afterEach, expect, onTestFinished, test } from 'vitest';
import { CARD_TESTING_LIMITS, SHARE_OF_SOURCE } from '#server/modules/payments/card-testing.ts';
import { travel } from '../../support/clock.ts';
import { GIFT_START, onlineGiving, PAYMENT_REFUND } from '../../support/online-giving.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const { stripe } = site;
const { treasurer, begin, give, atStripe, outcome, ledger, subjects, payments, check, inputFor } =
  await onlineGiving(site);

afterEach(() => {
  stripe.isDown = false;
  stripe.webhooks.release();
});

async function heldEvents(act) {
  stripe.webhooks.hold();
  await act();
  return stripe.webhooks.release();
}

test('one signed $50 webhook three times, two at once, makes one gift and one receipt', async () => {
  const gift = await begin(5000);
  const event = (await heldEvents(() => stripe.pay(gift.url))).find(
    ({ type }) => type === 'checkout.session.completed',
  );
  const deliver = async () => {
    const status = await stripe.webhooks.send(event);
    await site.runJobs();
    return status;
  };
  expect([...(await Promise.all([deliver(), deliver()])), await deliver()]).toEqual([200, 200, 200]);
  await Promise.all([outcome(gift), outcome(gift)]);
  await site.runJobs();
  expect(await ledger(gift)).toMatchObject([{ cents: 5000, method: 'card', personId: null }]);
  expect(subjects(gift)).toEqual(['Receipt for your gift of $50.00']);
});

test('neither the return page nor a webhook’s word marks anything paid', async () => {
  const gift = await begin(5000);
  const object = { ...stripe.checkout(gift.url).session, status: 'complete', payment_status: 'paid' };
  const event = { id: 'evt_1', object: 'event', type: 'checkout.session.completed', data: { object } };
  expect(await stripe.webhooks.send(event, { secret: 'whsec_other' })).toBe(400);
  expect(await stripe.webhooks.send(event, { signedAt: Math.floor(Date.now() / 1000) - 600 })).toBe(400);
  expect((await fetch(`${site.url}/webhooks/stripe`, { method: 'POST' })).status).toBe(400);
  expect(await stripe.webhooks.send(event)).toBe(200);
  await site.runJobs();
  expect(await outcome(gift)).toMatchObject({ status: 'open' });
  expect(await ledger(gift)).toEqual([]);
  expect(await outcome({ token: `${gift.token.slice(0, -1)}x` })).toBeNull();
});

test('events of the account’s other business are acknowledged', async () => {
  for (const object of [
    { id: 'pi_other' },
    { object: 'balance' },
    { id: 'cs_1', metadata: { first_faith_payment: 'x' } },
  ])
    expect(await stripe.webhooks.send({ id: 'evt_2', object: 'event', type: 'charge.updated', data: { object } })).toBe(
      200,
    );
});

test('the return page asks Stripe itself, and keeps the last state while Stripe is down', async () => {
  const gift = await begin(1200);
  await heldEvents(() => stripe.pay(gift.url));
  stripe.isDown = true;
  expect(await outcome(gift)).toMatchObject({ status: 'open' });
  stripe.isDown = false;
  expect(await outcome(gift)).toMatchObject({ status: 'paid', cents: 1200 });
  expect(await ledger(gift)).toMatchObject([{ cents: 1200 }]);
});

test('a refund that is heard of before its payment still counts', async () => {
  const gift = await begin(10_000);
  const events = await heldEvents(async () => {
    await stripe.pay(gift.url);
    await stripe.refund(gift.url, 2500);
  });
  for (const event of events.reverse()) {
    await stripe.webhooks.send(event);
    await site.runJobs();
  }
  expect(await ledger(gift)).toMatchObject([{ cents: 7500, causes: ['refund'] }]);
  expect(await outcome(gift)).toEqual({ status: 'paid', cents: 10_000, returnedCents: 2500 });
});

test('a bank payment counts only when it settles, and one that bounces never does', async () => {
  const [good, bad] = [await give(3000, { method: 'bank' }), await give(3000, { method: 'bank' })];
  expect(await outcome(good)).toMatchObject({ status: 'processing' });
  expect([await ledger(good), subjects(good)]).toEqual([[], []]);
  await atStripe('settle', good);
  await atStripe('bounce', bad);
  expect(await ledger(good)).toMatchObject([{ cents: 3000, method: 'bank' }]);
  expect(await outcome(bad)).toMatchObject({ status: 'failed' });
  expect([await ledger(bad), subjects(bad)]).toEqual([[], ['Your gift did not go through']]);
  expect(await payments(bad, 'failed')).toHaveLength(1);
  expect(await payments(good, 'failed')).toEqual([]);
});

test('a dispute takes the gift back until it is won, and an inquiry takes nothing', async () => {
  const [won, lost, asked] = [await give(4000), await give(4000), await give(4000)];
  await atStripe('refund', lost, 1000);
  for (const gift of [won, lost]) await atStripe('dispute', gift);
  await atStripe('dispute', asked, { isInquiry: true });
  expect(await ledger(won)).toMatchObject([{ cents: 0 }]);
  await atStripe('closeDispute', won, 'won');
  await atStripe('closeDispute', lost, 'lost');
  expect(await ledger(won)).toMatchObject([{ cents: 4000, causes: ['dispute', 'disputeWon'] }]);
  expect(await ledger(lost)).toMatchObject([{ cents: 0, causes: ['refund', 'dispute'] }]);
  expect(await ledger(asked)).toMatchObject([{ cents: 4000, causes: [] }]);
});

test('the treasurer refunds no more than is left, and a refund that comes back is restored', async () => {
  const gift = await give(5000);
  const [{ id }] = await payments(gift);
  const answers = await Promise.all([1, 2].map(() => treasurer.query(PAYMENT_REFUND, { id, cents: 3000 })));
  expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([
    { message: 'At most $20.00 can be refunded.' },
  ]);
  expect(await payments(gift)).toMatchObject([{ state: { refundingCents: 3000, refundedCents: 0 } }]);
  expect(await ledger(gift)).toMatchObject([{ cents: 5000 }]);
  await site.runJobs();
  expect(await ledger(gift)).toMatchObject([{ cents: 2000 }]);
  expect((await site.emailTo(gift.email)).text).toContain('now counts as $20.00');
  await atStripe('failRefund', gift);
  expect(await ledger(gift)).toMatchObject([{ cents: 5000, causes: ['refund', 'refundFailed'] }]);
  expect(await payments(gift)).toMatchObject([{ state: { refundedCents: 0, hasRefundFailed: true } }]);
});

test("a gift's refund that fails is put before the treasurer alone, by email and on the dashboard", async () => {
  await site.sql('UPDATE payment SET owed_cents = 0');
  const [office, gift, other] = [await site.as('office'), await give(5000), await give(5000)];
  const [{ id }] = await payments(gift);
  await treasurer.mutate(PAYMENT_REFUND, { id, cents: 5000 });
  await site.runJobs();
  const before = site.smtp.emails.length;
  await atStripe('failRefund', gift);
  const adminPath = '/admin/giving/online?show=refundFailed';
  expect(site.smtp.emails.slice(before).filter(({ to }) => to !== gift.email)).toMatchObject([
    { to: treasurer.account.email, subject: 'A refund did not go through', text: expect.stringContaining(adminPath) },
  ]);
  const waiting = '{ attentionItems { topic count adminPath } }';
  expect(await treasurer.query(waiting)).toContainEqual({ topic: 'failedRefunds', count: 1, adminPath });
  expect((await office.query(waiting)).map(({ topic }) => topic)).not.toContain('failedRefunds');
  expect([await payments(gift, 'refundFailed'), await payments(other, 'refundFailed')]).toMatchObject([[{ id }], []]);
  travel({ days: 31 });
  expect((await (await site.as('treasurer')).query(waiting)).map(({ topic }) => topic)).not.toContain('failedRefunds');
});

test('a refund that Stripe refuses is shown as failed, and one asked for in an outage is made once', async () => {
  const [refused, delayed] = [await give(5000), await give(5000)];
  const [[first], [second]] = [await payments(refused), await payments(delayed)];
  await treasurer.mutate(PAYMENT_REFUND, { id: first.id, cents: 5000 });
  await atStripe('dispute', refused);
  expect(await payments(refused)).toMatchObject([{ state: { refundingCents: 0, hasRefundFailed: true } }]);
  await treasurer.mutate(PAYMENT_REFUND, { id: second.id, cents: 500 });
  stripe.isDown = true;
  await site.runJobs();
  stripe.isDown = false;
  travel({ minutes: 1 });
  await site.runJobs();
  expect(await ledger(delayed)).toMatchObject([{ cents: 4500, causes: ['refund'] }]);
});

test('the periodic check recovers a payment, a refund and a renewal whose webhooks never came', async () => {
  const [paid, refunded, monthly] = [await begin(1100), await give(2200), await give(3300, { frequency: 'month' })];
  await check();
  await heldEvents(async () => {
    await stripe.pay(paid.url);
    await stripe.refund(refunded.url);
    await stripe.nextInvoice(monthly.url);
  });
  await check();
  expect(await ledger(paid)).toMatchObject([{ cents: 1100 }]);
  expect(await ledger(refunded)).toMatchObject([{ cents: 0 }]);
  expect(await ledger(monthly)).toMatchObject([{ cents: 3300 }, { cents: 3300 }]);
});

test('declined cards close the checkout, and then the form for that guest', async () => {
  const as = site.guest();
  const guest = { as, email: 'tester@example.org' };
  const gifts = [await begin(100, { ...guest, frequency: 'month' }), await begin(100, guest), await begin(100, guest)];
  const again = () => ({ input: inputFor(100, { email: guest.email }) });
  for (const gift of gifts.slice(0, 2)) {
    for (let count = 1; count < CARD_TESTING_LIMITS.declinesOfCheckout; count += 1) await atStripe('decline', gift);
    expect(stripe.checkout(gift.url).session.status).toBe('open');
    await atStripe('decline', gift);
    expect(stripe.checkout(gift.url).session.status).toBe('expired');
  }
  await atStripe('decline', gifts[2]);
  expect(stripe.checkout(gifts[2].url).session.status).toBe('expired');
  expect(await as.problem(GIFT_START, again())).toMatchObject({ code: 'GUEST_PAYMENTS_PAUSED' });
  travel({ minutes: 61 });
  await as.mutate(GIFT_START, again());
});

test('one stranger stops no other guest; an attack from many networks stops guests, and not members', async () => {
  const { declinesOfGuests, unpaidOfEmail } = CARD_TESTING_LIMITS;
  const forgetDeclines = () => site.sql('UPDATE payment SET declines = 0');
  await forgetDeclines();
  onTestFinished(forgetDeclines);
  const gifts = [];
  async function attack(details) {
    gifts.push(await begin(100, details));
    const { id } = stripe.checkout(gifts.at(-1).url).session;
    await site.sql('UPDATE payment SET declines = $1 WHERE session_id = $2', [declinesOfGuests, id]);
  }
  const [as, email] = [site.guest(), 'victim@example.org'];
  for (let count = 1; count < unpaidOfEmail; count += 1) await begin(100, { as, email });
  await attack({ as, email });
  await give(100, { email });

  while (gifts.length < declinesOfGuests / SHARE_OF_SOURCE.declinesOfGuests) await attack();
  const problem = await site.guest().problem(GIFT_START, { input: inputFor(100) });
  await (await site.as('member')).mutate(GIFT_START, { input: inputFor(100) });
  expect(problem).toMatchObject({ code: 'GUEST_PAYMENTS_PAUSED' });
});

test('an unpaid checkout expires, even one that never opened, and the visitor is forgotten', async () => {
  const [left, lastMinute] = [await begin(700), await begin(800)];
  const input = inputFor(901);
  stripe.isDown = true;
  expect(await site.guest().problem(GIFT_START, { input })).toMatchObject({ code: 'PAYMENTS_UNREACHABLE' });
  stripe.isDown = false;
  await heldEvents(() => stripe.pay(lastMinute.url));
  travel({ minutes: 61 });
  await site.runJobs();
  expect(await outcome(left)).toMatchObject({ status: 'expired' });
  expect(await ledger(lastMinute)).toMatchObject([{ cents: 800 }]);
  expect(await site.sql('SELECT status, request FROM payment WHERE cents = 901')).toEqual([
    { status: 'expired', request: null },
  ]);
  expect(await site.sql('SELECT FROM online_gift WHERE email = ANY($1)', [[left.email, input.email]])).toEqual([]);
});

test('after a gap longer than Stripe keeps events, the check still finds a refund', async () => {
  const gift = await give(6000);
  await check();
  await heldEvents(() => stripe.refund(gift.url, 1000));
  travel({ days: 40 });
  await check();
  expect(await ledger(gift)).toMatchObject([{ cents: 5000 }]);
});

// Last, because a later test that moved the clock would wait for each of these checkouts to expire.
test('a guest’s address and network are limited in unpaid checkouts, and paid ones do not count', async () => {
  const email = 'often@example.org';
  await give(500, { email });
  for (let count = 0; count < CARD_TESTING_LIMITS.unpaidOfEmail; count += 1) await begin(500, { email });
  const refusal = { code: 'GUEST_PAYMENTS_PAUSED' };
  expect(
    await site.guest().problem(GIFT_START, { input: inputFor(500, { email: 'Often@example.org' }) }),
  ).toMatchObject(refusal);
  const neighbour = (host) => site.guest().with({ ip: `2001:db8:ffff::${host}` });
  for (let host = 1; host <= CARD_TESTING_LIMITS.unpaidOfNetwork; host += 1) await begin(500, { as: neighbour(host) });
  expect(await neighbour(99).problem(GIFT_START, { input: inputFor(500) })).toMatchObject(refusal);
  const member = (await site.as('member', { email })).with({ ip: '2001:db8:ffff::1' });
  for (let count = 0; count < CARD_TESTING_LIMITS.unpaidOfAccount; count += 1)
    await member.mutate(GIFT_START, { input: inputFor(500) });
  expect((await member.problem(GIFT_START, { input: inputFor(500) })).code).toBe('TOO_MANY_PAYMENT_ATTEMPTS');
});
