import { beforeAll, describe, expect, test } from 'vitest';
import { sampleEmail } from '#scripts/demo/accounts.ts';
import { brokenWords } from '../support/broken-words.ts';
import { startBrowser, violationsOn } from '../support/browser.ts';
import { multiplyRows } from '../support/many-rows.ts';
import { addressFor, isQuery, PATTERNS, readerOf, settle, startDemoSite } from '../support/screens.ts';
import { statementCounts } from '../support/statement-counts.ts';

const site = await startDemoSite();
const openPage = await startBrowser(site.url);

/** Every query that a signed-in reader's screens have sent, for the last test to send again. */
const recorded = new Map();

// Signing in for each screen would fill the lists of accounts and sign-ins that must start short.
const readers = new Map();
async function signedIn(role) {
  if (!(readers.get(role)?.since > Date.now() - 5 * 60_000))
    readers.set(role, { caller: await site.signIn(sampleEmail(role)), since: Date.now() });
  return readers.get(role).caller;
}

async function openAs(role, options?) {
  const page = await openPage({ as: role && (await signedIn(role)), ...options });
  page.on('request', (request) => {
    const body = role && isQuery(request) && request.postDataJSON();
    if (body?.query?.startsWith('query')) recorded.set(role + request.postData(), { ...body, role });
  });
  return page;
}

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

/** Opens a screen on a desktop in English, then on a small phone in Spanish, and returns what it showed. */
async function inspect(pattern) {
  const page = await openAs(readerOf(pattern), { allow: pattern === '/no-such-page' ? /status of 404/ : undefined });
  const address = await addressFor(page, pattern);
  const read = async () => ({
    language: await page.locator('html').getAttribute('lang'),
    text: await page.locator('main').innerText(),
    violations: await violationsOn(page),
  });
  await settle(page, address);
  const desktop = await read();
  const head = {
    title: await page.title(),
    description: await page.locator('meta[name=description]').getAttribute('content'),
    canonical: await page.locator('link[rel=canonical]').getAttribute('href'),
  };
  await page.setViewportSize({ width: 320, height: 640 });
  await settle(page, `${address}?lng=es`);
  const phone = await read();
  const broken = await page.evaluate(brokenWords);
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const tooWide = await page.evaluate(overflowing);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return { address, head, desktop, phone, fit: { broken, tooWide, width } };
}

/** Only a sign-in by a shared address stays on the page that offers a way of one's own. */
async function asSharedSignIn(work) {
  const { id, email } = (await signedIn('member')).account;
  await site.sql('INSERT INTO address_sharer (account_id, address) VALUES ($1, $2)', [id, email]);
  await site.sql('UPDATE session SET address = $2 WHERE account_id = $1', [id, email]);
  try {
    return await work();
  } finally {
    await site.sql('DELETE FROM address_sharer WHERE account_id = $1', [id]);
    await site.sql('UPDATE session SET address = NULL WHERE account_id = $1', [id]);
  }
}

describe.each(PATTERNS)('%s', (pattern) => {
  let seen;
  beforeAll(async () => {
    seen = await (pattern === '/auth/private' ? asSharedSignIn(() => inspect(pattern)) : inspect(pattern));
  });

  test('opens without an error, with a title, a description and its own address', () => {
    expect(seen.head).toEqual({
      title: expect.stringMatching(/\S First Faith$|^First Faith · \S/),
      description: expect.stringMatching(/\S/),
      canonical: site.url + seen.address.replace(/(.)\/$/, '$1'),
    });
  });

  test('is accessible', () => {
    expect({ desktop: seen.desktop.violations, phone: seen.phone.violations }).toEqual({ desktop: [], phone: [] });
  });

  test('is in Spanish when asked', () => {
    expect(seen.phone.language).toBe('es');
    expect(seen.phone.text).not.toBe(seen.desktop.text);
  });

  test('fits a small phone, in large text too', () => {
    expect(seen.fit).toEqual({ broken: [], tooWide: [], width: 320 });
  });
});

// A guest's answers come with the page or from a cache, and a member is shown more.
test('every public screen opens for a member too', { timeout: 600_000 }, async () => {
  const page = await openAs('member');
  const isPublic = (pattern) => !readerOf(pattern) && !/^\/(admin\/|no-such-page)/.test(pattern);
  for (const pattern of PATTERNS.filter(isPublic)) await settle(page, await addressFor(page, pattern));
});

test('none of those screens runs more SQL statements for fifty rows than for a few', async () => {
  const callers = { member: await signedIn('member'), admin: await signedIn('admin') };
  const queries = [...recorded.values()].map((query) => ({ ...query, caller: callers[query.role] }));
  const withFew = await statementCounts(queries);
  expect(withFew.filter(({ size }) => size > 1).length, 'queries recorded by the tests above').toBeGreaterThan(100);
  await multiplyRows(site, 50);
  const grown = [];
  for (const [index, counts] of (await statementCounts(queries)).entries()) {
    for (const [shape, count] of counts) {
      const before = withFew[index].get(shape) ?? 0;
      const statement = shape.replace(/^SELECT .*? FROM/s, '');
      // A relation that the few rows happened to lack may now be loaded, once.
      if (count > Math.max(before, 1))
        grown.push(`${queries[index].operationName}: ${before} to ${count} of ${statement}`);
    }
  }
  expect(grown).toEqual([]);
});
