import { test } from 'vitest';
import { button, expect, field, startBrowser, visit } from '../../support/browser.ts';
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
  await button(page, 'Use my email instead').click();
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

test('a sign-up is checked, moves to Sign In, and works once its email is confirmed', async () => {
  const page = await openPage();
  await visit(page, '/auth');
  await chooseTab(page, 'Sign Up');
  const account = { Email: 'ana@example.org', Password: 'sixsix' };
  for (const [values, message] of [
    [{}, 'Full name, email, and password are required'],
    [{ 'Full name': 'Ana María Cruz', ...account, 'Confirm password': 'sixsux' }, 'Passwords do not match'],
    [{ Password: 'five5', 'Confirm password': 'five5' }, 'Password must be at least 6 characters long'],
  ]) {
    await submit(page, values);
    await expect(page.getByRole('alert')).toHaveText(message);
  }
  await submit(page, { Password: 'sixsix', 'Confirm password': 'sixsix' });
  await expect(toastOf(page)).toHaveText('Account CreatedPlease check your email to confirm your account.');
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Sign In');

  await button(page, 'Back').click();
  await submit(page, account);
  await expect(page.getByRole('alert')).toHaveText('Please check your email and click the confirmation link first.');
  await visit(page, (await site.emailTo(account.Email)).link);
  await button(page, 'Continue').click();
  await expect(toastOf(page)).toHaveText('Welcome back!You have been successfully signed in.');
  await button(page, 'Account').click();
  await expect(page.getByRole('banner')).toContainText('anamaríacruz');
});

test('signing in by phone shows the format and needs both values', async () => {
  const page = await openPage();
  await visit(page, '/auth');
  await chooseTab(page, 'Sign In');
  await button(page, 'Use my phone number instead').click();
  await expect(field(page, 'Phone')).toHaveAttribute('placeholder', /^\+1/);
  await submit(page);
  await expect(page.getByRole('alert')).toHaveText('Phone and password are required');
});

test("the portal's link that cannot be sent says so", async () => {
  const page = await openPage({ allow: /ERR_FAILED/ });
  await visit(page, '/admin/login');
  await chooseTab(page, 'Magic Link');
  await page.route(/graphql/, (route) => route.abort());
  await submit(page, { Email: 'pastor@example.org' });
  await expect(page.getByRole('alert')).toContainText('Failed to send magic link');
});
