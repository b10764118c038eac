import { test } from 'vitest';
import { button, expect, PHONE, startBrowser, visit } from '../support/browser.ts';
import { inDays } from '../support/clock.ts';
import { addEvent, EVENT_UPDATE, RSVP_UPDATE, rsvpAsGuest } from '../support/events.ts';
import { startSite } from '../support/site.ts';
import { addProduct, orderOf, PLACE, REFUND } from '../support/store.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');
const supper = () => addEvent(office, { day: inDays(20), startTime: '18:00' }, { priceCents: 1000 });

test('the door is told when the amount on its button is out of date, and shown the new one', async () => {
  const { date } = await supper();
  const { token } = await rsvpAsGuest(site, date);
  const page = await openPage({ as: office, viewport: PHONE });
  await visit(page, `/admin/event-registrations/${date.id}`);
  await button(page, 'Mark $10.00 paid').waitFor();
  await site.guest().mutate(RSVP_UPDATE, { token, input: { partySize: 3 } });
  await button(page, 'Mark $10.00 paid').click();
  await expect(page.getByText('The amount has changed, so nothing was recorded.')).toBeVisible();
  await expect(button(page, 'Mark $30.00 paid')).toBeVisible();
});

test.each([1000, 400])("a buyer's page says that a refund of %i cents which failed is still owed", async (cents) => {
  const input = orderOf(await addProduct(office, { isTaxable: false }));
  const { order, checkoutUrl } = await site.guest().mutate(PLACE, { input });
  const refund = () => office.mutate(REFUND, { id: order.id, input: { cents } });
  for (const step of [() => site.stripe.pay(checkoutUrl), refund, () => site.stripe.failRefund(checkoutUrl)]) {
    await step();
    await site.runJobs();
  }
  const page = await openPage({ viewport: PHONE });
  await visit(page, `/store/order#token=${order.token}`);
  await expect(page.getByText('the church still owes it to you')).toBeVisible();
});

test('held seats offer no card once the event takes payment only at the door', async () => {
  const { id, date } = await supper();
  const { token } = await rsvpAsGuest(site, date, { paysOnline: true });
  await office.mutate(EVENT_UPDATE, { id, input: { paymentChoice: 'door' } });
  const page = await openPage({ viewport: PHONE });
  await visit(page, `/events/rsvp#token=${token}`);
  await expect(button(page, 'Pay at the door instead')).toBeVisible();
  await expect(button(page, 'Pay $10.00 now')).toHaveCount(0);
});
