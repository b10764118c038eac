import { readFileSync } from 'node:fs';
import { chromium, expect as browserExpect } from '@playwright/test';
import { afterAll, afterEach, expect as plainExpect } from 'vitest';
import { findBrowser } from '#scripts/browser.ts';

/** With a long timeout, because CI machines are slow. */
export const expect = browserExpect.configure({ timeout: 30_000 });

export const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };

/** Chromium's flags for a browser that can reach nothing but the loopback address. */
const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
];

/** A test's page lives for seconds, too briefly for V8's optimising compilers to repay their work. */
const NO_OPTIMISING = '--js-flags=--no-turbofan --no-maglev';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

const isUnreachable = (request) => request.failure().errorText === 'net::ERR_NAME_NOT_RESOLVED';

/** Takes the last match, which is the one in a form or dialog when the header has one of the same name. */
export const button = (within, name) => within.getByRole('button', { name, exact: true }).last();

export const field = (within, label) =>
  within.getByLabel(label, { exact: true }).and(within.locator('input, select, textarea'));

/** Opens a page and waits until React has hydrated it. */
export async function visit(page, path) {
  const response = await page.goto(path);
  await page.locator('html[data-hydrated]').waitFor({ state: 'attached' });
  return response;
}

/** For a test that waits for an idle network, which an open stream of subscriptions would never allow. */
export function withoutLiveStream(page) {
  const ended = { contentType: 'text/event-stream', body: 'event: complete\ndata:\n\n' };
  return page.route('**/graphql/stream*', (route) => route.fulfill(ended));
}

/** Fills local storage as the first page opens. Playwright's `storageState` would start a second page to do it. */
async function seedStorage(context, url, stored) {
  await context.addCookies([{ name: 'test_seed', value: 'due', url }]);
  await context.addInitScript(
    ([origin, entries]) => {
      if (location.origin !== origin || !document.cookie.includes('test_seed=')) return;
      document.cookie = 'test_seed=; path=/; max-age=0';
      for (const [name, value] of entries) localStorage.setItem(name, value);
    },
    [url, Object.entries(stored)],
  );
}

/**
 * Chromium reports that it intercepts before an open page has been told, so the page's next request could slip past.
 * This makes `page.route` wait until a request of its own has been caught.
 */
function confirmRoutes(page) {
  const route = page.route.bind(page);
  const probe = '/favicon.ico?route-probe';
  const isProbe = (url) => url.href.endsWith(probe);
  const status = () => page.evaluate(async (url) => (await fetch(url)).status, probe).catch(() => 'navigating');
  page.route = async (...args) => {
    await route(...args);
    if (page.url() === 'about:blank') return;
    await route(isProbe, (caught) => caught.fulfill({ status: 202, body: '' }));
    await expect.poll(status, { intervals: [10] }).toBe(202);
    await page.unroute(isProbe);
  };
}

/**
 * Returns `openPage`, which makes a new visitor. Pages close after each test, and the test fails if one of them
 * threw, logged an error or contacted another host, unless `allow` matches the complaint.
 */
export async function startBrowser(baseURL?) {
  let browser = undefined;
  const contexts = [];
  const complaints = [];
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    plainExpect(complaints.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());
  browser = await chromium.launch({ executablePath: findBrowser(), args: [...OFFLINE, NO_OPTIMISING] });

  return async function openPage({ as: caller, allow, storage = {}, isFirstVisit = false, ...options } = {}) {
    const stored = {
      ...(!isFirstVisit && { 'ff.visited': 'true' }),
      ...(caller && { 'ff.accessToken': caller.memberToken }),
      ...(caller && caller.token !== caller.memberToken && { 'ff.adminToken': caller.token }),
      ...storage,
    };
    const origin = options.baseURL ?? baseURL;
    const context = await browser.newContext({
      baseURL,
      viewport: DESKTOP,
      locale: 'en-US',
      timezoneId: 'Europe/Madrid',
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    contexts.push(context);
    context.setDefaultTimeout(30_000);
    await context.addCookies(
      [...(caller?.cookies ?? [])].map(([name, value]) => ({
        name,
        value,
        domain: new URL(origin).hostname,
        path: name === 'ff_refresh' ? '/graphql' : '/',
      })),
    );
    if (Object.keys(stored).length > 0) await seedStorage(context, new URL(origin).origin, stored);
    context.on('page', confirmRoutes);
    const complain = (text) => void (allow?.test(text) || complaints.push(text));
    context.on('weberror', (event) => complain(String(event.error())));
    context.on('console', (message) => message.type() === 'error' && complain(message.text()));
    // One that a test answers itself, with `page.route`, does not fail.
    context.on('requestfailed', (request) => isUnreachable(request) && complain(`Contacted ${request.url()}`));
    return context.newPage();
  };
}

export async function violationsOn(page, exceptRules = []) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async () => {
    // Halfway through a fade, a button has neither of its real colours.
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    return (await window.axe.run({ resultTypes: ['violations'], iframes: false })).violations;
  });
  return violations
    .filter(({ id }) => !exceptRules.includes(id))
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 160)).join(' | ')}`);
}

/** Looks again, because a part that is being refreshed is dimmed meanwhile. */
export async function expectAccessible(page) {
  await plainExpect.poll(() => violationsOn(page), { timeout: 30_000, message: page.url() }).toEqual([]);
}
