import { test } from 'vitest';
import { button, expect, expectAccessible, startBrowser, visit } from '../../support/browser.ts';
import { addGroup, enrol, GROUP } from '../../support/groups.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);
const office = await site.as('office');

const rowOf = (page, card, name) =>
  page.getByRole('region', { name: card }).getByRole('listitem').filter({ hasText: name });

async function leadersPage({ asking = [], members = [] }) {
  const group = await addGroup(office, { admission: 'request' });
  const leader = await enrol(site, office, group, 'Lia Leader', { isLeader: true });
  for (const name of members) await enrol(site, office, group, name);
  for (const fullName of asking) await (await site.as('member', { fullName })).mutate(GROUP.join, { id: group.id });
  const page = await openPage({ as: leader });
  await visit(page, `/community/groups/${group.id}/lead`);
  return page;
}

test('the focus stays where its button was, and on nothing that a second Enter would set off', async () => {
  const page = await leadersPage({ asking: ['Ana Ruiz', 'Bo Yang', 'Cora Diaz'] });
  await button(page, 'Approve Bo Yang').press('Enter');
  await expect(rowOf(page, 'Asking to join', 'Cora Diaz')).toBeFocused();
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await button(page, 'Decline Cora Diaz').press('Enter');
  await button(page.getByRole('dialog'), 'Decline').press('Enter');
  await expect(rowOf(page, 'Asking to join', 'Ana Ruiz')).toBeFocused();
  await expect(page.getByRole('region', { name: 'People (2)' })).not.toContainText('Cora Diaz');

  await button(page, 'Approve Ana Ruiz').press('Enter');
  await expect(page.getByRole('region', { name: 'Asking to join' })).toHaveCount(0);
  await expect(page.locator('main section:focus')).toBeVisible();
});

test('choosing from a menu gives the focus back to its button, after a dialog too', async () => {
  const page = await leadersPage({ members: ['Ana Ruiz'] });
  const options = button(page, 'Options for Ana Ruiz');
  await options.press('Enter');
  await button(page, 'Remove from the group').press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(options).toBeFocused();

  await page.keyboard.press('Enter');
  await button(page, 'Make a leader').press('Enter');
  await expect(rowOf(page, 'People (2)', 'Ana Ruiz')).toContainText('Leader');
  await expect(options).toBeFocused();
});

test('a menu that was opened while the next page was on its way stays open when it arrives', async () => {
  const page = await openPage({ as: await site.as('member') });
  const { promise: released, resolve: release } = Promise.withResolvers();
  await visit(page, '/settings');
  await page.route(/\/assets\/EventsPage-/, (route) => released.then(() => route.continue()));
  await page.getByRole('banner').getByRole('link', { name: 'Events' }).click();
  await button(page, 'Account').click();
  release();
  await expect(page.locator('[aria-live=polite].sr-only').last()).toContainText('Events');
  await expect(button(page, 'Sign Out')).toBeVisible();
});
