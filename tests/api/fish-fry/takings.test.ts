import { parse } from 'csv-parse/sync';
import { beforeEach, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { setClock } from '../../support/clock.ts';
import { HAND_OVER, newFishFry, SELL } from '../../support/fish-fry.ts';
import { picture } from '../../support/pictures.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const UNDO = mutation('fishFryHandOverUndo', { token: 'String!', id: 'ID!' });
const ADD = mutation('fishFryOrderAdd', { dateId: 'ID!', input: 'FishFryOfficeOrderInput!' }, 'order { id }');

let office;
beforeEach(async () => {
  setClock('2031-03-07T20:00:00Z');
  office = await site.as('office');
});

const counterAt = (token) =>
  site
    .guest()
    .query(
      `{ fishFryCounter(token: "${token}") { cashCents kitchen { name sold waiting left } batches { time lines { quantity } } } }`,
    );

async function exported(id?) {
  const { file } = await office.mutate(
    mutation('fishFryExport', { id: 'ID', format: 'SpreadsheetFormat!' }, 'file { base64 }'),
    { id, format: 'csv' },
  );
  return parse(Buffer.from(file.base64, 'base64'), { bom: true, columns: true });
}

test('several volunteers at one counter hand each order over once and never oversell', async () => {
  const fry = await newFishFry(site, office);
  const [first] = [await fry.order([3, 1]), await fry.order([4], { pickupTime: '18:00' })];
  const token = await fry.counter();
  const taps = await Promise.all([1, 2, 3].map(() => site.guest().query(HAND_OVER, { token, id: first.id })));
  expect(taps.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(
    Array(2).fill('FISH_FRY_ALREADY_PICKED_UP'),
  );

  const sell = (requestKey) => site.guest().query(SELL, { token, input: { lines: fry.lines(2), requestKey } });
  const sale = await sell('a');
  expect(await sell('a')).toEqual(sale);
  expect((await sell('b')).userErrors).toMatchObject([{ code: 'FISH_FRY_TOO_FEW_LEFT' }]);
  expect(await counterAt(token)).toEqual({
    cashCents: 6650,
    kitchen: [
      { name: 'Catfish', sold: 9, waiting: 4, left: 1 },
      { name: 'Soda', sold: 1, waiting: 0, left: null },
    ],
    batches: [{ time: '18:00', lines: [{ quantity: 4 }] }],
  });

  for (const id of [first.id, sale.order.id]) await site.guest().mutate(UNDO, { token, id });
  expect(await fry.figures()).toMatchObject({ orders: 2, plates: 7, cashCents: 0, cashDueCents: 9248 });
});

test("a counter's link reaches one fish fry, until it is ended or the day is over", async () => {
  const [fry, other] = [await newFishFry(site, office), await newFishFry(site, office)];
  const [token, theirs] = [await fry.counter(), await other.order([1])];
  expect(await site.guest().problem(HAND_OVER, { token, id: theirs.id })).toMatchObject({ code: 'NOT_FOUND' });
  expect(await counterAt(theirs.token)).toBeNull();
  await office.mutate(mutation('fishFryCounterClose', { id: 'ID!' }), { id: fry.id });
  const renewed = await fry.counter();
  expect(await site.guest().problem(SELL, { token, input: { lines: fry.lines(1) } })).toMatchObject({
    code: 'FISH_FRY_COUNTER_CLOSED',
  });
  expect(await counterAt(renewed)).not.toBeNull();
  setClock('2031-03-08T15:01:00Z');
  expect(await counterAt(renewed)).toBeNull();
});

test('takings are exact, agree with the export, outlive an erasure and are never a gift', async () => {
  const fry = await newFishFry(site, office);
  const card = await fry.order([2, 1], { paysOnline: true, message: '=SUM(A1)' });
  await site.stripe.pay(card.checkoutUrl);
  await site.runJobs();
  const refund = mutation('fishFryOrderRefund', { id: 'ID!', cents: 'Cents!' });
  await office.mutate(refund, { id: card.id, cents: 155 });
  expect(await office.problem(refund, { id: card.id, cents: 2599 })).toMatchObject({ code: 'REFUND_TOO_LARGE' });
  await office.mutate(ADD, {
    dateId: fry.id,
    input: { firstName: 'Chuy', pickupTime: '17:00', lines: fry.lines(1, 2), isCashPaid: true },
  });
  await fry.order([1]);
  await site.guest().mutate(SELL, { token: await fry.counter(), input: { lines: fry.lines(0, 3) } });
  await office.mutate(mutation('fishFryPaperTotalsSet', { id: 'ID!', input: 'FishFryPaperTotalsInput!' }), {
    id: fry.id,
    input: { orders: 2, plates: 3, cashCents: 3001 },
  });
  await site.runJobs();

  const figures = {
    orders: 6,
    plates: 7,
    cashCents: 5075,
    onlineCents: 2598,
    takingsCents: 7673,
    cashDueCents: 1299,
    toReturnCents: 0,
  };
  expect(await fry.figures()).toEqual(figures);
  const rows = await exported(fry.id);
  expect(rows.map((row) => [row.Plates, row.Cash, row.Online])).toEqual([
    ['2', '0', '25.98'],
    ['1', '16.09', '0'],
    ['1', '0', '0'],
    ['0', '4.65', '0'],
    ['3', '30.01', '0'],
  ]);
  expect(rows[0].Note).toBe("'=SUM(A1)");
  expect(await site.sql('SELECT id FROM gift')).toEqual([]);

  const [{ id }] = await site.sql('SELECT id FROM person WHERE email = $1', [card.email]);
  await (await site.as('admin')).mutate(mutation('personDelete', { id: 'ID!' }), { id });
  expect(await fry.figures()).toEqual(figures);
  expect((await exported(fry.id))[0]).toMatchObject({ Name: '', Email: '', Note: '' });
});

test('the archive holds ended fish fries and ones entered as totals, and a copy starts afresh', async () => {
  const fry = await newFishFry(site, office, { day: '2031-03-08', platesPerPickup: 5 });
  await fry.order([2]);
  await office.mutate(mutation('fishFryPhotoAdd', { id: 'ID!', file: 'Upload!' }), {
    id: fry.id,
    file: await picture('fry.jpg'),
  });
  const addPast = mutation('fishFryPastAdd', { input: 'PastFishFryInput!' }, 'fishFry { id }');
  const input = { title: { en: 'Old fry' }, day: '2019-04-05', plates: 210, cashCents: 210_050 };
  const old = (await office.mutate(addPast, { input })).fishFry;
  expect(await office.problem(addPast, { input: { ...input, day: '2031-03-07' } })).toMatchObject({
    code: 'FISH_FRY_NOT_PAST',
  });
  expect(await site.guest().query(`{ fishFryMenu(dateId: "${old.id}") { id } }`)).toBeNull();

  setClock('2031-03-09T03:01:00Z');
  office = await site.as('office');
  const { nodes } = await office.query('{ adminFishFries { nodes { id photos { id } figures { plates } } } }');
  expect([nodes[0], nodes.at(-1)]).toMatchObject([
    { id: fry.id, photos: [{}], figures: { plates: 2 } },
    { id: old.id, figures: { plates: 210 } },
  ]);
  expect((await exported())[0]).toMatchObject({ Date: '2019-04-05', Plates: '210', Takings: '2100.5' });

  const copy = mutation(
    'fishFryCopy',
    { id: 'ID!', schedule: 'EventScheduleInput!' },
    'fishFry { isPublished photos { id } figures { orders } menu { platesPerPickup } offer { items { name priceCents left } } }',
  );
  expect((await office.mutate(copy, { id: fry.id, schedule: { day: '2031-04-04' } })).fishFry).toEqual({
    isPublished: false,
    photos: [],
    figures: { orders: 0 },
    menu: { platesPerPickup: 5 },
    offer: {
      items: [
        { name: 'Catfish', priceCents: 1299, left: 10 },
        { name: 'Soda', priceCents: 155, left: null },
      ],
    },
  });
});
