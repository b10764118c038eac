import { test } from 'vitest';
import { button, expect, expectAccessible, startBrowser, visit } from '../support/browser.ts';
import { mutation } from '../support/caller.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

test('removing an admin names their tokens, and one tap takes a stopped token over', async () => {
  const maker = await site.as('admin', { fullName: 'Tomás Vega' });
  const create = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
  const { token } = await maker.mutate(create, { input: { name: 'Lobby screen', scopes: ['admin:people'] } });
  const refusal = () => site.guest().with({ token }).refusal('{ people { totalCount } }');
  const page = await openPage({ as: await site.as('admin', { fullName: 'Elena Ríos' }) });

  await visit(page, '/admin/users');
  await page.getByRole('button', { name: /Tomás Vega/ }).click();
  await page.getByRole('checkbox', { checked: true }).uncheck();
  await expect(page.getByText(/With these roles.*Lobby screen/)).toBeVisible();
  await button(page, 'Disable account').click();
  await expect(page.getByText(/Their API tokens will stop.*Lobby screen/)).toBeVisible();
  await button(page, 'Disable account').click();
  await expect.poll(refusal).toBe('UNAUTHENTICATED');

  await visit(page, '/admin/users/tokens');
  const row = page.getByRole('row', { name: /Lobby screen/ });
  await expect(row).toContainText(/Stopped.*account is disabled.*Tomás Vega/);
  await expectAccessible(page);
  await button(row, 'Take over').click();
  await expect(row).toContainText(/Working.*Elena Ríos/);
  expect(await refusal()).toBeUndefined();
});
