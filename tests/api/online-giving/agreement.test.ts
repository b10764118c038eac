import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '#platform/money/cents.ts';
import { centsIn, formatDollars } from '#platform/money/dollars.ts';
import { setClock } from '../../support/clock.ts';
import { exportedGifts } from '../../support/ledger.ts';
import { onlineGiving, ownGiving } from '../../support/online-giving.ts';
import { startSite } from '../../support/site.ts';
import { preview, statementsOf } from '../../support/statements.ts';

const site = await startSite();
const { stripe } = site;

const PAID_AT = { 2031: '2031-12-31T23:59:00-08:00', 2032: '2032-01-01T00:00:10-08:00' };
const YEARS = [2031, 2032];
const NAMES = ['Ana Alba', 'Beto Bravo', 'Cora Cruz'];

const anyGift = fc.record({
  donor: fc.constantFrom(...NAMES, 'guest'),
  shares: fc.array(fc.integer({ min: 100, max: 250_000 }), { minLength: 1, maxLength: 3 }),
  coversFee: fc.boolean(),
  method: fc.constantFrom('card', 'card', 'bank'),
  frequency: fc.constantFrom('once', 'month'),
  year: fc.constantFrom(...YEARS),
});

/** A turn moves one gift on by whichever of its possible steps `choice` lands on, and may let some webhooks through. */
const anyTurn = fc.record({
  gift: fc.nat(59),
  choice: fc.nat(59),
  percent: fc.integer({ min: 1, max: 100 }),
  lets: fc.nat(3),
});

const anyStory = fc.record({
  gifts: fc.array(anyGift, { minLength: 2, maxLength: 3 }),
  turns: fc.array(anyTurn, { minLength: 10, maxLength: 16 }),
  picks: fc.iterator(fc.nat(9999), { minLength: Infinity }),
  losesSome: fc.boolean(),
});

const keptOf = ({ state, cents, refunds }) => (['paid', 'won'].includes(state) ? cents - sum(refunds) : 0);

/** What can happen next to a gift's latest charge. Each step tells Stripe, and notes what the church should keep. */
function stepsFor(gift, percent) {
  const { url, method, charges } = gift;
  const charge = charges.at(-1);
  const arrived = method === 'bank' ? 'processing' : 'paid';
  const to = (state, act) => () => ((charge.state = state), act());
  const refund = () => {
    charge.refunds.push(Math.ceil((keptOf(charge) * percent) / 100));
    return stripe.refund(url, charge.refunds.at(-1));
  };
  const renew = (state, by, year) => () => {
    charges.push({ ...charge, state, year, refunds: [] });
    setClock(PAID_AT[year]);
    return stripe.nextInvoice(url, by);
  };
  const renewals =
    gift.frequency === 'once' ? [] : [renew(arrived, method, 2032), renew('failed', 'declined card', 2032)];
  const refunds = [
    ...(keptOf(charge) > 0 ? [refund, refund] : []),
    ...(charge.refunds.length > 0 ? [() => (charge.refunds.pop(), stripe.failRefund(url))] : []),
  ];
  return {
    open: [to(arrived, () => (setClock(PAID_AT[charge.year]), stripe.pay(url, method)))],
    processing: [...[1, 2].map(() => to('paid', () => stripe.settle(url))), to('failed', () => stripe.bounce(url))],
    paid: [...refunds, ...renewals, to('disputed', () => stripe.dispute(url))],
    disputed: ['won', 'lost'].map((outcome) => to(outcome, () => stripe.closeDispute(url, outcome))),
    won: [...refunds, ...renewals],
    lost: renewals,
    failed: renewals,
  }[charge.state];
}

async function play({ gifts: wishes, turns, picks, losesSome }, { begin, check }, donors) {
  const gifts = [];
  for (const { donor, shares, year, ...more } of wishes) {
    const { url } = await begin(shares, { ...more, as: donors[donor] ?? site.guest() });
    const cents = stripe.checkout(url).session.amount_total;
    gifts.push({ ...more, url, charges: [{ donor, year, cents, state: 'open', refunds: [] }] });
  }
  const waiting = [];
  async function deliver(count) {
    const events = Array.from(
      { length: Math.min(count, waiting.length) },
      () => waiting.splice(picks.next().value % waiting.length, 1)[0],
    );
    const copies = () => [losesSome ? 0 : 1, 1, 2][picks.next().value % 3];
    const statuses = await Promise.all(
      events.flatMap((event) => Array.from({ length: copies() }, () => stripe.webhooks.send(event))),
    );
    expect(statuses.filter((status) => status !== 200)).toEqual([]);
    await site.runJobs();
  }
  for (const { gift, choice, percent, lets } of turns) {
    const steps = stepsFor(gifts[gift % gifts.length], percent);
    const now = Date.now();
    stripe.webhooks.hold();
    await steps[choice % steps.length]?.();
    setClock(now);
    waiting.push(...stripe.webhooks.release());
    if (lets > 0) await deliver(lets);
  }
  await deliver(Infinity);
  if (losesSome) await check();
  return gifts.flatMap(({ charges }) => charges);
}

async function exportedCents(treasurer, filter) {
  const [headings, ...rows] = (await exportedGifts(treasurer, filter))
    .toString()
    .trim()
    .split(/\r?\n/)
    .map((row) => row.split(','));
  return sum(rows.map((row) => centsIn(row[headings.indexOf('Amount')])));
}

async function everyTotal(treasurer, year) {
  const filter = { from: `${year}-01-01`, to: `${year}-12-31` };
  const { data } = await treasurer.request(
    `query ($year: Int, $filter: GiftFilterInput) {
      givingTotal(filter: $filter)
      gifts(filter: $filter, first: 100) { nodes { lines { cents } } }
      givingReport(year: $year) { total { cents months } funds { cents } }
      statementYear(year: $year) { cents anonymousCents } }`,
    { year, filter },
  );
  const centsOf = (rows) => sum(rows.map(({ cents }) => cents));
  return {
    ledger: data.givingTotal,
    lines: centsOf(data.gifts.nodes.flatMap(({ lines }) => lines)),
    report: data.givingReport.total.cents,
    months: sum(data.givingReport.total.months),
    funds: centsOf(data.givingReport.funds),
    statements: data.statementYear.cents + data.statementYear.anonymousCents,
    file: await exportedCents(treasurer, filter),
  };
}

test('whatever is given and taken back, in any order of webhooks, the ledger, reports and statements agree', async () => {
  setClock('2032-01-01T00:00:20-08:00');
  const giving = await onlineGiving(site);
  const { treasurer } = giving;
  const donors = {};
  for (const fullName of NAMES) donors[fullName] = await site.as('member', { fullName });
  // The ledger only grows, so each story adds to those before it, and a failure cannot be shrunk.
  const charges = [];
  const expected = (year, donor?) =>
    sum(charges.filter((each) => each.year === year && (donor ?? each.donor) === each.donor).map(keptOf));

  await fc.assert(
    fc.property(fc.noBias(anyStory), async (story) => {
      charges.push(...(await play(story, giving, donors)));
      for (const year of YEARS) {
        const totals = await everyTotal(treasurer, year);
        expect(totals).toEqual(Object.fromEntries(Object.keys(totals).map((name) => [name, expected(year)])));
        const statements = await statementsOf(treasurer, year);
        for (const name of NAMES) {
          const history = sum((await ownGiving(donors[name], year)).gifts.map(({ cents }) => cents));
          const statement = statements.find((each) => each.name === name)?.cents ?? 0;
          expect({ name, history, statement }).toEqual({
            name,
            history: expected(year, name),
            statement: expected(year, name),
          });
        }
      }
    }),
    { numRuns: 6, endOnFailure: true },
  );

  expect(charges.map(({ state }) => state)).toEqual(expect.arrayContaining(['paid', 'failed', 'won', 'lost']));
  expect(charges.some(({ refunds }) => refunds.length > 0)).toBe(true);
  const receipts = site.smtp.emails.filter(({ subject }) => subject.startsWith('Receipt'));
  expect(receipts).toHaveLength(
    charges.filter(({ state }) => !['open', 'processing', 'failed'].includes(state)).length,
  );
  const printed = (await statementsOf(treasurer, 2031)).filter(({ name }) => NAMES.includes(name));
  expect(printed).not.toEqual([]);
  for (const statement of printed)
    expect((await preview(treasurer, 2031, statement)).join(' ')).toContain(
      `Total ${formatDollars(expected(2031, statement.name))}`,
    );
});
