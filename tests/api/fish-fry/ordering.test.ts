import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock, travel } from '../../support/clock.ts';
import { remindAt } from '../../support/events.ts';
import { CANCEL, ITEMS, newFishFry, PLACE, SAVE_MENU } from '../../support/fish-fry.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const ONLINE = { paysOnline: true };

let office;
beforeEach(async () => {
  setClock('2031-03-01T20:00:00Z');
  office = await site.as('office');
});

const refusalOf = async (request) => (await site.guest().problem(PLACE, request)).code;

test('a crowd racing for ten plates gets ten, each order with its own number', async () => {
  const fry = await newFishFry(site, office);
  const answers = await Promise.all(
    Array.from({ length: 16 }, (_, turn) =>
      site.guest().query(PLACE, fry.request([1], { paysOnline: turn % 4 === 0 })),
    ),
  );
  expect(answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(
    Array(6).fill('FISH_FRY_SOLD_OUT'),
  );
  expect(answers.flatMap(({ ticket }) => ticket?.order.number ?? []).sort((a, b) => a - b)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  expect(await fry.left()).toBe(0);
});

test("a cash order is made once at the menu's price, confirmed in its language, and cancelled from its link", async () => {
  const fry = await newFishFry(site, office);
  const request = fry.request([2, 3], { requestKey: 'one', pickupTime: '5:30 PM', message: 'zebra' });
  const guest = site.guest().with({ language: 'es' });
  const [first, second] = await Promise.all([guest.mutate(PLACE, request), guest.mutate(PLACE, request)]);
  expect(second).toEqual(first);
  expect(first.ticket.order).toMatchObject({ number: 1, status: 'confirmed', money: 'cashDue', totalCents: 3063 });

  const { subject, text, token } = await site.emailTo(request.input.email);
  expect(subject).toBe('Su pedido 1 está confirmado: Pescado de Cuaresma');
  expect(text).toMatch(/2 × Bagre, 3 × Refresco[^]*viernes 7 de marzo a las 5:30[^]*\$30\.63/);
  expect(text).not.toContain('zebra');
  expect(await guest.query(`{ fishFryTicket(token: "${token.slice(0, -1)}x") { path } }`)).toBeNull();
  expect(await fry.left()).toBe(8);
  await guest.mutate(CANCEL, { token });
  expect(await fry.left()).toBe(10);
});

test('what cannot be served is refused with its reason', async () => {
  const fry = await newFishFry(site, office, { platesPerPickup: 3 });
  await fry.order([2, 9]);
  expect(await refusalOf(fry.request([2]))).toBe('FISH_FRY_PICKUP_FULL');
  expect(await refusalOf(fry.request([9], { pickupTime: '18:00' }))).toBe('FISH_FRY_TOO_FEW_LEFT');
  expect(await refusalOf(fry.request([1], { pickupTime: '19:00' }))).toBe('FISH_FRY_PICKUP_UNKNOWN');
  expect(await refusalOf(fry.request([0, 0]))).toBe('FISH_FRY_ORDER_EMPTY');
  expect(await refusalOf(fry.request([1, -5]))).toBe('OUT_OF_RANGE');
  const other = await newFishFry(site, office, { paymentChoice: 'online' });
  expect(await refusalOf(fry.request([], { lines: other.lines(1) }))).toBe('FISH_FRY_MENU_CHANGED');
  expect(await refusalOf(other.request([1]))).toBe('FISH_FRY_ONLINE_ONLY');
  expect(await fry.left()).toBe(8);
});

test('a new price stops an order at the old one, and leaves those already made', async () => {
  const fry = await newFishFry(site, office);
  const kept = await fry.order([2, 9]);
  await office.mutate(SAVE_MENU, {
    id: fry.id,
    input: { items: [{ ...ITEMS[0], id: fry.items[0].id, priceCents: 1500 }] },
  });
  expect(await refusalOf(fry.request([1], { expectedCents: 1299 }))).toBe('FISH_FRY_MENU_CHANGED');
  expect(await kept.now()).toMatchObject({ totalCents: 3993 });
  expect(await fry.left()).toBe(8);
});

test('once orders close, none is made or cancelled, and the reminder goes once', async () => {
  const fry = await newFishFry(site, office, { closesHoursBefore: 24 });
  const kept = await fry.order([2, 9]);
  await remindAt(site, '2031-03-07T01:00:30Z');
  expect(await refusalOf(fry.request([1]))).toBe('FISH_FRY_CLOSED');
  expect(await site.guest().problem(CANCEL, { token: kept.token })).toMatchObject({
    code: 'FISH_FRY_TOO_LATE_TO_CANCEL',
  });
  expect((await site.emailTo(kept.email)).subject).toMatch(/^Order 1 is (for tomorrow|confirmed)/);
  expect(site.smtp.emails.filter(({ to, subject }) => to === kept.email && subject.includes('tomorrow'))).toHaveLength(
    1,
  );
});

test('an online order holds its plates until it is paid or its half hour ends', async () => {
  const fry = await newFishFry(site, office);
  const [paid, forgotten] = [await fry.order([2, 1], ONLINE), await fry.order([3], ONLINE)];
  expect(site.stripe.checkout(paid.checkoutUrl).session.amount_total).toBe(2753);
  expect(await fry.left()).toBe(5);
  expect(await fry.figures()).toMatchObject({ orders: 0, takingsCents: 0 });
  await site.stripe.pay(paid.checkoutUrl);
  expect(await paid.now()).toMatchObject({ status: 'confirmed', money: 'paidOnline' });

  travel({ minutes: 31 });
  await site.runJobs();
  expect(await fry.left()).toBe(8);
  expect(await forgotten.now()).toMatchObject({ status: 'abandoned' });
  expect(site.smtp.emails.filter(({ to }) => [paid.email, forgotten.email].includes(to))).toMatchObject([
    { to: paid.email },
  ]);

  await site.guest().mutate(CANCEL, { token: paid.token });
  await site.runJobs();
  expect(await paid.now()).toMatchObject({ status: 'cancelled', money: 'refunded', refundedCents: 2753 });
});

test('a moved date keeps its orders, and a cancelled one gives their money back', async () => {
  const fry = await newFishFry(site, office);
  const [card, cash] = [await fry.order([1], ONLINE), await fry.order([2], { pickupTime: '18:30' })];
  const mark = mutation('fishFryOrderMark', { id: 'ID!', input: 'FishFryOrderMarksInput!' });
  await office.mutate(mark, { id: cash.id, input: { isCashPaid: true } });
  await site.stripe.pay(card.checkoutUrl);
  await site.emailTo(card.email);

  const move = mutation('eventDateChange', { id: 'ID!', reach: 'EventReach!', input: 'EventDateChangeInput!' });
  await office.mutate(move, {
    id: fry.id,
    reach: 'one',
    input: { schedule: { day: '2031-03-14', startTime: '18:00', endTime: '20:00' } },
  });
  expect((await site.emailTo(card.email)).text).toContain('Friday, March 14 at 6:00 PM');
  expect(await cash.now()).toMatchObject({ pickupTime: '18:30' });
  await office.mutate(mutation('eventUpdate', { id: 'ID!', input: 'EventInput!' }), {
    id: fry.event.id,
    input: { place: { en: 'Roeding Park' } },
  });
  expect((await site.emailTo(card.email)).text).toContain('Roeding Park');

  await office.mutate(mutation('eventCancel', { id: 'ID!', reason: 'TranslationInput' }), {
    id: fry.event.id,
    reason: { en: 'Storm warning' },
  });
  expect((await site.emailTo(card.email)).text).toMatch(/Storm warning[^]*back to your card/);
  expect(await card.now()).toMatchObject({ money: 'refunded' });
  expect(await fry.figures()).toMatchObject({ orders: 0, onlineCents: 0, cashCents: 2598, toReturnCents: 2598 });
  await office.mutate(mark, { id: cash.id, input: { isCashPaid: false } });
  expect(await fry.figures()).toMatchObject({ takingsCents: 0, toReturnCents: 0, cashDueCents: 0 });
  expect(await refusalOf(fry.request([1], { pickupTime: '18:00' }))).toBe('FISH_FRY_CLOSED');
});
