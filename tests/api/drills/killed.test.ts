import { afterEach, expect, test } from 'vitest';
import { Teardown } from '#platform/teardown.ts';
import { addEvent, RSVP_CREATE, someone } from '../../support/events.ts';
import { eventually } from '../../support/eventually.ts';
import { ENTRY_SAVE, openLedger } from '../../support/ledger.ts';
import { onlineGiving } from '../../support/online-giving.ts';
import { startReplica, underLoad } from '../../support/replica.ts';
import { startSite } from '../../support/site.ts';

// This site only prepares and inspects. The processes that each test starts on its database do the work.
const site = await startSite();
const processes = new Teardown();
afterEach(() => processes.run());

/** Each address was written to once, or else its one message is shown as in doubt. */
async function expectEachToldOnce(addresses) {
  await eventually(() => site.sql("SELECT id FROM message WHERE status IN ('queued', 'sending')")).toEqual([]);
  for (const address of addresses) {
    const statuses = (await site.sql('SELECT status FROM message WHERE recipient = $1', [address])).map(
      ({ status }) => status,
    );
    const arrived = site.smtp.emails.filter(({ to }) => to === address).length;
    expect(['sent 1', 'uncertain 0', 'uncertain 1'], address).toContain(`${statuses} ${arrived}`);
  }
}

test('kill -9 while gifts are paid: each is in the ledger once, with one receipt, though webhooks were lost', async () => {
  const giving = await onlineGiving(site);
  const gifts = [];
  for (let count = 1; count <= 16; count += 1) gifts.push(await giving.begin(1000 + count));
  const doomed = await startReplica(processes, site);
  site.stripe.connect(doomed.url);
  const recorded = async () => (await site.sql('SELECT id FROM gift')).length;
  for (const { url } of gifts.slice(0, 12)) await site.stripe.pay(url).catch(String);
  await eventually(recorded).toBeGreaterThan(0);
  await doomed.stop('SIGKILL');
  for (const { url } of gifts.slice(12)) await site.stripe.pay(url).catch(String);
  expect(await recorded()).toBeLessThan(gifts.length);

  await startReplica(processes, site);
  await site.sql("SELECT graphile_worker.add_job('payment-check')");
  await eventually(recorded).toBe(gifts.length);
  const amounts = await Promise.all(gifts.map(async (gift) => (await giving.ledger(gift)).map(({ cents }) => cents)));
  expect(amounts).toEqual(gifts.map((_, index) => [1001 + index]));
  await expectEachToldOnce(gifts.map(({ email }) => email));
});

test('kill -9 while a batch is typed: every saved entry is kept, and sending the rest again doubles none', async () => {
  const ledger = await openLedger(site);
  const { id: batchId } = await ledger.openBatch([]);
  const entries = Array.from({ length: 30 }, () => ledger.entry({ cents: 500 }));
  const doomed = await startReplica(processes, site);
  const saved = await underLoad({
    total: entries.length,
    after: 10,
    interrupt: () => doomed.stop('SIGKILL'),
    write: (number) =>
      doomed
        .at(ledger.treasurer)
        .mutate(ENTRY_SAVE, { batchId, input: entries[number - 1] })
        .then(() => entries[number - 1]),
  });
  let batch;
  for (const input of entries.filter((entry) => !saved.includes(entry)))
    ({ batch } = await ledger.treasurer.mutate(ENTRY_SAVE, { batchId, input }));
  expect([batch.entries.length, batch.cents]).toEqual([30, 15_000]);
});

test('kill -9 during a rush of RSVPs: every confirmed seat is kept, none is oversold, and each guest is told once', async () => {
  const { date } = await addEvent(await site.as('office'), { day: '2037-06-05', startTime: '18:00' }, { capacity: 25 });
  const guests = Array.from({ length: 40 }, () => someone());
  const reserve = (process, contact) =>
    process.at(site.guest()).query(RSVP_CREATE, { dateId: date.id, input: { contact } });
  const doomed = await startReplica(processes, site);
  const confirmed = await underLoad({
    total: guests.length,
    after: 10,
    interrupt: () => doomed.stop('SIGKILL'),
    write: async (number) => ({ ...(await reserve(doomed, guests[number - 1])).rsvp, contact: guests[number - 1] }),
  });

  const restarted = await startReplica(processes, site);
  await Promise.all(
    guests
      .filter((guest) => !confirmed.some(({ contact }) => contact === guest))
      .map((guest) => reserve(restarted, guest)),
  );
  const seats = await site.sql("SELECT id, email FROM signup WHERE status = 'confirmed'");
  expect(new Set(seats.map(({ email }) => email)).size).toBe(25);
  expect(seats).toHaveLength(25);
  expect(seats.map(({ id }) => id)).toEqual(expect.arrayContaining(confirmed.map(({ id }) => id)));
  await expectEachToldOnce(seats.map(({ email }) => email));
});
