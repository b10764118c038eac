import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

async function add(page, item, times = 1) {
  await page
    .getByRole('group', { name: `Quantity of ${item}` })
    .getByRole('button', { name: 'One more' })
    .click({ clickCount: times });
}

test('a fish fry is copied and published, ordered from by card and by phone, served, and counted', async () => {
  const office = await openPage({ as: await site.as('office') });
  await visit(office, '/admin/fish-fry-archive');
  await button(office, 'Start the next from a copy').click();
  await field(office, 'Day').fill(`${new Date().getFullYear() + 2}-03-05`);
  await button(office, 'Create the draft').click();
  await button(office, 'Edit the menu').click();
  await field(office.getByRole('group', { name: 'Item 1' }), 'Price').fill('16,25');
  await button(office, 'Save').click();
  await expect(office.getByRole('row', { name: /Catfish plate/ })).toContainText('$16.25');
  await button(office, 'Publish now').click();

  const guest = await openPage({ viewport: PHONE });
  await visit(guest, await office.getByRole('link', { name: 'See its page on the site' }).getAttribute('href'));
  await add(guest, 'Catfish plate', 2);
  await field(guest, 'First name').fill('Íñigo');
  await field(guest, 'Last name').fill('Muñoz');
  await field(guest, 'Email').fill('inigo@example.org');
  await button(guest, 'Continue to payment').click();
  await expect(guest.getByText('Choose one of the pickup times.')).toBeFocused();
  await guest.getByRole('radio', { name: '5:00 PM' }).check();
  await expectAccessible(guest);
  await button(guest, 'Continue to payment').click();
  await guest.waitForURL(({ origin }) => origin !== site.url);
  await site.stripe.pay(guest.url());
  await visit(guest, site.stripe.checkout(guest.url()).session.success_url);
  await expect(guest.getByText('Paid online')).toBeVisible();
  await expectAccessible(guest);
  expect((await site.emailTo('inigo@example.org')).text).toContain('Paid: $32.50');

  await office.getByRole('tab', { name: 'Orders' }).click();
  await button(office, 'Take an order').click();
  await add(office, 'Child’s plate');
  await field(office, 'Pickup').selectOption('16:30');
  await field(office, 'First name').fill('Chuy');
  await button(office, 'Save').click();
  await expect(office.getByRole('row', { name: /Chuy/ })).toContainText('$7.00 due in cash');
  await button(office, 'Counter and kitchen').click();

  const counter = await openPage({ viewport: PHONE });
  await visit(counter, await field(office, 'The volunteers’ link').inputValue());
  await button(counter, 'Take $7.00 and hand over').click();
  await expect(counter.getByRole('heading', { name: '1 order to pick up' })).toBeVisible();
  await expectAccessible(counter);
  await button(counter, 'Kitchen').click();
  await expect(counter.getByRole('listitem').filter({ hasText: 'Left to sell: 118' })).toContainText(/^2Catfish/);
  await button(counter, 'Walk-up').click();
  await add(counter, 'Peach cobbler');
  await button(counter, 'Take $3.50 in cash').click();
  await expect(counter.getByText('Cash taken by everyone so far: $10.50')).toBeVisible();
  await button(counter, 'Pickup').click();
  await counter.getByRole('searchbox').fill('munoz');
  await button(counter, 'Hand over').click();
  await expect(counter.getByRole('heading', { name: '0 orders to pick up' })).toBeVisible();

  await visit(office, '/admin/fish-fry-archive');
  await expect(office.getByRole('row', { name: /March 5/ })).toContainText('Cash: $10.50Online: $32.50Takings: $43.00');
});
