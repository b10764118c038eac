import { beforeEach, expect, test } from 'vitest';
import { commonErrors, describeProblem } from '#platform/errors.ts';
import { GIFT_START, onlineGiving } from '../../support/online-giving.ts';
import { startSite } from '../../support/site.ts';
import { addProduct, orderOf, PLACE, stockOf } from '../../support/store.ts';

const site = await startSite();
const office = await site.as('office');
const { begin, give, atStripe, inputFor } = await onlineGiving(site);

const CONGREGATION = 300;

/** Each test has a network of its own, which all of its guests share. */
let wifi;
beforeEach(async () => {
  wifi = site.guest();
  await site.sql("UPDATE payment SET created_at = created_at - interval '2 hours'");
});

const pickup = (product, quantity) => ({ input: orderOf(product, { paysOnline: false, quantity }) });
const giftRefusal = async (as = wifi) => (await as.query(GIFT_START, { input: inputFor(2000) })).userErrors[0]?.code;

test('300 people each order up to four things for pickup, and each is confirmed', async () => {
  const shirt = await addProduct(office, { stock: 800 });
  for (let person = 0; person < CONGREGATION; person += 1) await wifi.mutate(PLACE, pickup(shirt, 1 + (person % 4)));
  expect(await stockOf(office, shirt)).toBe(50);
  const confirmed = "SELECT count(*)::int FROM message WHERE recipient LIKE 'buyer-%'";
  expect(await site.sql(confirmed)).toEqual([{ count: CONGREGATION }]);
  await site.sql('DELETE FROM graphile_worker._private_jobs');
}, 240_000);

/** Stands for that many more small orders from the same account or network. */
const repeatLastOrder = (count) =>
  site.sql(
    `INSERT INTO sales_order (type, number, status, language, total_cents, source_key)
     SELECT type, 0, 'cancelled', language, total_cents, source_key
     FROM (SELECT * FROM sales_order ORDER BY number DESC LIMIT 1) last, generate_series(1, $1)`,
    [count],
  );

test('large orders under invented names are stopped, while small ones and members go on', async () => {
  const mug = await addProduct(office, { stock: 800 });
  for (let count = 0; count < 30; count += 1) await wifi.mutate(PLACE, pickup(mug, 12));
  expect(await wifi.problem(PLACE, pickup(mug, 12))).toMatchObject({
    code: 'GUEST_ORDERS_PAUSED',
    message: expect.stringMatching(/Sign in or pay online .* in 24 hours\.$/),
  });
  await wifi.mutate(PLACE, pickup(mug, 2));
  await wifi.mutate(PLACE, pickup(await addProduct(office, { stock: null }), 12));
  await repeatLastOrder(400);
  expect((await wifi.problem(PLACE, pickup(mug, 1))).code).toBe('GUEST_ORDERS_PAUSED');
  const member = (await site.as('member')).with({ ip: wifi.ip });
  await member.mutate(PLACE, pickup(mug, 3));
  await repeatLastOrder(30);
  expect((await member.problem(PLACE, pickup(mug, 1))).code).toBe('UNPAID_ORDERS_PAUSED');
  await site.sql('DELETE FROM graphile_worker._private_jobs');
});

test('300 guests may have a checkout open at once, and guests elsewhere still give', async () => {
  for (let person = 0; person < CONGREGATION; person += 1) await begin(2000, { as: wifi });
  expect([await giftRefusal(), await giftRefusal(site.guest())]).toEqual([undefined, undefined]);
}, 240_000);

test('a dozen guests’ declined cards stop nobody, and each can try another card', async () => {
  const gifts = [];
  while (gifts.length < 12) {
    gifts.push(await begin(2000, { as: wifi }));
    await atStripe('decline', gifts.at(-1));
  }
  expect(gifts.map(({ url }) => site.stripe.checkout(url).session.status)).toEqual(Array(12).fill('open'));
  expect(await giftRefusal()).toBeUndefined();
});

/** Stands for that many declines, spread over guests with other emails. */
async function declined(count) {
  const { id } = site.stripe.checkout((await begin(100, { as: wifi })).url).session;
  await site.sql("UPDATE payment SET declines = $1, status = 'expired' WHERE session_id = $2", [count, id]);
}

test('testing cards under invented emails stops the network, and closes the checkouts opened beforehand', async () => {
  const [last, spare, elsewhere] = [await begin(100, { as: wifi }), await begin(100, { as: wifi }), await begin(100)];
  await declined(39);
  expect(await giftRefusal()).toBeUndefined();
  await atStripe('decline', last);
  await site.runJobs();
  const statuses = [last, spare, elsewhere].map(({ url }) => site.stripe.checkout(url).session.status);
  expect(statuses).toEqual(['expired', 'expired', 'open']);
  expect([await giftRefusal(), await giftRefusal(site.guest())]).toEqual(['GUEST_PAYMENTS_PAUSED', undefined]);
});

test('each gift that is paid on the network excuses one decline', async () => {
  for (let count = 0; count < 3; count += 1) await give(2000, { as: wifi });
  await declined(42);
  expect(await giftRefusal()).toBeUndefined();
  await declined(1);
  expect(await giftRefusal()).toBe('GUEST_PAYMENTS_PAUSED');
});

test.each([
  [1, '1 minute', '1 minuto'],
  [59, '59 minutes', '59 minutos'],
  [60, '1 hour', '1 hora'],
  [61, '2 hours', '2 horas'],
  [1440, '24 hours', '24 horas'],
])('a wait of %i minutes reads "%s"', (minutes, en, es) => {
  const [problem] = commonErrors.RATE_LIMITED(undefined, { minutes }).problems;
  expect(describeProblem(problem, 'en')).toBe(`Too many attempts. Please try again in ${en}.`);
  expect(describeProblem(problem, 'es')).toBe(`Demasiados intentos. Vuelva a intentarlo en ${es}.`);
});
