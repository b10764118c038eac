import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordGift } from '#modules/giving';
import { inTransaction } from '#platform/context.ts';
import { centsIn } from '#platform/money/dollars.ts';
import { mutation } from '../../support/caller.ts';
import { setClock, travel } from '../../support/clock.ts';
import { EXPORT, fetchAs, MOVE, openLedger, REINSTATE, REVERSE } from '../../support/ledger.ts';
import { addPerson, HOUSEHOLD_CREATE, PERSON_UPDATE, readPerson } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();

/** Sessions are timed, so they begin after the clock is set. */
async function ledgerAt(time) {
  setClock(time);
  return { ...(await openLedger(site)), admin: await site.as('admin') };
}

const onDashboard = async ({ treasurer }) => (await treasurer.query('{ givingTrend { weeks } }')).weeks;
const added = (amounts) => amounts.reduce((total, cents) => total + cents, 0);

test('a check dated 2027-01-01 has that date everywhere, and counts in 2027', async () => {
  const ledger = await ledgerAt('2027-01-04T01:00:00Z');
  const personId = await ledger.addDonor('New Year');
  await ledger.count([{ personId, method: 'check', cents: 25_000, givenOn: '2027-01-01' }], '2027-01-03');
  expect(await ledger.gifts({ personId })).toMatchObject([{ givenOn: '2027-01-01', depositedOn: '2027-01-03' }]);
  expect(await ledger.exported({ personId })).toMatchObject([{ Date: '2027-01-01', Amount: '250.00' }]);
  expect((await ledger.report(2027)).total.months[0]).toBe(25_000);
  expect((await ledger.report(2026)).total.cents).toBe(0);
  expect(await readPerson(ledger.admin, { id: personId }, 'giving { years { year } }')).toEqual({
    giving: { years: [{ year: 2027 }] },
  });
});

test('of gifts of $100 and $40, the $100 is returned: $40 on profile, dashboard, report and export', async () => {
  const ledger = await ledgerAt('2030-12-20T20:00:00Z');
  const personId = await ledger.addDonor('Bea Bounce');
  const [id] = await ledger.count(
    [
      { personId, method: 'check', cents: 10_000 },
      { personId, cents: 4000 },
    ],
    '2030-12-15',
  );
  await ledger.treasurer.mutate(REVERSE, { id, input: { cause: 'returned', reason: 'No funds' } });
  expect(await readPerson(ledger.admin, { id: personId }, 'giving { cents thisYearCents }')).toEqual({
    giving: { cents: 4000, thisYearCents: 4000 },
  });
  expect(await onDashboard(ledger)).toEqual([...Array(11).fill(0), 4000]);
  expect((await ledger.report()).funds).toMatchObject([{ cents: 4000 }]);
  expect((await ledger.exported({ personId })).map(({ Amount }) => Amount)).toEqual(['40.00']);
});

test("a reversal in January lowers the gift's own year, which ends on the church's clock", async () => {
  const december = await ledgerAt('2034-01-01T07:30:00Z');
  const [id] = await december.count([{ method: 'check', cents: 10_000 }], '2033-12-31');
  expect((await december.report()).total.cents).toBe(10_000);
  const january = await ledgerAt('2034-01-09T20:00:00Z');
  await january.treasurer.mutate(REVERSE, { id, input: { cause: 'refund', reason: 'Part', cents: 2500 } });
  expect((await january.report(2033)).total.cents).toBe(7500);
  expect((await january.report()).total).toMatchObject({ cents: 0, lastYearCents: 0 });
  expect((await onDashboard(january)).slice(-3)).toEqual([7500, 0, 0]);
});

test('a year under way is compared with as much of the year before, even from a leap day', async () => {
  const ledger = await ledgerAt('2040-02-29T20:00:00Z');
  const gifts = { '2039-01-31': 100, '2039-02-28': 20, '2039-03-01': 3, '2040-01-01': 4000, '2040-02-29': 500 };
  for (const [givenOn, cents] of Object.entries(gifts)) await ledger.giveOnline({ givenOn, cents });
  const { comparedThrough, total } = await ledger.report();
  expect([comparedThrough, total.cents, total.lastYearCents]).toEqual(['2039-02-28', 4500, 120]);
  expect(total.lastYearMonths.slice(0, 4)).toEqual([100, 20, 3, 0]);
  expect((await ledger.report(2040, 1)).total).toEqual({
    cents: 4000,
    lastYearCents: 100,
    months: [4000],
    lastYearMonths: [100],
  });
});

test("a pledge's progress counts its fund and days, net of reversals, and the household when asked", async () => {
  const ledger = await ledgerAt('2045-06-01T20:00:00Z');
  const { treasurer, admin, building } = ledger;
  const [rosa, luis] = [await addPerson(admin, 'Rosa Pledge'), await addPerson(admin, 'Luis Pledge')];
  const { household } = await admin.mutate(HOUSEHOLD_CREATE, { personId: rosa.id, input: { name: 'Pledge' } });
  await admin.mutate(PERSON_UPDATE, { id: luis.id, input: { householdId: household.id } });
  const give = (person, givenOn, cents, fundId = building) => ({
    personId: person.id,
    givenOn,
    lines: [{ fundId, cents }],
  });
  const [returned] = await ledger.count([
    give(rosa, '2045-03-01', 9000),
    give(rosa, '2045-01-01', 20_000),
    give(rosa, '2044-12-31', 1),
    give(rosa, '2045-02-01', 2, ledger.tithes),
    give(luis, '2045-12-31', 40_000),
  ]);
  await treasurer.mutate(REVERSE, { id: returned, input: { cause: 'returned', reason: 'No funds' } });

  const CREATE = mutation('pledgeCreate', { input: 'PledgeInput!' }, 'pledge { id givenCents }');
  const UPDATE = mutation('pledgeUpdate', { id: 'ID!', input: 'PledgeInput!' }, 'pledge { givenCents }');
  const input = { personId: rosa.id, fundId: building, cents: 50_000, startsOn: '2045-01-01', endsOn: '2045-12-31' };
  const { id, givenCents } = (await treasurer.mutate(CREATE, { input })).pledge;
  expect(givenCents).toBe(20_000);
  expect((await treasurer.mutate(UPDATE, { id, input: { isForHousehold: true } })).pledge.givenCents).toBe(60_000);
  expect(await treasurer.query('{ pledgesByFund { count cents fulfilledCents } }')).toEqual([
    { count: 1, cents: 50_000, fulfilledCents: 50_000 },
  ]);
  expect(await treasurer.problem(CREATE, { input: { ...input, startsOn: '2045-12-31' } })).toMatchObject({
    code: 'PLEDGE_OVERLAPS',
  });
  expect(await treasurer.problem(UPDATE, { id, input: { endsOn: '2044-12-31' } })).toMatchObject({ field: 'endsOn' });

  const listed = (hasEnded) => treasurer.query(`{ pledges(hasEnded: ${hasEnded}, search: "rosa") { totalCount } }`);
  expect([await listed(false), await listed(true)]).toEqual([{ totalCount: 1 }, { totalCount: 0 }]);
  await treasurer.mutate(mutation('pledgeDelete', { id: 'ID!' }), { id });
  expect(await listed(false)).toEqual({ totalCount: 0 });
});

test('after any splits, reversals and moves, the ledger, report, profile and export agree with plain arithmetic', async () => {
  const ledger = await ledgerAt('2052-12-31T20:00:00Z');
  const funds = [ledger.tithes, ledger.missions, ledger.building];
  const gift = fc.record({
    month: fc.integer({ min: 1, max: 12 }),
    parts: fc.array(fc.integer({ min: 1, max: 99_999_999 }), { minLength: 1, maxLength: 3 }),
    steps: fc.array(fc.tuple(fc.constantFrom('reverse', 'reinstate', 'move'), fc.integer({ min: 1, max: 100 })), {
      maxLength: 3,
    }),
  });
  const personId = await ledger.addDonor('Random Giver');
  const months = Array(12).fill(0);
  for (const { month, parts, steps } of await fc.sample(gift, { seed: 5, numRuns: 20 })) {
    const lines = parts.map((cents, index) => ({ fundId: funds[index], cents }));
    const { id } = await ledger.giveOnline({ personId, source: 'import', givenOn: `2052-${month}-01`, lines });
    let standing = added(parts);
    for (const [step, percent] of steps) {
      const cents = Math.ceil((standing * percent) / 100);
      const [change, variables, after] = {
        reverse: [REVERSE, { input: { cause: 'refund', reason: 'x', cents } }, standing - cents],
        reinstate: [REINSTATE, { reason: 'x' }, added(parts)],
        move: [MOVE, { input: { fromFundId: funds[0], toFundId: funds[2], reason: 'x' } }, standing],
      }[step];
      await ledger.treasurer.query(change, { id, ...variables });
      standing = after;
    }
    months[month - 1] += standing;
  }
  const [report, rows] = [await ledger.report(2052), await ledger.exported({ personId })];
  expect(report.total.months).toEqual(months);
  expect(rows.every(({ Amount }) => centsIn(Amount) > 0)).toBe(true);
  for (const { fund, cents } of report.funds) {
    expect(added(rows.filter(({ Fund }) => Fund === fund.name).map(({ Amount }) => centsIn(Amount)))).toBe(cents);
  }
  expect([
    await ledger.total({ personId }),
    added((await ledger.gifts({ personId })).map(({ cents }) => cents)),
    (await readPerson(ledger.admin, { id: personId }, 'giving { cents }')).giving.cents,
    report.total.cents,
  ]).toEqual(Array(4).fill(added(months)));
});

test('the kept sums and count stay exact when gifts are recorded at once, and none waits for another', async () => {
  const ledger = await ledgerAt('2060-06-10T20:00:00Z');
  const day = { from: '2060-06-07', to: '2060-06-07' };
  const give = (cents) => ledger.giveOnline({ cents, givenOn: day.from });
  await give(1);
  const slow = { key: 'slow', method: 'card', givenOn: day.from, lines: [{ fundId: ledger.tithes, cents: 9000 }] };
  const abandoned = inTransaction(site.ctx(), async (tx) => {
    await recordGift(tx, slow);
    await Promise.all([10, 20, 30, 40].map(give));
    expect(await ledger.total(day)).toBe(101);
    throw new Error('Abandoned');
  });
  await expect(abandoned).rejects.toThrow('Abandoned');
  await give(100);
  // A filter by method is answered from the lines themselves.
  expect([await ledger.total(day), await ledger.total({ ...day, method: 'card' })]).toEqual([201, 201]);
  expect(await site.sql('SELECT cents FROM giving_day_total WHERE given_on = $1', [day.from])).toEqual([
    { cents: '201' },
  ]);
  const { data } = await ledger.admin.request(
    '{ kept: gifts { totalCount } read: gifts(filter: { from: "1990-01-01" }) { totalCount } auditEntries { totalCount } }',
  );
  expect(data.kept).toEqual(data.read);
  const donors = await ledger.treasurer.query('{ donors(first: 100) { totalCount nodes { id } } }');
  expect(donors.nodes.length).toBeGreaterThan(1);
  expect(donors.totalCount).toBe(donors.nodes.length);
  expect([data.auditEntries]).toEqual(await site.sql('SELECT count(*)::int AS "totalCount" FROM audit_entry'));
});

test('an export opens only for the treasurer who asked for it, and only for five minutes', async () => {
  const { treasurer, counter } = await ledgerAt('2061-03-01T20:00:00Z');
  const { fileName, filePath } = await treasurer.with({ language: 'es' }).mutate(EXPORT);
  expect(fileName).toBe('donativos-2061-03-01.csv');
  expect(await (await fetchAs(treasurer, filePath)).text()).toMatch(/^Fecha,Nombre,/);
  const statusFor = async (caller, path = filePath) => (await fetchAs(caller, path)).status;
  expect(await Promise.all([site.guest(), await site.as('office'), counter].map((each) => statusFor(each)))).toEqual([
    401, 403, 404,
  ]);
  expect(await statusFor(treasurer, '/gift-exports/mistyped.csv')).toBe(404);
  travel({ minutes: 6 });
  expect(await statusFor(treasurer)).toBe(404);
});
