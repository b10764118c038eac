import { test } from 'vitest';
import { STORAGE_KEYS } from '#shared/storage.ts';
import { expect, startBrowser, visit } from '../../support/browser.ts';
import { pass, stopClock, stored } from '../../support/page-clock.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function signIn(page, { email }) {
  await button(page, 'Sign In').click();
  const dialog = page.getByRole('dialog');
  await page.getByRole('tab', { name: 'Sign In' }).click();
  await dialog.getByLabel('Email', { exact: true }).fill(email);
  await dialog.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(dialog, 'Sign In').click();
  await expect(dialog).toBeHidden();
}

test('signed out, guest, staff, member: the guest flag and the roles follow each change', async () => {
  const page = await openPage();
  await visit(page, '/about');
  await expect(page.getByText('Guest Mode')).toBeHidden();
  await button(page, 'Sign In').click();
  await page.getByRole('tab', { name: 'Guest' }).click();
  await button(page, 'Continue as Guest').click();
  await expect(page.locator('[data-tone]')).toHaveText(
    'Continuing as GuestYou can browse content. Sign in anytime to access member features.',
  );
  await visit(page, '/about');
  await expect(page.getByText('Guest Mode')).toBeVisible();
  expect(await stored(page, 'ff.guest')).toBe('true');

  for (const [role, visible] of [
    ['editor', true],
    ['member', false],
  ]) {
    await signIn(page, await site.addAccount(role));
    await button(page, 'Account').click();
    await expect(page.getByRole('link', { name: 'Profile Settings' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Admin Portal' })).toBeVisible({ visible });
    await page.evaluate(() => localStorage.setItem('ff.guest', 'true'));
    await button(page, 'Sign Out').click();
    await expect(button(page, 'Sign In')).toBeVisible();
    await expect(page.getByText('Guest Mode')).toBeHidden();
    expect(await stored(page, 'ff.guest')).toBeNull();
  }
});

test("a member's page shows a loading screen until the session is known", async () => {
  const page = await openPage({ as: await site.as('member') });
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route(/graphql/, (route) => held.then(() => route.continue()));
  await visit(page, '/settings');
  await expect(page.getByText('Loading...', { exact: true })).toBeVisible();
  await expect(button(page, 'Sign In')).toBeDisabled();
  release();
  await expect(page.getByLabel('Full name')).toHaveValue('Test member');
});

test('with storage blocked, a visitor is welcomed, signs in, stays in and keeps Spanish', async () => {
  const page = await openPage({ isFirstVisit: true });
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'caches'])
      Object.defineProperty(window, name, { get: refuse });
    Object.defineProperty(navigator, 'serviceWorker', { get: refuse });
  });
  await visit(page, '/');
  await button(page, 'Continue as Guest').click();
  await expect(page.getByText('Guest Mode')).toBeVisible();
  await signIn(page, await site.addAccount('member'));
  await button(page.getByRole('banner'), 'Español').click();
  await expect(button(page, 'Cuenta')).toBeVisible();
  await visit(page, '/about');
  await expect(button(page, 'Cuenta')).toBeVisible();
});

test.each(['<script>alert(1)</script>', '{"a":', 'null', 'a.b.c'])(
  'with %s in every stored value, it is a first visit',
  async (rubbish) => {
    const page = await openPage({
      storage: Object.fromEntries(Object.values(STORAGE_KEYS).map((key) => [key, rubbish])),
    });
    await visit(page, '/');
    await button(page.getByRole('dialog', { name: 'Welcome to First Faith' }), 'Close').click();
    await signIn(page, await site.addAccount('member'));
    await expect(button(page, 'Account')).toBeVisible();
    expect(await stored(page, 'ff.language')).toBe('en');
  },
);

test('a profile that cannot be read is logged, and starts no tour', async () => {
  const page = await openPage({ as: await site.as('member', { tourCompletionDate: null }) });
  await stopClock(page);
  await page.route(/graphql/, (route) =>
    route.request().postData()?.includes('query Viewer')
      ? route.fulfill({ json: { errors: [{ message: 'Broken on purpose' }] } })
      : route.continue(),
  );
  const logged = page.waitForEvent('console', (message) => message.text().startsWith('Failed to load the profile'));
  await visit(page, '/about');
  await logged;
  await pass(page, 1500);
  await pass(page, 500);
  await expect(page.locator('.driver-popover, [data-tone]')).toHaveCount(0);
});
