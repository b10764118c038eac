import { test, vi } from 'vitest';
import { expect, expectAccessible, startBrowser, visit } from '../../support/browser.ts';
import { stored } from '../../support/page-clock.ts';
import { startSite } from '../../support/site.ts';
import { setSong } from '../../support/theme-song.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const button = (within, name) => within.getByRole('button', { name, exact: true });

const allow = /Broken on purpose/;
const heading = (page) => page.getByRole('heading', { level: 1 });
const menuLink = (page, name) => page.getByRole('banner').getByRole('link', { name, exact: true });

/** Makes a browser function throw, for one argument or all, until `mend` or a reload. */
function damage(page, owner, method, argument?) {
  return page.evaluate(
    ([ownerName, name, only]) => {
      const { prototype } = window[ownerName];
      const real = prototype[name];
      window.mend = () => void (prototype[name] = real);
      prototype[name] = function (...given) {
        if (!only || String(given[0]) === only) throw new Error('Broken on purpose');
        return real.apply(this, given);
      };
    },
    [owner, method, argument],
  );
}

const breakClock = (page) => damage(page, 'Date', 'toLocaleString', 'sv-SE');
const mend = (page) => page.evaluate(() => window.mend());

async function expectReload(page, control) {
  await Promise.all([page.waitForEvent('load'), control.click()]);
}

test('a page that fails keeps the menus, counts three retries and then reloads', async () => {
  const page = await openPage({ allow });
  await visit(page, '/about');
  await breakClock(page);
  await menuLink(page, 'Watch Live').click();
  await expect(heading(page)).toHaveText('This page could not be shown');
  await expect(page.getByRole('link', { name: 'Go Home' })).toHaveAttribute('href', '/');
  await expect(button(page, 'Refresh Page')).toBeVisible();
  await expectAccessible(page);
  for (const count of [1, 2, 3]) {
    await button(page, 'Try Again').click();
    await expect(page.getByText(`Retries: ${count} of 3`)).toBeVisible();
  }
  await expectReload(page, button(page, 'Try Again'));
  await expect(heading(page)).toHaveText('Watch Live');
});

test('leaving a failed page clears it; a section fails alone, and Retry brings it back without a reload', async () => {
  const page = await openPage({ allow, reducedMotion: 'no-preference' });
  await visit(page, '/about');
  await breakClock(page);
  await menuLink(page, 'Watch Live').click();
  await expect(heading(page)).toHaveText('This page could not be shown');
  await mend(page);
  await damage(page, 'Document', 'createElement', 'video');
  await menuLink(page, 'Home').click();
  await expect(page.getByRole('alert')).toContainText('This section failed to load properly.');
  await expect(page.getByRole('heading', { name: "I'm New Here" })).toBeVisible();
  await mend(page);
  await button(page, 'Retry').click();
  await expect(heading(page)).toHaveText('Hear. Understand. Live.');
  expect(await page.evaluate(() => 'mend' in window)).toBe(true);
});

test("a dialog's content fails as a component", async () => {
  const page = await openPage({ allow });
  await visit(page, '/about');
  await damage(page, 'Document', 'createElement', 'input');
  await button(page, 'Sign In').click();
  const alert = page.getByRole('dialog').getByRole('alert');
  await expect(alert).toContainText('Component Error');
  await expect(alert).toContainText(
    'This component failed to render. Try refreshing or contact support if the problem persists.',
  );
  await mend(page);
  await button(alert, 'Retry').click();
  await expect(page.getByRole('tab')).toHaveText(['Guest', 'Sign In', 'Magic Link', 'Sign Up']);
});

test('a failure outside any page shows the app-wide screen', async () => {
  const page = await openPage({ allow });
  await visit(page, '/about');
  await page.setViewportSize({ width: 800, height: 800 });
  await damage(page, 'Document', 'createElement', 'dialog');
  await button(page, 'Menu').click();
  await expect(heading(page)).toHaveText('Something went wrong. Please refresh the page to try again.');
  await expectReload(page, button(page, 'Refresh Page'));
  await expect(page.getByRole('banner')).toBeVisible();
});

test('a portal page fails inside its layout', async () => {
  await setSong(site);
  const page = await openPage({ allow, as: await site.as('admin') });
  await visit(page, '/admin/content/song');
  await expect(heading(page)).toHaveText('Theme song');
  await breakClock(page);
  await page.locator('aside a[href="/admin/audit"]').click();
  await expect(heading(page)).toHaveText('This page could not be shown');
  await mend(page);
  await button(page, 'Try Again').click();
  await expect(page.getByRole('table')).toBeVisible();
});

test("'Loading page...' shows until a page's code comes, and a page whose code never does says so", async () => {
  const page = await openPage({ allow: /ERR_FAILED|Unexpected Application Error/ });
  await visit(page, '/about');
  const { promise: held, resolve: fail } = Promise.withResolvers();
  await page.route(/WatchPage/, (route) => held.then(() => route.abort()));
  await menuLink(page, 'Watch Live').click();
  await expect(page.getByText('Loading page...')).toBeVisible();
  fail();
  await expect(heading(page)).toHaveText('Unexpected Application Error!');
  await page.unroute(/WatchPage/);
  await expectReload(page, button(page, 'Refresh Page'));
  await expect(heading(page)).toHaveText('Watch Live');
});

test('a document without its root says so', async () => {
  const page = await openPage({ allow: /Root element not found/ });
  await page.route('/about', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: 'text/html', body: (await response.text()).replace('id="root"', '') });
  });
  await page.goto('/about');
  await expect(page.locator('body')).toHaveText('Root element not found');
});

test("a page that the server cannot draw shows 'Loading...' until the translations are there", async () => {
  const page = await openPage({ allow: /status of 500/ });
  const { promise: held, resolve: release } = Promise.withResolvers();
  await page.route(/i18next/, (route) => held.then(() => route.continue()));
  const { log } = site.services;
  const [{ slug }] = await site.sql('SELECT slug FROM event WHERE slug LIKE $1', ['wednesday%']);
  const logged = vi.spyOn(log, 'error').mockImplementation(() => undefined);
  const broken = vi.spyOn(Date.prototype, 'toLocaleString').mockImplementation(() => {
    throw new Error('Broken on purpose');
  });
  const response = await page.goto(`/events/${slug}`, { waitUntil: 'commit' }).finally(() => broken.mockRestore());
  expect([response.status(), logged.mock.lastCall[1]]).toEqual([500, 'A page failed to render']);
  logged.mockRestore();
  await expect(page.getByRole('main')).toHaveText('Loading...');
  release();
  await expect(heading(page)).toContainText('Wednesday');
});

test('without translations the site goes on in English, and keeps the choice of Spanish', async () => {
  const page = await openPage({ allow: /ERR_FAILED/, locale: 'es-MX', storage: { 'ff.language': 'es' } });
  await page.route(/i18next/, (route) => route.abort());
  const warned = page.waitForEvent('console', (message) => message.text().startsWith('Failed to load translations'));
  await visit(page, '/');
  expect((await warned).type()).toBe('warning');
  await expect(heading(page)).toHaveText('Hear. Understand. Live.');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await button(page, 'Sign In').click();
  await page.getByRole('tab', { name: 'Sign Up' }).click();
  await expect(page.getByRole('dialog', { name: 'Welcome to First Faith' })).toContainText('At least 6 characters.');
  await button(page, 'Close').click();
  expect(await stored(page, 'ff.language')).toBe('es');
  await page.unroute(/i18next/);
  await expectReload(page, button(page.getByRole('banner'), 'Español'));
  await expect(menuLink(page, 'Ver en vivo')).toBeVisible();
});

test('a picture that fails is only logged, whether before or after the scripts arrive', async () => {
  const page = await openPage({ allow: /status of 404/ });
  const [failed, logged] = [new Set(), new Set()];
  page.on('console', (message) => logged.add(/^Failed to load image (\S+)$/.exec(message.text())?.[1]));
  await page.route(/\.(webp|svg)$/, (route) => {
    failed.add(route.request().url());
    return route.fulfill({ status: 404, body: '' });
  });
  const unlogged = () => [...failed].filter((address) => !logged.has(address));
  await visit(page, '/about');
  const onFirstPage = failed.size;
  expect(onFirstPage).toBeGreaterThan(0);
  await menuLink(page, 'Watch Live').click();
  await expect.poll(() => failed.size).toBeGreaterThan(onFirstPage);
  await expect.poll(unlogged).toEqual([]);
  await expect(page.locator('[role=alert], [data-tone]')).toHaveCount(0);
});
