import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { linkToken } from '#platform/access/link-tokens.ts';
import { sweepOrders } from '#server/modules/orders/actions/holds.ts';
import { travel } from '../../support/clock.ts';
import { CONTINUE, SELLERS } from '../../support/sellers.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const { stripe } = site;
const [office, editor, treasurer] = [await site.as('office'), await site.as('editor'), await site.as('treasurer')];

const CHECKOUT = 'query ($token: String!) { checkout(token: $token) { dueCents canPayInPerson } }';
const emailsTo = ({ email }) => site.smtp.emails.filter(({ to }) => to === email);
const failedRefundsFor = async (staff) =>
  (await staff.query('{ attentionItems { topic count isUrgent adminPath } }')).find(
    ({ topic }) => topic === 'failedRefunds',
  );

async function duringOutage(work) {
  stripe.isDown = true;
  return work().finally(() => (stripe.isDown = false));
}

/** The buyer pays, and the site does not hear of it until the returned function is called. */
async function payUnheard({ url }) {
  stripe.webhooks.hold();
  onTestFinished(() => void stripe.webhooks.release());
  await stripe.pay(url);
  const events = stripe.webhooks.release();
  return async () => {
    for (const event of [...events, ...events]) await stripe.webhooks.send(event);
    await site.runJobs();
  };
}

async function minutesLater(minutes) {
  travel({ minutes });
  await site.runJobs();
}

describe.each(Object.keys(SELLERS))('%s', (name) => {
  let seller;
  beforeEach(async () => {
    await site.sql('DELETE FROM graphile_worker._private_jobs');
    seller = await SELLERS[name](site, 3);
  });

  async function buy(quantity, { as = site.guest(), paysOnline = true } = {}) {
    const [operation, variables] = seller.request(quantity, { paysOnline });
    const answer = await as.mutate(operation, variables);
    return { ...seller.placed(answer, variables), url: answer.checkoutUrl };
  }

  async function buyAndPay(quantity) {
    const order = await buy(quantity);
    await stripe.pay(order.url);
    await site.runJobs();
    return order;
  }

  const continueWith = ({ token }, paysOnline) => site.guest().mutate(CONTINUE, { token, paysOnline });

  test('a checkout holds its items, and a payment places it once', async () => {
    const order = await buy(2);
    expect([await seller.read(order), await seller.left()]).toMatchObject([{ stage: 'held', dueCents: 2000 }, 1]);
    const hear = await payUnheard(order);
    expect(await seller.read(order)).toMatchObject({ stage: 'placed', dueCents: 0 });
    await hear();
    expect([emailsTo(order).length, await seller.left()]).toEqual([1, 1]);
  });

  test('a link signed as release 1.0.0 signed it opens the order', async () => {
    const token = linkToken(site.ctx(), seller.linkPurpose, (await buy(1)).id);
    expect(await seller.read({ token })).toMatchObject({ stage: 'held' });
  });

  test('a checkout that is not paid in half an hour lets its items go', async () => {
    const order = await buy(2);
    await minutesLater(29);
    expect(await seller.left()).toBe(1);
    await minutesLater(2);
    expect([await seller.left(), await seller.read(order)]).toMatchObject([3, { stage: 'ended', dueCents: 0 }]);
    expect(await site.guest().problem(CONTINUE, { ...order, paysOnline: false })).toMatchObject({
      code: 'ORDER_MOVED_ON',
    });
  });

  test('with Stripe down the order keeps its items, and can be paid once it is back', async () => {
    const order = await duringOutage(() => buy(2));
    expect([order.url, await seller.left()]).toEqual([null, 1]);
    const { checkoutUrl } = await continueWith(order, true);
    expect(stripe.checkout(checkoutUrl).session.amount_total).toBe(2000);
    expect((await continueWith(order, true)).checkoutUrl).toBe(checkoutUrl);
  });

  test('with Stripe down the buyer can pay in person instead', async () => {
    await duringOutage(async () => {
      const order = await buy(2);
      await continueWith(order, false);
      expect(await seller.read(order)).toMatchObject({ stage: 'placed', dueCents: 2000 });
    });
  });

  test('with Stripe down a hold still ends, five minutes late', async () => {
    await buy(2);
    await duringOutage(async () => {
      await minutesLater(31);
      expect(await seller.left()).toBe(1);
      await minutesLater(5);
      expect(await seller.left()).toBe(3);
    });
  });

  test('a payment heard of after its hold ended gets the items if they are still there', async () => {
    const order = await buy(2);
    const hear = await payUnheard(order);
    await duringOutage(() => minutesLater(36));
    await hear();
    expect([await seller.read(order), await seller.left()]).toEqual([
      { stage: 'placed', dueCents: 0, refundedCents: 0 },
      1,
    ]);
  });

  test('a payment heard of after its items were sold goes back, and its buyer is told', async () => {
    const order = await buy(2);
    const hear = await payUnheard(order);
    await duringOutage(() => minutesLater(36));
    await buy(2, { paysOnline: false });
    await hear();
    expect([await seller.read(order), await seller.left()]).toEqual([
      { stage: 'ended', dueCents: 0, refundedCents: 2000 },
      1,
    ]);
    expect(
      emailsTo(order)
        .map(({ text }) => text)
        .join(),
    ).toMatch(/will be refunded|back to your card/);
  });

  test('a payment that crosses with a cancellation goes back', async () => {
    const order = await buy(2);
    await seller.cancel(order);
    await stripe.pay(order.url);
    await site.runJobs();
    expect([await seller.read(order), await seller.left()]).toMatchObject([{ stage: 'ended', refundedCents: 2000 }, 3]);
  });

  test('back from the checkout, paying in person keeps the items and closes the checkout', async () => {
    const order = await buy(3);
    expect(await site.guest().query(CHECKOUT, order)).toEqual({ dueCents: 3000, canPayInPerson: true });
    await Promise.all([continueWith(order, false), continueWith(order, false)]);
    await minutesLater(40);
    expect([await seller.read(order), await seller.left()]).toMatchObject([{ stage: 'placed', dueCents: 3000 }, 0]);
    expect([stripe.checkout(order.url).session.status, emailsTo(order).length]).toEqual(['expired', 1]);
    expect(await site.guest().query(CHECKOUT, order)).toBeNull();
  });

  test('a card payment that crosses with that choice leaves nothing to pay in person', async () => {
    const order = await buy(1);
    await continueWith(order, false);
    await stripe.pay(order.url);
    await site.runJobs();
    travel({ days: 15 });
    await site.runJobs();
    expect(await seller.read(order)).toEqual({ stage: 'placed', dueCents: 0, refundedCents: 0 });
  });

  test.each([500, 2000])('a refund of %i cents made at Stripe makes nothing due', async (cents) => {
    const order = await buyAndPay(2);
    await stripe.refund(order.url, cents);
    await site.runJobs();
    expect(await seller.read(order)).toMatchObject({ dueCents: 0, refundedCents: cents });
  });

  test('a refund is not called made while it waits, and one that fails alerts the office once', async () => {
    const order = await buyAndPay(2);
    await seller.cancelAsStaff(order);
    expect(await seller.read(order)).toMatchObject({ stage: 'ended', refundedCents: 0 });
    await site.runJobs();
    expect(await seller.read(order)).toMatchObject({ refundedCents: 2000 });
    const before = emailsTo(office.account).length;
    await stripe.failRefund(order.url);
    await site.runJobs();
    expect(await seller.read(order)).toMatchObject({ refundedCents: 0 });
    expect(emailsTo(office.account).slice(before)).toMatchObject([
      { subject: 'A refund did not go through', text: expect.stringContaining('/admin/') },
    ]);
  });

  test('a refund that failed waits on the dashboard of those who look after its order, until it is made', async () => {
    await site.sql('UPDATE payment SET owed_cents = 0');
    const order = await buyAndPay(2);
    await seller.cancelAsStaff(order);
    await site.runJobs();
    await stripe.failRefund(order.url);
    await site.runJobs();
    const [theirs, others] = name === 'store' ? [treasurer, editor] : [editor, treasurer];
    const adminPath = emailsTo(office.account)
      .at(-1)
      .text.match(/\/admin\/[^?]+/)[0];
    expect(await failedRefundsFor(theirs)).toMatchObject({ count: 1, isUrgent: true, adminPath });
    expect(await failedRefundsFor(others)).toBeUndefined();
    await stripe.refund(order.url, 2000);
    await site.runJobs();
    expect(await failedRefundsFor(theirs)).toBeUndefined();
  });

  test('unpaid checkouts from one network can hold only so much, while small orders and paid ones go on', async () => {
    seller = await SELLERS[name](site, 2000);
    const wifi = site.guest();
    const refusal = async (quantity) =>
      (await wifi.query(...seller.request(quantity, { paysOnline: true }))).userErrors[0]?.code;
    const first = await buy(50, { as: wifi });
    for (let count = 1; count < 6; count += 1) await buy(50, { as: wifi });
    expect([await refusal(60), await refusal(2)]).toEqual(['CHECKOUTS_PAUSED', undefined]);
    await stripe.pay(first.url);
    await site.runJobs();
    expect(await refusal(60)).toBeUndefined();
  });

  test('one buyer can hold only so much in checkouts', async () => {
    seller = await SELLERS[name](site, 2000);
    const { email } = await buy(55);
    const problem = await site.guest().problem(...seller.request(55, { paysOnline: true, email }));
    expect([problem.code, await seller.left()]).toEqual(['CHECKOUT_TOO_LARGE', 1945]);
  });

  test('a checkout that came to nothing is forgotten after 30 days', async () => {
    const [left, kept] = [await buy(1), await buy(1, { paysOnline: false })];
    await minutesLater(31);
    travel({ days: 30 });
    await sweepOrders.run(site.ctx());
    const stored = await site.sql('SELECT id, source_key FROM sales_order WHERE id = ANY($1)', [[left.id, kept.id]]);
    expect(stored).toEqual([{ id: kept.id, source_key: null }]);
  });
});
