import { beforeAll, describe, expect, test } from 'vitest';
import { syncPayment } from '#server/modules/payments/actions/sync-payment.ts';
import { startSite } from '../../support/site.ts';
import {
  addProduct,
  ADDRESS,
  BY_LINK,
  CANCEL,
  COMPLETE,
  orderOf,
  PLACE,
  PRODUCT_UPDATE,
  readOrder,
  REFUND,
  stockOf,
  WITHDRAW,
} from '../../support/store.ts';

const site = await startSite();
const offline = await startSite({ settings: { STRIPE_SECRET_KEY: '', STRIPE_WEBHOOK_SECRET: '', STRIPE_API_URL: '' } });
const office = await site.as('office');

async function checkOut(product, details?, buyer = site.guest()) {
  const input = orderOf(product, details);
  const { order, checkoutUrl } = await buyer.mutate(PLACE, { input });
  return { ...order, url: checkoutUrl, email: input.email };
}

async function afterJobs(order) {
  await site.runJobs();
  return readOrder(office, order);
}

const subjectsTo = ({ email }) => site.smtp.emails.filter(({ to }) => to === email).map(({ subject }) => subject);

describe('a shipped order', () => {
  let mug, order;
  beforeAll(async () => {
    mug = await addProduct(office, { priceCents: 995 });
    order = await checkOut(
      mug,
      { quantity: 3, delivery: 'shipping', address: ADDRESS },
      site.guest().with({ language: 'es' }),
    );
  });

  test('is priced by the server, and holds its items while it is unpaid', async () => {
    expect(order).toMatchObject({
      status: 'checkout',
      subtotalCents: 2985,
      shippingCents: 800,
      taxCents: 216,
      totalCents: 4001,
    });
    expect(site.stripe.checkout(order.url).session.amount_total).toBe(4001);
    expect(await stockOf(office, mug)).toBe(7);
    expect(await site.guest().query(BY_LINK, order)).toMatchObject({ status: 'checkout', payment: 'unpaid' });
  });

  test('then is paid once, and confirmed in Spanish', async () => {
    site.stripe.webhooks.hold();
    await site.stripe.pay(order.url);
    expect(await site.guest().query(BY_LINK, order)).toMatchObject({ status: 'open', payment: 'paid' });
    const events = site.stripe.webhooks.release();
    await Promise.all([...events, ...events].map((event) => site.stripe.webhooks.send(event)));
    const email = await site.emailTo(order.email);
    expect(subjectsTo(order)).toEqual([`Recibimos su pedido n.º ${order.number}`]);
    expect(email.text).toContain(
      '3 × Taza: $29.85\nEnvío: $8.00\nImpuesto sobre la venta (7.25%): $2.16\nTotal: $40.01',
    );
    expect(email.text).toContain('Fresno, CA 93701-1234');
    expect(email.token).toBe(order.token);
  });

  test('then goes out with its tracking number', async () => {
    await office.mutate(COMPLETE, { id: order.id, tracking: '9400 1000' });
    expect((await site.emailTo(order.email)).text).toContain('Rastreo: 9400 1000');
    expect(await stockOf(office, mug)).toBe(7);
  });

  test('is no gift', async () => {
    expect(await site.sql('SELECT FROM gift')).toEqual([]);
  });
});

test('50 buyers racing for 10 items get exactly 10', async () => {
  const [mug, book] = [await addProduct(office), await addProduct(office, { stock: 100 })];
  const both = [mug, book].map(({ variantId }) => ({ variantId, quantity: 1 }));
  const answers = await Promise.all(
    Array.from({ length: 50 }, (_, n) =>
      site
        .guest()
        .query(PLACE, { input: orderOf(mug, { paysOnline: n % 3 > 0, items: n % 2 ? both : both.toReversed() }) }),
    ),
  );
  expect(answers.filter(({ order }) => order)).toHaveLength(10);
  expect(answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(
    Array(40).fill('CART_ITEM_SHORT'),
  );
  expect([await stockOf(office, mug), await stockOf(office, book)]).toEqual([0, 90]);
});

test('sending the form twice makes one order and one checkout, and a new key makes another', async () => {
  const mug = await addProduct(office);
  const [buyer, input] = [site.guest(), orderOf(mug)];
  const [first, second] = await Promise.all([buyer.mutate(PLACE, { input }), buyer.mutate(PLACE, { input })]);
  expect(second).toEqual(first);
  expect(await stockOf(office, mug)).toBe(9);
  expect((await checkOut(mug, { email: input.email })).id).not.toBe(first.order.id);
});

test('a changed price, a hidden product and bad input are refused, and hold nothing', async () => {
  const mug = await addProduct(office);
  const problem = (details) => site.guest().problem(PLACE, { input: orderOf(mug, details) });
  await office.mutate(PRODUCT_UPDATE, { id: mug.id, input: { variants: [{ id: mug.variantId, priceCents: 1200 }] } });
  expect(await problem({ totalCents: 1073 })).toMatchObject({
    code: 'CART_TOTAL_CHANGED',
    params: { total: '$12.87' },
  });
  expect(await problem({ quantity: -1 })).toMatchObject({ code: 'OUT_OF_RANGE', field: 'items.0.quantity' });
  expect(await problem({ items: Array(2).fill({ variantId: mug.variantId, quantity: 6 }) })).toMatchObject({
    code: 'CART_ITEM_SHORT',
  });
  expect(await problem({ items: [] })).toMatchObject({ code: 'CART_EMPTY' });
  expect(await problem({ requestKey: 'short' })).toMatchObject({ code: 'ORDER_KEY_TOO_SHORT' });
  expect(await problem({ delivery: 'shipping', address: { ...ADDRESS, region: 'Sonora' } })).toMatchObject({
    field: 'address.region',
  });
  expect(await problem({ delivery: 'shipping', address: ADDRESS, paysOnline: false })).toMatchObject({
    code: 'ORDER_NEEDS_PREPAYMENT',
  });
  await office.mutate(PRODUCT_UPDATE, { id: mug.id, input: { publishing: { status: 'draft' } } });
  expect(await problem({})).toMatchObject({ code: 'CART_ITEM_GONE' });
  expect(await stockOf(office, mug)).toBe(10);
});

test('an expired checkout releases its stock once, and tells nobody', async () => {
  const mug = await addProduct(office);
  const order = await checkOut(mug, { quantity: 4 });
  await site.stripe.expire(order.url);
  expect(await afterJobs(order)).toMatchObject({ status: 'abandoned' });
  await site.guest().mutate(WITHDRAW, order);
  expect(await stockOf(office, mug)).toBe(10);
  expect(subjectsTo(order)).toEqual([]);
  expect(await site.sql('SELECT FROM person WHERE email = $1', [order.email])).toEqual([]);
});

test('a slow bank payment keeps its items, cannot go out early, and ends either way', async () => {
  const mug = await addProduct(office);
  const [settles, bounces, cancelled] = [await checkOut(mug), await checkOut(mug), await checkOut(mug)];
  for (const { url } of [settles, bounces, cancelled]) await site.stripe.pay(url, 'bank');
  expect(await afterJobs(settles)).toMatchObject({ status: 'open', payment: 'processing' });
  expect(await office.problem(COMPLETE, settles)).toMatchObject({ code: 'ORDER_UNPAID' });
  expect(await site.guest().problem(WITHDRAW, settles)).toMatchObject({ code: 'ORDER_ALREADY_PAID' });
  await office.mutate(CANCEL, cancelled);
  await site.runJobs();
  expect(await stockOf(office, mug)).toBe(8);

  await site.stripe.settle(settles.url);
  await site.stripe.settle(cancelled.url);
  await site.stripe.bounce(bounces.url);
  expect(await afterJobs(settles)).toMatchObject({ status: 'open', payment: 'paid' });
  expect(await afterJobs(bounces)).toMatchObject({ status: 'cancelled', cancelReason: 'paymentFailed' });
  expect(await afterJobs(cancelled)).toMatchObject({ status: 'cancelled', payment: 'refunded' });
  expect(subjectsTo(settles)).toEqual([`We have your order #${settles.number}`, `Order #${settles.number} is paid`]);
  expect(await stockOf(office, mug)).toBe(9);
});

test("refunds made in Stripe's dashboard show here, and a whole one cancels what has not gone out", async () => {
  const mug = await addProduct(office);
  const order = await checkOut(mug, { quantity: 2 });
  await site.stripe.pay(order.url);
  await site.stripe.refund(order.url, 500);
  expect(await afterJobs(order)).toMatchObject({ status: 'open', payment: 'partlyRefunded', refundableCents: 1645 });
  await site.stripe.refund(order.url);
  expect(await afterJobs(order)).toMatchObject({ status: 'cancelled', cancelReason: 'refunded', refundedCents: 2145 });
  expect(await stockOf(office, mug)).toBe(10);
});

test('a refund shows as under way until the order has recorded it, never as plainly paid', async () => {
  const order = await checkOut(await addProduct(office));
  await site.stripe.pay(order.url);
  await site.runJobs();
  await site.stripe.refund(order.url, 500);
  const [{ payment_id }] = await site.sql('SELECT id AS payment_id FROM payment WHERE reference_id = $1', [order.id]);
  await syncPayment(site.ctx(), payment_id);
  expect(await readOrder(office, order)).toMatchObject({ payment: 'refunding' });
  expect(await afterJobs(order)).toMatchObject({ payment: 'partlyRefunded', refundedCents: 500 });
});

test('a partial refund restocks what staff choose, only once, and one that fails is flagged', async () => {
  const mug = await addProduct(office);
  const order = await checkOut(mug, { quantity: 3 });
  await site.stripe.pay(order.url);
  await site.runJobs();
  await office.mutate(COMPLETE, order);
  const { id, version, lines } = await readOrder(office, order);
  const input = { cents: 1073, restock: [{ lineId: lines[0].id, quantity: 1 }] };
  await office.mutate(REFUND, { id, input, version });
  expect(await office.problem(REFUND, { id, input, version })).toMatchObject({ code: 'EDIT_CONFLICT' });
  expect(await office.problem(REFUND, { id, input: { cents: 2146 } })).toMatchObject({ params: { max: '$21.45' } });
  expect(
    await office.problem(REFUND, { id, input: { restock: [{ lineId: lines[0].id, quantity: 3 }] } }),
  ).toMatchObject({ params: { max: 2 } });
  expect(await afterJobs(order)).toMatchObject({ status: 'completed', refundedCents: 1073, lines: [{ restocked: 1 }] });
  expect((await site.emailTo(order.email)).text).toContain('We have refunded $10.73.');
  expect(await stockOf(office, mug)).toBe(8);

  await site.stripe.failRefund(order.url);
  expect(await afterJobs(order)).toMatchObject({ refundedCents: 0, hasRefundFailed: true, refundableCents: 3218 });
  const waiting = await office.query('{ adminOrders(view: waiting, first: 100) { nodes { id } } }');
  expect(waiting.nodes).toContainEqual({ id });
});

test('cancelling a paid order refunds it and restocks it', async () => {
  const mug = await addProduct(office);
  const order = await checkOut(mug);
  await site.stripe.pay(order.url);
  await site.runJobs();
  await office.mutate(CANCEL, order);
  expect(await office.problem(CANCEL, order)).toMatchObject({ code: 'ORDER_MOVED_ON' });
  expect(await afterJobs(order)).toMatchObject({ status: 'cancelled', cancelReason: 'staff', refundedCents: 1073 });
  expect(await stockOf(office, mug)).toBe(10);
});

test('without Stripe the store takes only orders that are paid at pickup', async () => {
  const mug = await addProduct(await offline.as('office'));
  expect(await offline.guest().query('{ store { canPayOnline } }')).toEqual({ canPayOnline: false });
  expect(await offline.guest().problem(PLACE, { input: orderOf(mug) })).toMatchObject({ code: 'PAYMENTS_OFF' });
  expect(
    await offline.guest().mutate(PLACE, { input: orderOf(mug, { paysOnline: false, quantity: 10 }) }),
  ).toMatchObject({ checkoutUrl: null, order: { status: 'open', payment: 'unpaid' } });
});
