import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { button, expect, expectAccessible, PHONE, startBrowser, visit } from '../support/browser.ts';
import { startSite } from '../support/site.ts';
import { addDonor, addHome, give, pagesOf } from '../support/statements.ts';
import { addProduct, SELL } from '../support/store.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const treasurer = await site.as('treasurer');

const year = new Date().getUTCFullYear() - 2;
const householdId = (await addHome(site)).id;
const rosa = await addDonor(site, 'Rosa Muñoz', { householdId, language: 'es' });
const luis = await addDonor(site, 'Luis Muñoz', { householdId, email: null });
const grace = await addDonor(site, 'Grace Kim');
const walter = await addDonor(site, 'Walter Young', { email: null });
for (const [person, cents] of [
  [rosa, 30_000],
  [luis, 4000],
  [grace, 2500],
  [walter, 900],
])
  await give(site, person, `${year}-04-05`, cents);

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return (await pagesOf(readFileSync(await download.path()))).join(' ');
}

const attachedTo = async ({ email }) => (await pagesOf((await site.emailTo(email)).attachments[0].content)).join(' ');

test("in January the treasurer sends every statement, joint or single, in the donor's language, with no shirts on it", async () => {
  const { variantId } = await addProduct(treasurer, { name: { en: 'Shirt' } });
  await treasurer.mutate(SELL, {
    input: {
      requestKey: randomUUID(),
      items: [{ variantId, quantity: 1 }],
      tender: 'cash',
      name: 'Grace Kim',
      email: grace.email,
    },
  });
  await site.sql('UPDATE sales_order SET created_at = $1, paid_at = $1', [`${year}-04-05T19:00Z`]);
  await site.emailTo(grace.email);

  const page = await openPage({ as: treasurer });
  await visit(page, '/admin/giving');
  await page.getByRole('link', { name: 'Statements', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Year-end statements' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Year' }).selectOption(String(year));
  await expect(page.getByRole('row').nth(1)).toContainText('Walter Young');
  await button(page, 'Legal details and wording').click();
  await page.getByRole('textbox', { name: /^EIN/ }).fill('123456789');
  await button(page, 'Save').click();
  await button(page, 'Single Rosa Muñoz').click();
  await page.getByRole('radio', { name: 'Joint with Luis Muñoz' }).check();
  await button(page, 'Save').click();
  expect(await downloaded(page, button(page, 'Preview Rosa and Luis Muñoz'))).toContain(
    'EIN 12-3456789 Rosa y Luis Muñoz',
  );
  await expectAccessible(page);

  await button(page, 'Email all').click();
  await expect(page.getByText('1 donor cannot be emailed this way')).toBeVisible();
  await button(page, 'Email 2 statements').click();
  expect(await attachedTo(rosa)).toContain(`Total donado en ${year} $340.00`);
  const single = await attachedTo(grace);
  expect(single).toContain(`Total given in ${year} $25.00`);
  expect(single).not.toMatch(/Shirt|10\.73/);
  await expect(page.getByRole('row', { name: /Grace Kim/ })).toContainText('Emailed');

  await button(page, 'Print all').click();
  await expect(page.getByRole('radio', { name: 'Those still to send (1)' })).toBeChecked();
  await button(page, 'Make the file').click();
  expect(await downloaded(page, button(page, 'Download PDF'))).toContain('Thank you, Walter Young.');
  await expect(page.getByRole('row', { name: /Walter Young/ })).toContainText('Printed');

  await give(site, grace, `${year}-12-31`, 100);
  await page.reload();
  await expect(page.getByRole('row', { name: /Grace Kim/ })).toContainText('Needs reissue');
  await button(page, 'Send Grace Kim').click();
  await button(page, 'Email it').click();
  expect(await attachedTo(grace)).toMatch(/Corrected.*\$26\.00/);
});

test('a donor downloads their own statement on a phone', async () => {
  const page = await openPage({ as: await site.as('member', { personId: walter.id }), viewport: PHONE });
  await visit(page, '/give/history?lng=es');
  expect(await downloaded(page, button(page, `Descargar PDF ${year}`))).toContain(`Total donado en ${year} $9.00`);
});
