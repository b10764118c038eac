import { test } from 'vitest';
import { button, expect, expectAccessible, field, PHONE, startBrowser, visit } from '../support/browser.ts';
import { onlineGiving } from '../support/online-giving.ts';
import { startSite, WITHOUT_STRIPE } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const bare = await startSite({ settings: WITHOUT_STRIPE });
const openPage = await startBrowser(site.url);
const { treasurer, give, ledger } = await onlineGiving(site);
const { records } = site.stripe;

const heading = (page, name) => page.getByRole('heading', { name });

test('a guest covers the fee, double-clicks, comes back and reloads, and is charged once', async () => {
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/give');
  await field(page, 'Amount').fill('lots');
  await button(page, 'Continue to payment').click();
  await expect(page.getByText('Enter an amount in dollars')).toBeVisible();
  await expect(field(page, 'Amount')).toBeFocused();
  await field(page, 'Amount').fill('$1,000');
  await expect(button(page, 'Give $1,000')).toBeVisible();
  await field(page, 'Amount').fill('79.5');
  await button(page, 'Add another fund').click();
  await field(page, 'Amount').last().fill('20.5');
  await page.getByRole('checkbox', { name: 'Add $3.30 to cover the processing fee' }).check();
  await field(page, 'Full name').fill('Dana Reyes');
  await field(page, 'Email').fill('dana@example.org');
  await expectAccessible(page);
  await button(page, 'Give $103.30').dblclick();
  await expect(page.getByRole('row', { name: 'Total $103.30' })).toBeVisible();
  const checkout = page.url();

  await page.getByRole('link', { name: 'Back' }).click();
  await page.waitForURL(/\/give/);
  await page.reload();
  await button(page, 'Give $103.30').click();
  await page.waitForURL(checkout);
  await button(page, 'Pay by card').click();
  await expect(heading(page, 'Thank you for your gift')).toBeVisible();
  await page.reload();
  await expect(page.getByText('$103.30')).toBeVisible();
  await expectAccessible(page);
  expect(records.charges.map(({ amount }) => amount)).toEqual([10_330]);
  const receipt = await site.emailTo('dana@example.org');
  expect(receipt.subject).toBe('Receipt for your gift of $103.30');
  const panels = receipt.html.match(/<div [^>]*border-radius:14px[^>]*>.*?<\/div>/gs);
  expect(panels).toEqual([expect.stringMatching(/>Total<\/td><td [^>]*>\$103\.30</)]);

  await page.getByRole('link', { name: 'Give again' }).click();
  await expect(field(page, 'Amount')).toHaveValue('');
  await button(page, '$50').click();
  await page.getByRole('radio', { name: 'Bank account' }).check();
  await field(page, 'Full name').fill('Dana Reyes');
  await field(page, 'Email').fill('dana@example.org');
  await button(page, 'Give $50').click();
  await button(page, 'Pay from a bank account').click();
  await expect(heading(page, 'Your gift is on its way')).toBeVisible();
});

test('a member gives $20 a month in Spanish on a phone, then stops it herself', async () => {
  const member = await site.as('member', { fullName: 'Ofelia Barragán', language: 'es' });
  const page = await openPage({ as: member, viewport: PHONE });
  await visit(page, '/give?lng=es');
  await expect(page.getByText('Usted dona como Ofelia Barragán')).toBeVisible();
  await page.getByRole('radio', { name: 'Cada mes' }).check();
  await button(page, '$20').click();
  await button(page, 'Donar $20 cada mes').click();
  await button(page, 'Pagar con tarjeta').click();
  await expect(heading(page, 'Gracias por su donativo')).toBeVisible();
  expect((await site.emailTo(member.account.email)).subject).toBe('Recibo de su donativo de $20.00');

  await page.getByRole('link', { name: 'Ver sus donativos' }).click();
  await expect(page.getByText('$20 cada mes')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Su historial' })).toContainText('Diezmos y ofrendas · Tarjeta');
  await expectAccessible(page);
  await button(page, 'Dejar de donar').click();
  await button(page, 'No, regresar').click();
  await button(page, 'Dejar de donar').click();
  await button(page, 'Sí, dejar de donar').click();
  await expect(page.getByText('No tiene donativos recurrentes')).toBeVisible();
  expect(records.subscriptions.at(-1).status).toBe('canceled');
  expect((await site.emailTo(member.account.email)).subject).toBe('Su donativo recurrente se canceló');
});

test('a guest fixes a card and changes the amount from an email, and the treasurer refunds a payment', async () => {
  const gift = await give(3000, { frequency: 'week', name: 'Walter Weekly' });
  await site.emailTo(gift.email);
  await site.stripe.nextInvoice(gift.url, 'declined card');
  const page = await openPage({ viewport: PHONE });
  await visit(page, (await site.emailTo(gift.email)).link);
  await expect(page.getByText('The last payment did not go through')).toBeVisible();
  await button(page, 'Update the card').click();
  await button(page, 'Save a new card').click();
  await expect(page.getByText('$30 every week')).toBeVisible();
  await expect(page.getByText('The last payment did not go through')).toBeHidden();
  await button(page, 'Change the amount').click();
  await field(page, 'Amount').fill('35');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('$35 every week')).toBeVisible();

  const office = await openPage({ as: treasurer });
  await visit(office, '/admin/giving/recurring');
  await expect(office.getByRole('row', { name: /Walter Weekly/ })).toContainText('$35.00 weekly');
  await visit(office, '/admin/giving/online?search=walter');
  await expect(office.getByRole('button', { name: 'Refund', exact: true })).toHaveCount(2);
  await button(office, 'Refund').click();
  await field(office, 'Amount to refund').fill('10');
  await button(office, 'Refund $10.00').click();
  await expect(office.getByText('$10.00 refunded')).toBeVisible();
  await expect.poll(async () => (await ledger(gift)).map(({ cents }) => cents).sort()).toEqual([2000, 3000]);
});

test('without Stripe the page has no form, and shows the other ways that the treasurer wrote', async () => {
  const page = await openPage({ baseURL: bare.url, as: await bare.as('treasurer') });
  await visit(page, '/admin/giving/settings');
  await expect(page.getByText('Stripe is not connected')).toBeVisible();
  await field(page, 'Percent').first().fill('2,2 %');
  await expect(page.getByText('comes to $102.56')).toBeVisible();
  await page.getByLabel(/More ways.*English/).fill('Zelle to give@example.org');
  await button(page, 'Save').click();
  await expect(page.getByText(/saved/i)).toBeVisible();
  await visit(page, '/give');
  await expect(page.getByText('We do not take gifts online')).toBeVisible();
  await expect(page.getByText('Zelle to give@example.org')).toBeVisible();
  await expect(field(page, 'Amount')).toHaveCount(0);
});
