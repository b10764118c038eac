import { test } from 'vitest';
import { expect, field, startBrowser, visit } from '../../support/browser.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);

const toastOf = (page) => page.locator('[data-tone]');
const chooseTab = (page, name) => page.getByRole('tab', { name }).click();

async function submit(page, values = {}) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
  await page.locator('main [type=submit]').click();
}

test('a link that cannot be sent gives a destructive toast, also when the failure has no words', async () => {
  const page = await openPage({ allow: /status of 502/ });
  const failure = page.locator('[data-tone=destructive]');
  await visit(page, '/auth');
  await chooseTab(page, 'Magic Link');
  for (const answer of [{ status: 502, body: '' }, { json: { errors: [{ message: '' }] } }]) {
    await submit(page, { Email: '' });
    await expect(failure).toHaveText('Email is required for magic link');
    await page.route(/graphql/, (route) => route.fulfill(answer));
    await submit(page, { Email: 'eva@example.org' });
    await expect(failure).toHaveText('Something went wrong. Please try again.');
    await page.unroute(/graphql/);
  }
  await submit(page);
  await expect(toastOf(page)).toHaveText('Magic Link SentCheck your email for the sign-in link.');
});
