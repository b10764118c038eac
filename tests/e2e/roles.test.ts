import { test } from 'vitest';
import { button, expect, expectAccessible, field, startBrowser, visit } from '../support/browser.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

test('an admin makes a role, corrects a refused invitation to it, and finds both in the audit log', async () => {
  site.smtp.refusalFor = (address) => (address.endsWith('exmaple.org') ? 550 : undefined);
  const page = await openPage({ as: await site.as('admin') });
  await visit(page, '/admin/users/roles');
  await button(page, 'New role').click();
  await page.getByLabel(/^Name.*English/).fill('Ushers');
  await page.getByRole('checkbox', { name: /^Events and classes/ }).check();
  await expectAccessible(page);
  await button(page, 'Save').click();

  await page.getByRole('link', { name: 'Users', exact: true }).click();
  await button(page, 'Invite someone').click();
  await field(page, 'Email').fill('noe@exmaple.org');
  await page.getByRole('checkbox', { name: /^Ushers/ }).check();
  await button(page, 'Send invitation').click();
  await expect(page.getByRole('dialog')).toContainText(/could not be sent.*The mail server refused this address/);
  await button(page, 'Correct').click();
  await field(page, 'Email').fill('noe@example.org');
  await button(page, 'Send invitation').click();
  await expect(page.getByRole('dialog', { name: 'noe@example.org' })).toContainText('Invitation sent');
  await expect(page.getByRole('checkbox', { name: /^Ushers/ })).toBeChecked();

  await visit(page, '/admin/audit');
  await page.getByRole('searchbox').fill('corrigio ushers');
  await expect(page.locator('tbody tr')).toHaveText([/Corrected an invitation.*noe@example.org · Ushers/]);
});

test('a reviewer is told that he only looks, and is offered nothing that saves', async () => {
  const page = await openPage({ as: await site.as('reviewer') });
  await visit(page, '/admin/content/sermons');
  await expect(page.getByText(/^Read-only/)).toBeVisible();
  await expect(page.locator('main').getByRole('button', { name: /^(Add|New|Edit) / })).toHaveCount(0);
  await page
    .getByRole('button', { name: /^View / })
    .first()
    .click();
  await expect(page.getByRole('dialog').getByRole('textbox').first()).toBeDisabled();
  await expect(page.getByRole('button', { name: /^(Save|Delete)$/ })).toHaveCount(0);
  await visit(page, '/admin/session-update');
  await button(page, 'Extend').click();
  await expect(page.getByText('Your session was extended')).toBeVisible();
});

test('a translator rewords a page text, and guests read it', async () => {
  const page = await openPage({ as: await site.as('translator') });
  await visit(page, '/admin');
  const menu = page.getByRole('navigation', { name: 'Admin Portal' });
  await expect(menu.getByRole('link')).toHaveText(['Dashboard', 'Needs translation', 'My sign-in', 'View the site']);
  await menu.getByRole('link', { name: 'Needs translation' }).click();
  await page.getByLabel('Show').selectOption('All texts');
  await page.getByRole('searchbox').fill('escuche comprenda');
  const rows = page.locator('main li').filter({ has: page.getByRole('heading') });
  await expect(rows).toHaveText([/Escuche\. Comprenda\. Viva\./]);
  await button(rows, 'Edit').click();
  await page.getByLabel(/Spanish/).fill('Escuche y viva.');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const texts = await site
    .guest()
    .with({ language: 'es' })
    .query('{ pageTexts(pages: ["home", "watch", "study"]) { text } }');
  expect(texts).toContainEqual({ text: 'Escuche y viva.' });
});
