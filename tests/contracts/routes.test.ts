import { test } from 'vitest';
import { brokenWords } from '../support/broken-words.ts';
import { expect, expectAccessible, startBrowser } from '../support/browser.ts';
import { addressFor, PATTERNS, readerOf, settle, startDemoSite } from '../support/screens.ts';

const site = await startDemoSite();
const openPage = await startBrowser(site.url);

/** Whatever reaches past the edge, even where a parent hides it, unless it is in a box meant to scroll. */
function overflowing() {
  const scrolls = (element) =>
    element && (getComputedStyle(element).overflowX === 'auto' || scrolls(element.parentElement));
  return [...document.querySelectorAll('#root *')]
    .filter(
      (element) =>
        element.getBoundingClientRect().right > innerWidth + 1 && element.checkVisibility({ opacityProperty: true }),
    )
    .filter((element) => !element.closest('.sr-only') && !scrolls(element.parentElement))
    .slice(0, 3)
    .map(({ outerHTML }) => outerHTML.slice(0, 200));
}

test.each(PATTERNS)('%s is titled, accessible, and fits a small phone in large Spanish text', async (pattern) => {
  const as = await readerOf(site, pattern);
  const page = await openPage({ as, allow: pattern === '/no-such-page' ? /status of 404/ : undefined });
  const address = await addressFor(page, pattern);
  await settle(page, address);
  await expect(page).toHaveTitle(/\S First Faith$|^First Faith · \S/);
  await expect(page.locator('meta[name=description]')).toHaveAttribute('content', /\S/);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', site.url + address.replace(/(.)\/$/, '$1'));
  await expectAccessible(page);
  const english = await page.locator('main').innerText();

  await page.setViewportSize({ width: 320, height: 640 });
  await settle(page, `${address}?lng=es`);
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  expect(await page.locator('main').innerText()).not.toBe(english);
  expect(await page.evaluate(brokenWords)).toEqual([]);
  await expectAccessible(page);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  expect(await page.evaluate(overflowing)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
