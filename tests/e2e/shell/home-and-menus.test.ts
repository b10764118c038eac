import { test } from 'vitest';
import { button, expect, PHONE, startBrowser, visit } from '../../support/browser.ts';
import { mutation } from '../../support/caller.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const openPage = await startBrowser(site.url);

const MAIN = ['Home', 'Watch Live', 'Bible Tools', 'Events', 'Community', 'Give'];

const menuLinks = (page) => page.getByRole('navigation', { name: 'Main' }).getByRole('link');

test('the home page has its sections in order, and seven ways to explore', async () => {
  const page = await openPage();
  await visit(page, '/');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'Worship Times',
    "I'm New Here",
    'Live Streaming Coming Soon',
    'Coming up',
    'Your Spiritual Home',
    'Welcome Home',
    'About First Faith',
    'Leadership Team',
    'Recent Moments',
    'Why Choose First Faith',
    'Visit Us',
  ]);
  const explore = page.getByRole('link', { name: /^Explore/ });
  expect(await explore.evaluateAll((links) => links.map(({ pathname }) => pathname))).toEqual(
    ['watch', 'sermons', 'study', 'events', 'prayer', 'community', 'give'].map((name) => `/${name}`),
  );
  await expect(page.getByRole('contentinfo').getByRole('link', { name: /^Text HOME/ })).toHaveAttribute(
    'href',
    /^sms:\+1\d{10}\?&body=HOME$/,
  );
});

test('the wide header lists its resources', async () => {
  const page = await openPage();
  await visit(page, '/about');
  await button(page, 'Resources').click();
  const resources = ['Sermons', 'Prayer', 'Store', 'Kingdom Builders Class', 'Plan a Visit', 'About'];
  await expect(menuLinks(page)).toHaveText([...MAIN, ...resources]);
});

test('the phone menu has the gallery, which gives its place in the history to the community page', async () => {
  const page = await openPage({ viewport: PHONE });
  await visit(page, '/about');
  await button(page, 'Menu').click();
  await expect(menuLinks(page)).toHaveText([...MAIN, 'Sermons', 'Prayer', 'Gallery', 'Store', 'Plan a Visit', 'About']);
  await menuLinks(page).filter({ hasText: 'Gallery' }).click();
  await expect(page).toHaveURL(/\/community/);
  await page.goBack();
  await expect(page).toHaveURL('/about');
});

test("a long name takes two lines of a phone's header, and leaves the language its one", async () => {
  const admin = await site.as('admin');
  await admin.mutate(mutation('churchUpdate', { input: 'ChurchInput!' }), { input: { name: 'Iglesia Peña de Sión' } });
  for (const [path, as] of [['/about', admin], ['/admin/login']]) {
    const page = await openPage({ as, viewport: PHONE, locale: 'es-MX' });
    await visit(page, path);
    const header = page.getByRole('banner');
    const [name, language] = await Promise.all(
      [header.getByRole('link').first(), button(header, 'English')].map((each) => each.boundingBox()),
    );
    expect(language.x).toBeGreaterThanOrEqual(name.x + name.width);
    expect(language.height).toBe(44);
    const hidden = await header.getByText('Iglesia').evaluate((text) => text.scrollHeight - text.clientHeight);
    expect(hidden).toBeLessThan(5);
  }
});
