import { test } from 'vitest';
import { expect, expectAccessible, PHONE, startBrowser, visit, withoutLiveStream } from '../../support/browser.ts';
import { pass, stopClock, stored, whenCodeArrives } from '../../support/page-clock.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const button = (within, name) => within.getByRole('button', { name, exact: true });

async function arrive(path, options = {}) {
  const page = await openPage({ isFirstVisit: true, ...options });
  await stopClock(page);
  await whenCodeArrives(page, 'first-visit-dialog', () => visit(page, path));
  return { page, dialog: page.getByRole('dialog', { name: 'Welcome to First Faith' }) };
}

test('it opens 1.5 s after load, and never again once closed', async () => {
  const { page, dialog } = await arrive('/');
  await pass(page, 1499);
  await expect(dialog).toBeHidden();
  await pass(page, 1);
  await expect(dialog).toBeVisible();
  expect(await stored(page, 'ff.visited')).toBeNull();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  expect([await stored(page, 'ff.visited'), await stored(page, 'ff.guest')]).toEqual(['true', null]);
  await visit(page, '/about');
  await expect(button(page, 'Sign In')).toBeEnabled();
  await page.waitForLoadState('networkidle');
  await pass(page, 5000);
  await expect(dialog).toBeHidden();
});

test('a visitor on a phone chooses Spanish and continues as a guest', async () => {
  const { page, dialog } = await arrive('/', { viewport: PHONE, storage: { 'ff.visited': '{rubbish' } });
  await page.clock.resume();
  await expect(dialog).toBeVisible();
  await expectAccessible(page);
  await button(dialog, 'Español').click();
  await button(page, 'Continuar como invitado').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect([await stored(page, 'ff.visited'), await stored(page, 'ff.guest')]).toEqual(['true', 'true']);
});

test('a member picks email, goes back, picks phone and signs in with the code', async () => {
  const { phone } = await site.addAccount('member', { phone: '+15595550142', fullName: null });
  const { page, dialog } = await arrive('/about');
  await page.clock.resume();
  await button(dialog, 'Use my email').click();
  await expect(button(dialog, 'Send Magic Link')).toBeDisabled();
  await dialog.getByLabel('Email').fill('a');
  await expect(button(dialog, 'Send Magic Link')).toBeEnabled();
  await button(dialog, 'Back').click();
  await expect(dialog.getByText('Continue as Member')).toBeVisible();
  await button(dialog, 'Use my phone').click();
  await expect(button(dialog, 'Text Me a Code')).toBeDisabled();
  await dialog.getByLabel('Phone').fill('5595550142');

  const sending = page.waitForRequest(/graphql/);
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route(/graphql/, (route) => held.then(() => route.continue()));
  await button(dialog, 'Text Me a Code').click();
  await sending;
  await expect(button(dialog, 'Text Me a Code')).toBeDisabled();
  release();

  await expect(dialog).toContainText('Look for our text at (559) 555-0142');
  await dialog.getByLabel('6-digit code').fill((await site.textTo(phone)).code);
  await button(dialog, 'Continue').click();
  await expect(dialog.getByLabel('Full name')).toBeVisible();
  await page.reload();
  await dialog.getByLabel('Full name').fill('Rosa Peña');
  await button(dialog, 'Save').click();
  await expect(dialog).toBeHidden();
  await expect(button(page, 'Account')).toHaveText('RP');
  expect(await stored(page, 'ff.visited')).toBe('true');
});

test('it waits for the sign-in page to be left and for the menu to close', async () => {
  const { page, dialog } = await arrive('/auth', { viewport: PHONE });
  await pass(page, 5000);
  await expect(dialog).toBeHidden();
  await page.clock.resume();
  await page.getByRole('banner').getByRole('link', { name: 'First Faith' }).click();
  await expect(dialog).toBeVisible();

  const second = await arrive('/', { viewport: PHONE });
  await button(second.page, 'Menu').click();
  await pass(second.page, 5000);
  await expect(second.dialog).toBeHidden();
  await button(second.page, 'Close').click();
  await expect(second.dialog).toBeVisible();
});

test('neither a signed-in member nor the portal gets it', async () => {
  for (const [path, as, sign] of [
    ['/', await site.as('member'), 'Account'],
    ['/admin/login', undefined, 'Español'],
  ]) {
    const page = await openPage({ isFirstVisit: true, as });
    await stopClock(page);
    await withoutLiveStream(page);
    await visit(page, path);
    await expect(button(page, sign).first()).toBeVisible();
    await page.waitForLoadState('networkidle');
    await pass(page, 5000);
    await expect(page.getByRole('dialog')).toBeHidden();
  }
});
