import { matchPath } from 'react-router-dom';
import { adminRoutes } from '#client/app/admin/admin-routes.ts';
import { publicRoutes } from '#client/app/public-routes.ts';
import { addDemoSamples } from '#scripts/demo/samples.ts';
import { expect, visit } from './browser.ts';
import { PASSWORD, startSite } from './site.ts';

const ENTRANCES = ['/admin/login', '/admin/auth/callback', '/admin/setup'];

/** Every route of the site and the portal. */
export const PATTERNS = [
  ...publicRoutes.map(({ path }) => path),
  '/no-such-page',
  ...ENTRANCES,
  ...adminRoutes.map(({ path }) => `/admin/${path}`),
  '/admin/no-such-page',
];

/** A site with the demo's rows, so that every screen has something to show. */
export async function startDemoSite() {
  const site = await startSite();
  await addDemoSamples(site.ctx(), PASSWORD);
  await site.runJobs();
  await site.sql('UPDATE account SET tour_completion_date = now()');
  return site;
}

/** An admin for the portal, a member for members' pages, and otherwise nobody. */
export function readerOf(pattern) {
  if (pattern.startsWith('/admin/') && !ENTRANCES.includes(pattern)) return 'admin';
  return publicRoutes.find(({ path }) => path === pattern)?.isForMembers ? 'member' : undefined;
}

export const isQuery = (request) => new URL(request.url()).pathname === '/graphql';

/** Opens a page and waits for all that it asks the API. A member's parts come last, once the member is known. */
export async function settle(page, path) {
  const unanswered = new Set();
  let asked = 0;
  const onAsk = (request) => isQuery(request) && unanswered.add(request) && (asked += 1);
  const onAnswer = (request) => unanswered.delete(request);
  await page.goto('about:blank');
  page.on('request', onAsk).on('requestfinished', onAnswer).on('requestfailed', onAnswer);
  await visit(page, path);
  for (let before = -1; before !== asked;) {
    before = asked;
    await expect.poll(() => unanswered.size, { intervals: [20], timeout: 30_000 }).toBe(0);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCount(1);
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve, { timeout: 2000 })));
  }
  page.off('request', onAsk).off('requestfinished', onAnswer).off('requestfailed', onAnswer);
  await expect(page.getByRole('button', { name: /^(Retry|Reintentar)$/ })).toHaveCount(0);
}

/** A route with a parameter is reached as a person would reach it, by a link on the page above it. */
export async function addressFor(page, pattern) {
  if (!pattern.includes(':')) return pattern;
  const above = PATTERNS.filter((each) => !each.includes(':') && pattern.startsWith(each)).sort(
    (a, b) => b.length - a.length,
  )[0];
  async function findLink() {
    const links = await page.locator('main a').evaluateAll((anchors) => anchors.map(({ pathname }) => pathname));
    return links.find((link) => matchPath(pattern, link) && !PATTERNS.includes(link));
  }
  await settle(page, above);
  await expect.poll(findLink, { message: `a link to ${pattern} on ${above}`, timeout: 30_000 }).toBeDefined();
  return findLink();
}
