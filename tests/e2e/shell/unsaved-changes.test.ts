import { test } from 'vitest';
import { button, expect, field, startBrowser, visit } from '../../support/browser.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const member = await site.as('member');

const menuLink = (page, name) => page.getByRole('banner').getByRole('link', { name, exact: true });

test.each([
  ['a link', (page) => menuLink(page, 'Give').click(), '/give'],
  ['Back', (page) => page.evaluate(() => history.back()), '/about'],
])('leaving typed changes by %s asks first, and goes on only when they are discarded', async (_, leave, next) => {
  const page = await openPage({ as: member });
  await visit(page, '/about');
  await page.locator('[data-tour=profile]').click();
  await menuLink(page, 'Profile Settings').click();
  await field(page, 'Full name').fill('Half typed');
  const question = page.getByRole('dialog', { name: 'Leave without saving?' });

  await leave(page);
  await button(question, 'Cancel').click();
  await expect(page).toHaveURL('/settings');
  await expect(field(page, 'Full name')).toHaveValue('Half typed');

  await leave(page);
  await expect(question).toBeVisible();
  await expect(page).toHaveURL('/settings');
  await button(question, 'Discard changes').click();
  await expect(page).toHaveURL(next);
  await expect(field(page, 'Full name')).toHaveCount(0);

  await menuLink(page, 'Events').click();
  await expect(page).toHaveTitle(/Events/);
  await page.goBack();
  await expect(page).toHaveURL(next);
});
