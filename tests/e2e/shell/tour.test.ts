import { test } from 'vitest';
import { expect, expectAccessible, PHONE, startBrowser, visit } from '../../support/browser.ts';
import { mutation } from '../../support/caller.ts';
import { pass, stopClock, whenCodeArrives } from '../../support/page-clock.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite({ runsJobs: true });
const openPage = await startBrowser(site.url);
const button = (within, name) => within.getByRole('button', { name, exact: true });

const popoverOf = (page) => page.locator('.driver-popover');

async function completionOf({ account }) {
  return (await site.sql('SELECT tour_completion_date AS date FROM account WHERE id = $1', [account.id]))[0].date;
}

async function arrive({ path = '/', ...options } = {}) {
  const member = await site.as('member', { tourCompletionDate: null });
  const page = await openPage({ as: member, ...options });
  await stopClock(page);
  await whenCodeArrives(page, 'running-tour', () => visit(page, path));
  return { member, page, popover: popoverOf(page) };
}

async function skipToStart(page) {
  await pass(page, 1500);
  await pass(page, 500);
  await page.clock.resume();
}

/** Each step as its title and the name of what it points at. */
async function walk(page, steps) {
  const popover = popoverOf(page);
  for (const [index, [title, target]] of steps.entries()) {
    await expect(popover.locator('.driver-popover-title')).toHaveText(title);
    await expect(popover).toContainText(`${index + 1} of ${steps.length}`);
    await expect(popover).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.driver-active-element')).toHaveAccessibleName(target);
    await expect(page.locator('.driver-active-element')).toBeInViewport();
    await button(popover, index + 1 < steps.length ? 'Next' : 'Finish Tour').click();
  }
  await expect(popover).toBeHidden();
}

const WIDE = [
  ['Welcome to First Faith!', 'Main'],
  ['Prayer Wall', 'Prayer'],
  ['Events & Classes', 'Events'],
  ['Study Hub', 'Bible Tools'],
  ['Sermons', 'Sermons'],
  ['Give', 'Give'],
  ['Watch Live', 'Watch Live'],
  ['Your Profile', 'Account'],
];

test("a new member's tour starts after 1.5 s and 500 ms, shows eight steps and is saved on the profile", async () => {
  const { member, page, popover } = await arrive();
  await pass(page, 1499);
  await pass(page, 1);
  await pass(page, 499);
  await expect(popover).toBeHidden();
  await pass(page, 1);
  await expect(popover).toBeVisible();
  await page.clock.resume();
  await expect(page.locator('.driver-overlay')).toHaveCSS('z-index', '1000');
  await expect(page.locator('.driver-overlay path')).toHaveCSS('opacity', '0.5');
  await expect(popover).toHaveCSS('position', 'fixed');
  await button(popover, 'Next').click();
  await button(popover, 'Back').click();
  expect(await completionOf(member)).toBeNull();
  await walk(page, WIDE);
  await expect.poll(() => completionOf(member)).not.toBeNull();
  expect(await member.query('{ viewer { hasCompletedTour } }')).toEqual({ hasCompletedTour: true });
  await page.clock.runFor(5000);
  await expect(popover).toBeHidden();
});

test('a phone gets three steps, and opens its menu to show Watch Live', async () => {
  const { page } = await arrive({ viewport: PHONE });
  await skipToStart(page);
  await walk(page, [['Welcome to First Faith!', 'Menu'], ...WIDE.slice(-2)]);
  await expect(page.getByRole('dialog')).toBeHidden();
  await button(page, 'Menu').click();
  await button(page, 'Restart Tour').click();
  await expect(popoverOf(page)).toContainText('1 of 3');
  await expectAccessible(page);
});

test.each([
  [767, WIDE.slice(-2)],
  [768, WIDE.slice(1)],
])('the width decides the steps, also behind the menu button: %i px', async (width, steps) => {
  const { page } = await arrive({ viewport: { width, height: 1024 } });
  await skipToStart(page);
  await walk(page, [['Welcome to First Faith!', 'Menu'], ...steps]);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('a finished tour returns only from the menu, 500 ms later, at the top and without missing targets', async () => {
  const page = await openPage({ as: await site.as('member') });
  await stopClock(page);
  await visit(page, '/about');
  await button(page, 'Account').click();
  await pass(page, 1500);
  await pass(page, 5000);
  await page.locator('header a[href="/give"]').evaluate((link) => (link.style.display = 'none'));
  await page.evaluate(() => scrollTo(0, 400));
  await whenCodeArrives(page, 'running-tour', () => button(page, 'Restart Tour').click());
  await pass(page, 499);
  await expect(popoverOf(page)).toBeHidden();
  await pass(page, 1);
  await expect(popoverOf(page)).toBeVisible();
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.clock.resume();
  await walk(
    page,
    WIDE.filter(([title]) => title !== 'Give'),
  );
});

test.each([
  ['Skip Tour', (page) => button(page, 'Skip Tour').click()],
  ['Close', (page) => button(popoverOf(page), 'Close').click()],
  ['Escape', (page) => page.keyboard.press('Escape')],
])('%s ends it for good, and closes the menu that it opened', async (_, leave) => {
  const { member, page, popover } = await arrive({ viewport: PHONE });
  await skipToStart(page);
  await expect(button(popover, 'Next')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(popover).toContainText('2 of 3');
  await leave(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => completionOf(member)).not.toBeNull();
});

test("the church's name stays text, and a failed save is only logged", async () => {
  const admin = await site.as('admin');
  await admin.mutate(mutation('churchUpdate', { input: 'ChurchInput!' }), { input: { name: 'Fe & <i>Luz</i>' } });
  const { member, page, popover } = await arrive({ locale: 'es-MX', allow: /ERR_FAILED/ });
  await skipToStart(page);
  await expect(popover).toContainText('¡Le damos la bienvenida a Fe & <i>Luz</i>!');
  await page.route(/graphql/, (route) =>
    route.request().postData().includes('TourComplete') ? route.abort() : route.continue(),
  );
  const logged = page.waitForEvent('console', (message) => message.text().startsWith('Failed to save that the tour'));
  await button(popover, 'Omitir el recorrido').click();
  await logged;
  await pass(page, 1500);
  await pass(page, 500);
  await expect(page.locator('.driver-popover, [data-tone]')).toHaveCount(0);
  expect(await completionOf(member)).toBeNull();
});
