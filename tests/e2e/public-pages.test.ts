import { test } from 'vitest';
import { expect, expectAccessible, PHONE, startBrowser, visit } from '../support/browser.ts';
import { mutation } from '../support/caller.ts';
import { stopClock } from '../support/page-clock.ts';
import { picture } from '../support/pictures.ts';
import { startSite } from '../support/site.ts';

const site = await startSite({ runsJobs: true });
await (await site.as('admin')).mutate(mutation('samplesRemove'));
const openPage = await startBrowser(site.url);
const editor = await site.as('editor');
const trail = (page) => page.getByRole('navigation', { name: 'Breadcrumbs' });

/** Holds back the next answer to a named query, until the returned function lets it go or breaks it. */
async function intercept(page, operationName) {
  const { promise: decision, resolve: decide } = Promise.withResolvers();
  let isSpent = false;
  await page.route('**/graphql*', async (route) => {
    if (isSpent || route.request().postDataJSON().operationName !== operationName) return route.continue();
    const action = await decision;
    isSpent = true;
    return route[action]();
  });
  return decide;
}

test('Recent Moments is loading, failed, empty and then filled', async () => {
  await site.sql('DELETE FROM photo');
  const page = await openPage({ allow: /Failed to load resource/ });
  await visit(page, '/about');
  const decide = await intercept(page, 'RecentMoments');
  await page.getByRole('banner').getByRole('link', { name: 'Home' }).click();
  const strip = page.getByRole('region', { name: 'Recent Moments' });
  await expect(strip.locator('.skeleton')).toHaveCount(4);
  decide('abort');
  await expect(strip).toContainText('Unable to load recent moments');
  const isStrip = (route) => route.request().postDataJSON().operationName === 'RecentMoments';
  const sayNothing = (route) => (isStrip(route) ? route.fulfill({ status: 502, body: '' }) : route.fallback());
  await page.route('**/graphql*', sayNothing);
  await strip.getByRole('button', { name: 'Retry' }).click();
  await expect(strip).toContainText('An error occurred');
  await page.unroute('**/graphql*', sayNothing);
  await strip.getByRole('button', { name: 'Retry' }).click();
  await expect(strip).toContainText('No photos available yet');
  await expect(strip).toContainText('Photos will appear here as they are added to the gallery');

  const upload = mutation('photoUpload', { file: 'Upload!', input: 'PhotoInput' });
  for (const [en, category] of [
    ['One', 'youth'],
    ['Two', 'youth'],
    ['Three', 'worship'],
    ['Four', 'youth'],
    ['Five', null],
  ]) {
    await editor.mutate(upload, {
      file: await picture('a.png'),
      input: { title: { en }, category, eventDate: '2027-01-01' },
    });
  }
  await visit(page, '/');
  await expect(strip.getByRole('listitem')).toHaveText([/Five/, /Four/, /Three/, /Two.*January 1, 2027/]);
});

test('the gallery filters by category, and its lightbox works from the keyboard', async () => {
  const page = await openPage({ timezoneId: 'Pacific/Honolulu' });
  await visit(page, '/gallery');
  await expect(page).toHaveURL('/community');
  await page.getByRole('link', { name: 'Children and youth' }).click();
  const tiles = page.locator('#gallery').getByRole('button');
  await expect(tiles).toHaveText([/Four.*January 1, 2027/, /Two/, /One/]);

  await tiles.nth(1).press('Enter');
  for (const [key, caption] of [
    ['ArrowRight', 'One'],
    ['ArrowRight', 'Four'],
    ['ArrowLeft', 'One'],
    ['Home', 'Four'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole('dialog').getByRole('img', { name: caption })).toBeVisible();
  }
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(tiles.nth(1)).toBeFocused();
});

test('the header leads to lazily loaded pages, with their breadcrumbs and titles', async () => {
  const page = await openPage();
  await visit(page, '/');
  await expect(trail(page)).toHaveCount(0);
  const header = page.getByRole('navigation', { name: 'Main' });
  await header.getByRole('button', { name: 'Resources' }).click();
  await expect(header.getByRole('link')).toHaveText([
    'Home',
    'Watch Live',
    'Bible Tools',
    'Events',
    'Community',
    'Give',
    'Sermons',
    'Prayer',
    'Store',
    'Kingdom Builders Class',
    'Plan a Visit',
    'About',
  ]);

  await page.route('**/AboutPage-*.js', async (route) => {
    await expect(page.getByText('Loading page...')).toBeVisible();
    await route.continue();
  });
  await header.getByRole('link', { name: 'About' }).click();
  await expect(page).toHaveTitle('About First Faith');
  await expect(page.locator('main')).toBeFocused();
  await expect(trail(page).getByRole('listitem')).toHaveText(['Home', 'About']);
  await expect(trail(page).getByRole('link')).toHaveText(['Home']);
  await visit(page, '/prayer');
  await expect(trail(page).getByRole('listitem')).toHaveText(['Home', 'Resources', 'Prayer']);
});

test('each page has its trail, and an unknown one is logged and leads home', async () => {
  const page = await openPage({ allow: /status of 404/ });
  for (const [path, ...crumbs] of [
    ['/study', 'Bible Tools & Study'],
    ['/events', 'Events'],
    ['/sermons', 'Resources', 'Sermons'],
    ['/store', 'Resources', 'Store'],
    ['/community', 'Community'],
    ['/give', 'Give'],
    ['/plan-visit', 'Plan Your Visit'],
    ['/watch', 'Watch Live'],
  ]) {
    await page.goto(path);
    await expect(trail(page).getByRole('listitem')).toHaveText(['Home', ...crumbs]);
  }
  const logged = page.waitForEvent('console', (message) => message.text() === '404: no page at /nowhere');
  await visit(page, '/nowhere');
  await logged;
  await expect(page.getByRole('main')).toContainText('404Oops! Page not found');
  await expect(trail(page)).toHaveCount(0);
  await page.getByRole('link', { name: 'Return to Home' }).click();
  await expect(page).toHaveURL('/');
});

test('the map loads on a tap', async () => {
  const page = await openPage();
  await page.route(/google\.com/, (route) => route.fulfill({ contentType: 'text/html', body: 'A map' }));
  await visit(page, '/');
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.getByRole('button', { name: 'Show the map' }).click();
  await expect(page.locator('iframe')).toHaveAttribute('src', /output=embed&q=123%20Church%20Street/);
});

test('a phone shows the times and the way to the church without scrolling', async () => {
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/');
  const directions = page.getByRole('main').locator('a[href*=destination]').first();
  await expect(directions).toBeInViewport();
  await expect(page.getByText('11:00 AM').first()).toBeInViewport();
});

test('a toast leaves when the reader opens a dialog that it would cover', async () => {
  const page = await openPage({ viewport: PHONE });
  await stopClock(page);
  await visit(page, '/auth');
  await page.getByRole('tab', { name: 'Guest' }).click();
  await page.getByRole('button', { name: 'Continue as Guest' }).click();
  await page.getByText('Continuing as Guest').waitFor();
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('dialog').waitFor();
  await expect(page.getByText('Continuing as Guest')).toBeHidden();
});

test('the phone menu offers sign-in to guests and the portal to staff', async () => {
  const links = async (as?) => {
    const page = await openPage({ viewport: PHONE, as });
    await visit(page, '/');
    await page.getByRole('button', { name: 'Menu' }).click();
    await expect(page.getByRole('dialog')).toContainText(as ? as.account.email : 'Member Login');
    await expectAccessible(page);
    return (await page.getByRole('dialog').getByRole('link').allInnerTexts()).map((text) => text.trim());
  };
  expect(await links()).toEqual(expect.arrayContaining(['Gallery', 'Plan a Visit', 'Member Login', 'Admin Login']));
  expect(await links(editor)).toContain('Admin Portal');
  expect(await links(await site.as('member'))).not.toContain('Admin Portal');
});

test('a chosen language outlasts a reload and a link, and beats the browser', async () => {
  const page = await openPage();
  await visit(page, '/about?lng=es');
  expect(await (await visit(page, '/')).text()).toContain('<html lang="es">');
  await visit(page, '/about?lng=es');
  await page.getByRole('banner').getByRole('button', { name: 'English' }).click();
  await expect(page.getByText('Our story')).toBeVisible();
  await page.reload();
  await expect(page.getByText('One congregation, two languages')).toBeVisible();

  const saved = await openPage({ storage: { 'ff.language': 'es' } });
  await visit(saved, '/about');
  await expect(saved.getByText('Una congregación, dos idiomas')).toBeVisible();
  const injected = await openPage({ locale: 'es-MX', storage: { 'ff.language': '<script>alert(1)</script>' } });
  await visit(injected, '/about');
  await expect.poll(() => injected.evaluate(() => localStorage.getItem('ff.language'))).toBe('es');
});

test('on a slow line, the scripts wait for what the first paint needs', async () => {
  const page = await openPage();
  const { promise: stylesAreSent, resolve: sendStyles } = Promise.withResolvers();
  await page.route('**/assets/*.css', (route) => stylesAreSent.then(() => route.continue()));
  const scripts = [];
  page.on('request', (request) => scripts.push(...(/\/assets\/(\w+).*\.js$/.exec(request.url())?.slice(1) ?? [])));
  await page.goto('/about', { waitUntil: 'commit' });
  await page.locator('#page-scripts').waitFor({ state: 'attached' });
  expect(scripts).toContain('index');
  expect(scripts).not.toContain('shell');
  sendStyles();
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  expect(scripts).toEqual(expect.arrayContaining(['shell', 'AboutPage']));
});

test('nothing fades from its unstyled colours when the styles arrive late', async () => {
  const page = await openPage({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => {
    window.faded = [];
    addEventListener('transitionrun', ({ target }) => window.faded.push(target.className));
  });
  const { promise: stylesAreSent, resolve: sendStyles } = Promise.withResolvers();
  await page.route('**/assets/*.css', (route) => stylesAreSent.then(() => route.continue()));
  await page.goto('/about', { waitUntil: 'commit' });
  await page.locator('#page-scripts').waitFor({ state: 'attached' });
  await page.evaluate(() => document.body.offsetHeight);
  sendStyles();
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  expect(await page.evaluate(() => window.faded)).toEqual([]);
});

test('the sandbox runs an example with no other host', async () => {
  const page = await openPage();
  await page.goto('/graphql');
  await expect(page.getByText('serviceTimes').first()).toBeVisible();
  await page
    .getByRole('button', { name: /^(Run|Execute)/ })
    .first()
    .click();
  await expect(page.getByText('Sunday Worship')).toBeVisible();
});
