import { beforeAll, describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import {
  BATCH_CREATE,
  BATCH_UPDATE,
  CONFIRM,
  DONOR_CREATE,
  ENTRY_SAVE,
  FINISH_COUNT,
  openLedger,
} from '../../support/ledger.ts';
import { addPerson, PERSON_DELETE, PERSON_MERGE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const ledger = await openLedger(site);
const { treasurer, counter, tithes, missions, building } = ledger;
const office = await site.as('office');

const ENTRY_REMOVE = mutation('giftBatchEntryRemove', { batchId: 'ID!', key: 'String!' }, 'batch { status cents }');
const BATCH_DELETE = mutation('giftBatchDelete', { id: 'ID!' });
const FUND_CREATE = mutation('fundCreate', { input: 'FundInput!' }, 'fund { id }');
const FUND_UPDATE = mutation('fundUpdate', { id: 'ID!', input: 'FundInput!' });

describe('a batch', () => {
  let id, counted;
  beforeAll(async () => {
    const personId = await ledger.addDonor('Rosa Muñoz');
    const split = [
      { fundId: tithes, cents: 7500 },
      { fundId: missions, cents: 2550 },
    ];
    ({ id } = await ledger.openBatch(
      [
        { personId, method: 'check', reference: '1042', lines: split },
        { cents: 3725 },
        { personId, method: 'zelle', cents: 2000, givenOn: '2026-02-27' },
        { personId, method: 'inKind', description: 'A piano', lines: [{ fundId: building, cents: 90_000 }] },
      ],
      '2026-03-01',
      '2026-03-03',
    ));
  });

  test('goes no further until its entries match the count', async () => {
    expect(await counter.problem(CONFIRM, { id })).toMatchObject({ code: 'BATCH_NOT_COUNTED' });
    expect(await treasurer.problem(FINISH_COUNT, { id, countedCents: 15_776 })).toMatchObject({
      field: 'countedCents',
      message: 'The entries come to $157.75 and the count to $157.76, a difference of $0.01.',
    });
  });

  test('then waits outside the ledger for a second person', async () => {
    counted = (await treasurer.mutate(FINISH_COUNT, { id, countedCents: 15_775 })).batch;
    expect(counted).toMatchObject({ status: 'counted', canConfirm: false });
    const elsewhere = await site.signIn(treasurer.account.email);
    expect(await elsewhere.problem(CONFIRM, { id })).toMatchObject({ code: 'BATCH_NEEDS_SECOND_PERSON' });
    expect(await ledger.total({ to: '2026-03-01' })).toBe(0);
  });

  test('then enters the ledger once, though it is confirmed twice', async () => {
    const answers = await Promise.all([1, 2].map(() => counter.query(CONFIRM, { id })));
    expect(answers.flatMap(({ userErrors }) => userErrors)).toMatchObject([{ code: 'BATCH_CLOSED' }]);
    expect(answers.find(({ batch }) => batch).batch).toMatchObject({
      status: 'closed',
      cents: 15_775,
      counterName: expect.stringContaining('Tess Treasurer'),
      confirmerName: expect.stringContaining('Carlos Counter'),
      entries: [{ cents: 10_050 }, { cents: 3725, donor: null }, { cents: 2000 }, { cents: 0 }],
      byMethod: counted.byMethod,
      byFund: [{ cents: 13_225 }, { cents: 2550, fund: { name: 'Missions' } }],
    });
    expect(await ledger.total({ to: '2026-03-01' })).toBe(15_775);
    expect(await ledger.gifts({ search: '1042' })).toMatchObject([
      { givenOn: '2026-03-01', depositedOn: '2026-03-03' },
    ]);
    expect(await ledger.gifts({ method: 'zelle' })).toMatchObject([{ givenOn: '2026-02-27', depositedOn: null }]);
  });

  test('then cannot be changed', async () => {
    for (const [change, variables] of [
      [ENTRY_SAVE, { batchId: id, input: ledger.entry({ cents: 1 }) }],
      [BATCH_UPDATE, { id, input: { name: 'Other' } }],
      [BATCH_DELETE, { id }],
    ]) {
      expect(await treasurer.problem(change, variables)).toMatchObject({ code: 'BATCH_CLOSED' });
    }
  });
});

test('any change takes back the count, and the second person confirms only what they saw', async () => {
  const { id } = await ledger.openBatch([
    { key: 'a', cents: 1000 },
    { key: 'b', cents: 500 },
  ]);
  const { version } = (await treasurer.mutate(FINISH_COUNT, { id, countedCents: 1500 })).batch;
  expect((await treasurer.mutate(ENTRY_REMOVE, { batchId: id, key: 'b' })).batch).toEqual({
    status: 'open',
    cents: 1000,
  });
  await treasurer.mutate(FINISH_COUNT, { id, countedCents: 1000 });
  expect(await counter.problem(CONFIRM, { id, version })).toMatchObject({ code: 'BATCH_CHANGED' });

  await counter.mutate(ENTRY_SAVE, { batchId: id, input: ledger.entry({ key: 'a', cents: 900 }) });
  expect(await counter.problem(CONFIRM, { id })).toMatchObject({ code: 'BATCH_NOT_COUNTED' });
  await treasurer.mutate(BATCH_DELETE, { id });
  expect(await treasurer.query('query ($id: ID!) { giftBatch(id: $id) { id } }', { id })).toBeNull();
});

test('an entry that is sent twice is counted once', async () => {
  const { id } = await ledger.openBatch([]);
  const input = ledger.entry({ cents: 2000 });
  const answers = await Promise.all([1, 2, 3].map(() => treasurer.mutate(ENTRY_SAVE, { batchId: id, input })));
  expect(answers.map(({ batch }) => batch.cents)).toEqual([2000, 2000, 2000]);
});

test.each([
  [{ cents: 0 }, 'lines.0.cents', 'AMOUNT_OUT_OF_RANGE'],
  [{ cents: -500 }, 'lines.0.cents', 'INVALID_AMOUNT'],
  [{ cents: 100_000_000 }, 'lines.0.cents', 'AMOUNT_OUT_OF_RANGE'],
  [{ lines: [] }, 'lines', 'REQUIRED'],
  [{ lines: [1, 2].map((cents) => ({ fundId: tithes, cents })) }, 'lines.1.fundId', 'FUND_REPEATED'],
  [{ lines: [{ fundId: 'roof', cents: 1 }] }, 'lines.0.fundId', 'NOT_FOUND'],
  [{ cents: 1, personId: 'rosa' }, 'personId', 'NOT_FOUND'],
  [{ cents: 1, givenOn: '2206-01-04' }, 'givenOn', 'GIFT_DAY_UNLIKELY'],
  [{ cents: 1, givenOn: '2026-02-30' }, 'givenOn', 'INVALID_DAY'],
  [{ method: 'inKind' }, 'description', 'REQUIRED'],
])('the entry %j is refused at %s', async (entry, field, code) => {
  const { id } = await ledger.openBatch([]);
  expect(await treasurer.problem(ENTRY_SAVE, { batchId: id, input: ledger.entry(entry) })).toMatchObject({
    field,
    code,
  });
  expect(await treasurer.problem(FINISH_COUNT, { id, countedCents: 0 })).toMatchObject({ code: 'BATCH_EMPTY' });
});

test('a deposit cannot come before its offering', async () => {
  const input = { name: 'Offering', receivedOn: '2026-06-07', depositedOn: '2026-06-06' };
  expect(await treasurer.problem(BATCH_CREATE, { input })).toMatchObject({ field: 'depositedOn' });
});

test('an entry follows a merge, and outlives its donor’s deletion', async () => {
  const [from, into] = [await addPerson(office, 'Eli Park'), await addPerson(office, 'Elias Park')];
  const { id } = await ledger.openBatch([{ personId: from.id, cents: 1200 }]);
  await office.mutate(PERSON_MERGE, { fromId: from.id, intoId: into.id });
  await office.mutate(PERSON_DELETE, { id: into.id });
  await treasurer.mutate(FINISH_COUNT, { id, countedCents: 1200 });
  await counter.mutate(CONFIRM, { id });
  expect(await ledger.total({ personId: into.id })).toBe(1200);
});

test('donors are offered the open funds, the treasurer all but the closed, and one always stays open', async () => {
  const offered = async () =>
    (await site.guest().with({ language: 'es' }).query('{ funds { name } }')).map(({ name }) => name);
  const { fund } = await treasurer.mutate(FUND_CREATE, { input: { name: { en: 'Camp', es: 'Campamento' } } });
  await treasurer.mutate(mutation('fundMove', { id: 'ID!', position: 'Int!' }), { id: fund.id, position: 1 });
  expect(await offered()).toEqual(['Diezmos y ofrendas', 'Campamento', 'Misiones', 'Pro templo', 'Benevolencia']);
  expect(await treasurer.problem(FUND_CREATE, { input: { name: { es: 'misiones' } } })).toMatchObject({
    field: 'name.es',
  });

  const lines = [{ fundId: fund.id, cents: 100 }];
  await treasurer.mutate(FUND_UPDATE, { id: fund.id, input: { status: 'office' } });
  expect(await offered()).not.toContain('Campamento');
  const { id: batchId } = await ledger.openBatch([{ lines }]);
  await treasurer.mutate(FUND_UPDATE, { id: fund.id, input: { status: 'closed' } });
  expect(await treasurer.problem(ENTRY_SAVE, { batchId, input: ledger.entry({ lines }) })).toMatchObject({
    code: 'FUND_IS_CLOSED',
  });

  await site.sql("UPDATE fund SET status = 'office' WHERE status = 'open' AND id <> $1", [tithes]);
  expect(await treasurer.problem(FUND_UPDATE, { id: tithes, input: { status: 'closed' } })).toMatchObject({
    code: 'FUND_LAST_OPEN',
  });
});

test('a treasurer finds and adds donors, and fills a missing address, without the directory', async () => {
  const search = async (words) =>
    (await treasurer.query('query ($words: String!) { donorSearch(search: $words) { name } }', { words })).map(
      ({ name }) => name,
    );
  const [daniela] = [await addPerson(office, 'Daniela Hernández'), await addPerson(office, 'Daniel Hernández')];
  await ledger.giveOnline({ personId: daniela.id, cents: 100 });
  expect(await search('hernandez dan')).toEqual(['Daniela Hernández', 'Daniel Hernández']);
  expect(await search('Daniel Hernandez')).toEqual(['Daniel Hernández', 'Daniela Hernández']);
  expect(await search(' d ')).toEqual([]);
  expect(await treasurer.refusal('{ people { totalCount } }')).toBe('FORBIDDEN');

  const address = { street: '4 Elm St', city: 'Fresno', region: 'CA', postalCode: '93701' };
  const { donor } = await treasurer.mutate(DONOR_CREATE, {
    input: { firstName: 'Ana', email: 'ana@example.org', ...address },
  });
  expect(donor.address).toBe('4 Elm St, Fresno, CA 93701');
  expect(await site.sql('SELECT wants_email FROM person WHERE id = $1', [donor.id])).toEqual([{ wants_email: false }]);
  const ADDRESS_ADD = mutation('donorAddressAdd', { id: 'ID!', input: 'DonorAddressInput!' }, 'donor { address }');
  expect((await treasurer.mutate(ADDRESS_ADD, { id: daniela.id, input: address })).donor.address).toBe(donor.address);
  expect(await treasurer.problem(ADDRESS_ADD, { id: donor.id, input: { street: '9 Pine St' } })).toMatchObject({
    code: 'DONOR_HAS_ADDRESS',
  });
});
