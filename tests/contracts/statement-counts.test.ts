import pg from 'pg';
import { afterAll, expect, test, vi } from 'vitest';
import { sampleEmail } from '#scripts/demo/accounts.ts';
import { startBrowser } from '../support/browser.ts';
import { multiplyRows } from '../support/many-rows.ts';
import { addressFor, ENTRANCES, isQuery, PATTERNS, settle, startDemoSite } from '../support/screens.ts';

const site = await startDemoSite();
const openPage = await startBrowser(site.url);
const sql = vi.spyOn(pg.Client.prototype, 'query');
afterAll(() => sql.mockRestore());

/** Every query that the screens send, with who sent it. Signed in, so that no cache answers. */
async function queriesOfEveryScreen() {
  const queries = new Map();
  const screens = PATTERNS.filter((pattern) => !ENTRANCES.includes(pattern) && !pattern.endsWith('no-such-page'));
  for (const role of ['member', 'admin']) {
    const caller = await site.signIn(sampleEmail(role));
    const page = await openPage({ as: caller });
    page.on('request', (request) => {
      const body = isQuery(request) && request.postDataJSON();
      if (body?.query?.startsWith('query')) queries.set(role + request.postData(), { ...body, caller });
    });
    for (const pattern of screens.filter((each) => each.startsWith('/admin/') === (role === 'admin')))
      await settle(page, await addressFor(page, pattern));
    await page.goto('about:blank');
  }
  return [...queries.values()];
}

/** How often each statement runs for a query. Lists of parameters count as one. */
async function statementsOf({ caller, query, variables }) {
  sql.mockClear();
  expect((await caller.request(query, variables)).errors, query).toBeUndefined();
  const counts = new Map();
  for (const [statement] of sql.mock.calls) {
    const shape = (statement.text ?? statement).replace(/\$\d+(, ?\$\d+)*/g, '?');
    counts.set(shape, (counts.get(shape) ?? 0) + 1);
  }
  return counts;
}

test('no screen runs more SQL statements for fifty rows than for a few', { timeout: 1_500_000 }, async () => {
  const queries = await queriesOfEveryScreen();
  expect(queries.length).toBeGreaterThan(100);
  const withFew = new Map();
  for (const query of queries) withFew.set(query, await statementsOf(query));
  expect([...withFew.values()].filter(({ size }) => size > 1).length).toBeGreaterThan(100);
  await multiplyRows(site, 50);
  const grown = [];
  for (const query of queries) {
    for (const [shape, count] of await statementsOf(query)) {
      const before = withFew.get(query).get(shape) ?? 0;
      // A relation that the few rows happened to lack may now be loaded, once.
      if (count > Math.max(before, 1))
        grown.push(`${query.operationName}: ${before} to ${count} of ${shape.replace(/^SELECT .*? FROM/s, '')}`);
    }
  }
  expect(grown).toEqual([]);
});
