import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  COST_A_MINUTE,
  MOST_COST,
  MOST_SPENT,
  ORDINARY_COST,
  QUERIES_AT_ONCE,
  ReadingBudget,
} from '#platform/access/reading-budget.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const WIFI = { actor: { kind: 'guest' }, requestInfo: { ip: '203.0.113.1' } };

/** Asks at each price at once. `started` fills, in order, as each is let in. */
function askAll(budget, prices) {
  const started = [];
  for (const price of prices) void budget.allow(WIFI, price).then((allowed) => started.push({ price, ...allowed }));
  return started;
}

async function pricesAfter(ms, started) {
  await vi.advanceTimersByTimeAsync(ms);
  return started.map(({ price }) => price);
}

test('the costliest requests run one at a time with a rest between, and cheaper ones go first', async () => {
  const started = askAll(new ReadingBudget(), [MOST_COST, MOST_COST, 5000, ORDINARY_COST]);
  expect((await pricesAfter(300, started)).sort()).toEqual([ORDINARY_COST, MOST_COST]);
  started.find(({ price }) => price === MOST_COST).settle(MOST_COST);
  expect(await pricesAfter(299, started)).toHaveLength(2);
  expect((await pricesAfter(1, started)).slice(2)).toEqual([5000]);
  started[2].settle(100);
  expect((await pricesAfter(0, started)).slice(2)).toEqual([5000, MOST_COST]);
});

test('a request that never ends does not stop the line', async () => {
  expect(await pricesAfter(2000, askAll(new ReadingBudget(), [MOST_COST, MOST_COST]))).toHaveLength(2);
});

test('300 guests on one network may each open the longest chapter at once', async () => {
  const started = askAll(new ReadingBudget(), Array(300).fill(5000));
  await vi.runAllTimersAsync();
  expect(started.map(({ points }) => points)).toEqual(Array(300).fill(MOST_SPENT));
});

test('a program that asks for one large page at a time is slowed to its budget, and never refused', async () => {
  const [budget, began] = [new ReadingBudget(), performance.now()];
  for (let page = 0; page < 250; page += 1) {
    const started = askAll(budget, [18_000]);
    await vi.advanceTimersByTimeAsync(0);
    if (started.length === 0) await vi.advanceTimersToNextTimerAsync();
    expect(started[0].points).toBe(MOST_SPENT);
    started[0].settle(18_000);
  }
  expect(performance.now() - began).toBeGreaterThan(55_000);
});

test('a spent budget allows only ordinary requests until it has refilled', async () => {
  const budget = new ReadingBudget();
  (await budget.allow(WIFI, 1)).settle(2 * COST_A_MINUTE);
  expect((await budget.allow(WIFI, MOST_COST)).points).toBe(ORDINARY_COST);
  await vi.advanceTimersByTimeAsync(60_000);
  expect((await budget.allow(WIFI, MOST_COST)).points).toBe(MOST_SPENT);
});

test("a flood of cheap queries waits behind its own caller's, and holds up nobody else", async () => {
  const [budget, started] = [new ReadingBudget(), []];
  for (let sent = 0; sent < 500; sent += 1) void budget.takePlace(WIFI).then((free) => started.push(free));
  await budget.takePlace({ ...WIFI, requestInfo: { ip: '203.0.113.2' } });
  await vi.advanceTimersByTimeAsync(0);
  expect(started).toHaveLength(QUERIES_AT_ONCE);
  for (const [freed, free] of started.entries()) {
    free();
    await vi.advanceTimersByTimeAsync(0);
    expect(started).toHaveLength(Math.min(500, QUERIES_AT_ONCE + freed + 1));
  }
});
