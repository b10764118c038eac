import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { inDays, travel } from '../../support/clock.ts';
import { addEvent, reread, RSVP_CANCEL, RSVP_CREATE, RSVP_UPDATE, rsvpAsGuest, someone } from '../../support/events.ts';
import { PERSON_DELETE } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const PAY = mutation('eventRsvpPay', { token: 'String!' }, 'checkoutUrl');
const SETTLE = mutation('eventRegistrationSettle', { id: 'ID!', isSettled: 'Boolean!' });
const onRegistration = (verb) => mutation(`eventRegistration${verb}`, { id: 'ID!' });
const supper = async (terms = {}) =>
  (await addEvent(office, { day: inDays(20), startTime: '18:00' }, { priceCents: 1000, ...terms })).date;
const resize = ({ token }, partySize) => site.guest().mutate(RSVP_UPDATE, { token, input: { partySize } });

async function pay({ checkoutUrl }) {
  await site.stripe.pay(checkoutUrl);
  await site.runJobs();
}

async function paidParty(partySize) {
  const rsvp = await rsvpAsGuest(site, await supper(), { partySize, paysOnline: true });
  await pay(rsvp);
  return rsvp;
}

test.each(['guest', 'member'])('a %s who sends the form again with "at the door" keeps the last seats', async (who) => {
  const [date, caller] = [await supper({ capacity: 2 }), who === 'guest' ? site.guest() : await site.as('member')];
  const input = { partySize: 2, contact: who === 'guest' ? someone() : null };
  const send = (paysOnline) => caller.mutate(RSVP_CREATE, { dateId: date.id, input: { ...input, paysOnline } });
  const { rsvp } = await send(true);
  travel({ minutes: 12 });
  expect(await send(false)).toMatchObject({ checkoutUrl: null, rsvp: { id: rsvp.id, status: 'confirmed' } });
  travel({ minutes: 30 });
  await site.runJobs();
  expect(await reread(site, rsvp)).toMatchObject({ status: 'confirmed', balance: { dueCents: 2000 } });
});

test('a party that shrinks and grows again owes what it was refunded, and pays it in a second checkout', async () => {
  const rsvp = await paidParty(3);
  await resize(rsvp, 2);
  await site.runJobs();
  expect((await resize(rsvp, 4)).rsvp.balance).toMatchObject({ onlineCents: 2000, dueCents: 2000 });
  await pay(await site.guest().mutate(PAY, rsvp));
  expect(await site.guest().problem(PAY, rsvp)).toMatchObject({ code: 'RSVP_NOTHING_TO_PAY' });
  await site.guest().mutate(RSVP_CANCEL, rsvp);
  await site.runJobs();
  expect((await reread(site, rsvp)).balance).toMatchObject({ onlineCents: 0, refundedCents: 5000 });
});

test('a seat that was refunded at Stripe is not refunded again when the party shrinks', async () => {
  const rsvp = await paidParty(3);
  await site.stripe.refund(rsvp.checkoutUrl, 1000);
  await site.runJobs();
  expect((await resize(rsvp, 2)).rsvp.balance).toEqual({
    dueCents: 0,
    onlineCents: 2000,
    refundedCents: 1000,
    overpaidCents: 0,
  });
});

test('a seat that is paid both at the door and online goes back to the card', async () => {
  const rsvp = await paidParty(1);
  await resize(rsvp, 2);
  const checkout = await site.guest().mutate(PAY, rsvp);
  await office.mutate(SETTLE, { id: rsvp.id, isSettled: true });
  await pay(checkout);
  expect((await reread(site, rsvp)).balance).toEqual({
    dueCents: 0,
    onlineCents: 1000,
    refundedCents: 1000,
    overpaidCents: 0,
  });
});

test('a refund that failed is owed until the office asks again', async () => {
  const rsvp = await paidParty(2);
  await resize(rsvp, 1);
  await site.runJobs();
  await site.stripe.failRefund(rsvp.checkoutUrl);
  await site.runJobs();
  const balance = async () =>
    (
      await office.query(
        'query ($id: ID!) { eventRegistration(id: $id) { balance { hasRefundFailed overpaidCents } } }',
        rsvp,
      )
    ).balance;
  expect(await balance()).toEqual({ hasRefundFailed: true, overpaidCents: 1000 });
  await office.mutate(onRegistration('Refund'), rsvp);
  await site.runJobs();
  expect(await balance()).toEqual({ hasRefundFailed: false, overpaidCents: 0 });
});

test('seats offered from the waitlist outlast a checkout that lapses, and go on after 24 hours', async () => {
  const date = await supper({ capacity: 1 });
  const book = () => rsvpAsGuest(site, date, { paysOnline: true, joinsWaitlist: true });
  const [first, second, third] = [await book(), await book(), await book()];
  await site.guest().mutate(RSVP_CANCEL, first);
  await site.guest().mutate(PAY, second);
  const statusesAfter = async (hours) => {
    travel({ hours });
    await site.runJobs();
    return [(await reread(site, second)).status, (await reread(site, third)).status];
  };
  expect(await statusesAfter(23)).toEqual(['held', 'waitlisted']);
  expect(await statusesAfter(2)).toEqual(['cancelled', 'held']);
});

test('a held party that the office seats keeps its seats and owes their price', async () => {
  const rsvp = await rsvpAsGuest(site, await supper(), { paysOnline: true });
  await office.mutate(onRegistration('Confirm'), rsvp);
  travel({ minutes: 40 });
  await site.runJobs();
  expect(await reread(site, rsvp)).toMatchObject({ status: 'confirmed', balance: { dueCents: 1000 } });
});

test('erasing someone who paid refunds them, and leaves no name on the order', async () => {
  const { id } = await paidParty(1);
  const [person] = await site.sql('SELECT person_id AS id FROM signup WHERE id = $1', [id]);
  await (await site.as('admin')).mutate(PERSON_DELETE, person);
  await site.runJobs();
  expect(await site.sql('SELECT first_name, email, refunded_cents FROM sales_order WHERE id = $1', [id])).toEqual([
    { first_name: '', email: null, refunded_cents: 1000 },
  ]);
});

test('whatever a party and the office do, every cent is accounted for, and cancelling returns all that is online', async () => {
  const date = await supper({ largestParty: 5 });
  const steps = fc.array(fc.constantFrom(1, 2, 3, 5, 'pay', 'pay', 'door', 'undo', 'stripe', 'jobs'), {
    minLength: 4,
    maxLength: 9,
  });
  const property = fc.property(steps, async (chosen) => {
    const rsvp = await rsvpAsGuest(site, date, { partySize: 2 });
    const fields = 'priceCents onlineCents doorCents refundedCents dueCents overpaidCents';
    const read = async () =>
      (await site.guest().query(`query ($token: String!) { eventRsvp(token: $token) { balance { ${fields} } } }`, rsvp))
        .balance;
    let [charged, forgiven, lastCheckout] = [0, 0, null];
    for (const step of chosen) {
      const before = await read();
      if (typeof step === 'number' && step * 1000 !== before.priceCents) {
        await resize(rsvp, step);
        // What was forgiven of seats that are given up is spent.
        const uncovered = Math.min(before.priceCents, step * 1000) - before.onlineCents - before.doorCents;
        forgiven = Math.max(0, Math.min(forgiven, uncovered));
      }
      if (step === 'door' || step === 'undo') await office.mutate(SETTLE, { id: rsvp.id, isSettled: step === 'door' });
      if (step === 'jobs') await site.runJobs();
      if (step === 'pay' && before.dueCents > 0) {
        lastCheckout = await site.guest().mutate(PAY, rsvp);
        await pay(lastCheckout);
        charged += before.dueCents;
      }
      if (step === 'stripe' && lastCheckout) {
        await site.stripe.refund(lastCheckout.checkoutUrl, 1);
        await site.runJobs();
        forgiven += 1;
        expect((await read()).dueCents).toBe(before.dueCents);
      }
      if (step !== 'pay') lastCheckout = null;
      const { priceCents, onlineCents, doorCents, refundedCents, dueCents, overpaidCents } = await read();
      expect(onlineCents + refundedCents).toBe(charged);
      const missing = priceCents - onlineCents - doorCents;
      expect([dueCents, overpaidCents]).toEqual([Math.max(0, missing - forgiven), Math.max(0, -missing)]);
    }
    await site.guest().mutate(RSVP_CANCEL, rsvp);
    await site.runJobs();
    const atStripe = await site.sql(
      'SELECT coalesce(sum(refunded_cents), 0)::int AS cents FROM payment WHERE reference_id = $1',
      [rsvp.id],
    );
    expect(atStripe).toEqual([{ cents: charged }]);
  });
  await fc.assert(property, { seed: 16, numRuns: 20 });
});
