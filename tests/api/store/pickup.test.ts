import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock, travel } from '../../support/clock.ts';
import { downloadOf, PERSON_DELETE } from '../../support/people.ts';
import { picture } from '../../support/pictures.ts';
import { startSite } from '../../support/site.ts';
import {
  addProduct,
  BY_LINK,
  COMPLETE,
  orderOf,
  PLACE,
  PRODUCT_CREATE,
  PRODUCT_UPDATE,
  readOrder,
  READY,
  REFUND,
  SELL,
  stockOf,
  STORE_UPDATE,
  WITHDRAW,
} from '../../support/store.ts';

const site = await startSite();
const office = await site.as('office');

async function reserve(product, details?, buyer = site.guest()) {
  const input = orderOf(product, { paysOnline: false, ...details });
  return { ...(await buyer.mutate(PLACE, { input })).order, email: input.email };
}

test('an order to pay at pickup is made ready, paid in cash and handed over', async () => {
  const order = await reserve(await addProduct(office));
  expect((await site.emailTo(order.email)).text).toMatch(
    /Please pay \$10\.73 when you pick it up[^]*welcome table[^]*not a tax-deductible gift/,
  );
  await office.mutate(READY, order);
  expect((await site.emailTo(order.email)).subject).toBe(`Order #${order.number} is ready to pick up`);
  expect(await office.problem(COMPLETE, order)).toMatchObject({ code: 'ORDER_UNPAID' });
  await office.mutate(COMPLETE, { id: order.id, tender: 'cash' });
  expect(await site.guest().query(BY_LINK, order)).toMatchObject({ status: 'completed', payment: 'paid' });
  expect(await site.guest().problem(WITHDRAW, order)).toMatchObject({ code: 'ORDER_ALREADY_PAID' });
});

test('a buyer who gives only a phone is texted a link, and can cancel with it', async () => {
  const mug = await addProduct(office);
  await reserve(mug, { email: null, phone: '(559) 555-0142' });
  await site.guest().mutate(WITHDRAW, await site.textTo('+15595550142'));
  expect(await stockOf(office, mug)).toBe(10);
});

test('unpaid orders cannot hoard the stock: there is a limit, and they lapse', async () => {
  const mug = await addProduct(office, { stock: 40 });
  const [first, paid] = [await reserve(mug, { quantity: 8 }), await reserve(mug)];
  const more = orderOf(mug, { paysOnline: false, quantity: 5, email: first.email });
  expect(await site.guest().problem(PLACE, { input: more })).toMatchObject({ code: 'UNPAID_ORDER_TOO_LARGE' });
  await office.mutate(mutation('orderPaymentRecord', { id: 'ID!', tender: 'OrderTender!' }), {
    id: paid.id,
    tender: 'check',
  });
  const statusAfter = async (days) => {
    travel({ days });
    await site.runJobs();
    return (await site.guest().query(BY_LINK, first)).cancelReason;
  };
  expect(await statusAfter(13)).toBeNull();
  expect(await statusAfter(2)).toBe('unclaimed');
  expect(await site.sql('SELECT stock FROM product_variant WHERE id = $1', [mug.variantId])).toEqual([{ stock: 39 }]);
});

test("a member's history has what they ordered signed in, and a link opens only its own order", async () => {
  const mug = await addProduct(office);
  const [member, other] = [await site.as('member'), await site.as('member')];
  const own = await reserve(mug, {}, member);
  const typedByGuest = await reserve(mug, { email: member.account.email });
  const history = async (caller) => (await caller.query('{ viewer { orders { nodes { id } } } }')).orders.nodes;
  expect(await history(member)).toEqual([{ id: own.id }]);
  expect(await history(other)).toEqual([]);
  expect(JSON.stringify(await downloadOf(member))).toContain(own.email);
  expect(
    await site.guest().query(BY_LINK, { token: typedByGuest.token.slice(0, 32) + own.token.slice(32) }),
  ).toBeNull();
  expect(await member.refusal('query ($token: String!) { order(token: $token) { steps { by } } }', own)).toBe(
    'FORBIDDEN',
  );
});

test('erasing a buyer keeps the amounts and nothing that names them', async () => {
  const order = await reserve(await addProduct(office));
  const [{ id }] = await site.sql('SELECT id FROM person WHERE email = $1', [order.email]);
  await (await site.as('admin')).mutate(PERSON_DELETE, { id });
  expect(await readOrder(office, order)).toMatchObject({ email: null, totalCents: 1073 });
});

test("a counter sale is recorded once, refunded by hand, and counted on the church's day", async () => {
  setClock('2031-01-01T07:30:00Z');
  const treasurer = await site.as('treasurer');
  const [mug, bread] = [await addProduct(treasurer), await addProduct(treasurer, { isTaxable: false, stock: null })];
  const input = { requestKey: randomUUID(), items: [mug, bread].map(({ variantId }) => ({ variantId, quantity: 2 })) };
  expect(await treasurer.problem(SELL, { input })).toMatchObject({ code: 'ORDER_UNPAID' });
  const { order } = await treasurer.mutate(SELL, { input: { ...input, tender: 'cash' } });
  expect((await treasurer.mutate(SELL, { input: { ...input, tender: 'cash' } })).order.id).toBe(order.id);
  expect(order).toMatchObject({ status: 'completed', totalCents: 4145, lines: [{ taxCents: 145 }, { taxCents: 0 }] });
  await treasurer.mutate(REFUND, { id: order.id, input: { cents: 1000 } });
  expect([await stockOf(treasurer, mug), await stockOf(treasurer, bread)]).toEqual([8, null]);
  expect(
    await treasurer.query(
      '{ storeSales(from: "2030-12-31", to: "2030-12-31") { tender orders taxCents totalCents refundedCents } }',
    ),
  ).toEqual([{ tender: 'cash', orders: 1, taxCents: 145, totalCents: 4145, refundedCents: 1000 }]);
});

test('a sale made while a product is being edited is not forgotten', async () => {
  const mug = await addProduct(office);
  await reserve(mug, { quantity: 3 });
  const save = async (stock) => {
    const input = { variants: [{ id: mug.variantId, priceCents: 1000, stock, stockSeen: 10 }] };
    return (await office.mutate(PRODUCT_UPDATE, { id: mug.id, input })).product.variants[0];
  };
  expect(await save(10)).toMatchObject({ stock: 7, setAside: 3 });
  expect(await save(15)).toMatchObject({ stock: 12 });
});

test('a product has pictures and named variants in both languages, and a draft is hidden', async () => {
  const { image } = await office.mutate(mutation('productImageUpload', { file: 'Upload!' }, 'image { id }'), {
    file: await picture('cap.jpg'),
  });
  const variants = [{ name: { en: 'Red', es: 'Roja' }, priceCents: 900 }, { priceCents: 900 }];
  const input = { name: { en: 'Cap', es: 'Gorra' }, pictureIds: [image.id], variants };
  expect(await office.problem(PRODUCT_CREATE, { input })).toMatchObject({
    code: 'REQUIRED',
    field: 'variants.1.name.en',
  });
  variants[1].name = { en: 'Blue' };
  const { product } = await office.mutate(PRODUCT_CREATE, { input });
  const shown = () =>
    site
      .guest()
      .with({ language: 'es' })
      .query('query ($id: ID!) { product(id: $id) { name pictures { id } variants { name } } }', product);
  expect(await shown()).toEqual({ name: 'Gorra', pictures: [image], variants: [{ name: 'Roja' }, { name: 'Blue' }] });
  await office.mutate(PRODUCT_UPDATE, { id: product.id, input: { publishing: { status: 'draft' } } });
  expect(await shown()).toBeNull();
});

test('removing the samples keeps their orders, and a sample that was given a real price', async () => {
  const samples = (
    await site.guest().query('{ products(first: 100) { nodes { id isSample variants { id } } } }')
  ).nodes.filter(({ isSample }) => isSample);
  const [ordered, repriced] = samples;
  const order = await reserve({ variantId: ordered.variants[0].id });
  await office.mutate(PRODUCT_UPDATE, {
    id: repriced.id,
    input: { variants: [{ id: repriced.variants[0].id, priceCents: 500 }] },
  });
  await (await site.as('admin')).mutate(mutation('samplesRemove'));
  expect(await site.sql('SELECT id FROM product WHERE id = ANY($1)', [samples.map(({ id }) => id)])).toEqual([
    { id: repriced.id },
  ]);
  await site.guest().mutate(WITHDRAW, order);
  expect(await readOrder(office, order)).toMatchObject({
    status: 'cancelled',
    lines: [{ name: 'Morning light T-shirt · Small', unitCents: 1800 }],
  });
});

test('a new tax rate and taxed shipping apply to new carts and leave orders alone', async () => {
  const mug = await addProduct(office);
  const order = await reserve(mug);
  expect(await office.problem(STORE_UPDATE, { input: { taxPercent: '72.5' } })).toMatchObject({
    code: 'INVALID_TAX_RATE',
  });
  await office.mutate(STORE_UPDATE, { input: { taxPercent: '8,375 %', isShippingTaxed: true } });
  const cart = 'query ($items: [CartItemInput!]!) { cart(items: $items, delivery: shipping) { taxCents totalCents } }';
  expect(await site.guest().query(cart, orderOf(mug))).toEqual({ taxCents: 151, totalCents: 1951 });
  expect(await readOrder(office, order)).toMatchObject({ totalCents: 1073 });
});
