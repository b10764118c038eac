// npm run bench -- page-weight [ROUTE…]: the JavaScript that a guest's browser fetches for each public page.
import { chromium } from '@playwright/test';
import { findBrowser } from '#scripts/browser.ts';
import { kilobytesOf, MOST_SCRIPT_KB } from '../support/script-weight.ts';
import { report, runPart } from './support/part.ts';
import { chosenPages, publicPages, startDemo } from './support/public-pages.ts';

/** Past the welcome dialog's delay, and the pause before the page starts to follow the live stream. */
const LINGER_MS = 6000;

/** The scripts fetched until the page is whole, or on a first visit that lingers. Each holds both languages. */
async function scriptsOf(browser, address, { isLingering = false } = {}) {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  // With its timers held, a page asks only for what it needs to show itself, however slow the machine.
  if (!isLingering) await page.addInitScript(`localStorage.setItem('ff.visited', 'true'); ${HOLD_LONG_TIMERS}`);
  const fetched = new Set();
  page.on('request', (request) => request.resourceType() === 'script' && fetched.add(new URL(request.url()).pathname));
  await page.goto(address);
  await page.locator('html[data-hydrated]:not(:has([aria-busy=true]))').waitFor();
  await page.waitForTimeout(isLingering ? LINGER_MS : 400);
  await context.close();
  return [...fetched];
}

const HOLD_LONG_TIMERS = `{
  const { setTimeout: start } = window;
  window.setTimeout = (work, ms, ...values) => (ms >= 1000 ? 0 : start(work, ms, ...values));
}`;

const inWords = (scripts) => `${kilobytesOf(scripts).toFixed(1)} kB in ${scripts.length} files`;

await runPart(async (teardown) => {
  const url = await startDemo(teardown);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  teardown.add(() => browser.close());
  for (const { name, address } of chosenPages(await publicPages(url))) {
    const scripts = await scriptsOf(browser, url + address);
    report(name, inWords(scripts), `at most ${MOST_SCRIPT_KB}`, kilobytesOf(scripts) <= MOST_SCRIPT_KB);
  }
  report('/ with what follows it', inWords(await scriptsOf(browser, url, { isLingering: true })));
});
