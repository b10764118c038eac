import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  COST_A_MINUTE,
  MOST_COST,
  MOST_WAITING,
  ORDINARY_COST,
  SLOTS,
  ReadingBudget,
} from '#platform/access/reading-budget.ts';

let budget;
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'performance'] });
  budget = new ReadingBudget();
});
afterEach(() => void vi.useRealTimers());

const [WIFI, NEIGHBOUR] = ['203.0.113.1', '203.0.113.2'].map((ip) => ({ actor: {}, requestInfo: { ip } }));

/** Asks at each price at once. `started` fills, in order, as each is let in or refused. */
function askAll(prices, caller = WIFI) {
  const started = [];
  for (const price of prices) void budget.acquire(caller, price).then((settle) => started.push({ price, settle }));
  return started;
}

async function pricesAfter(ms, started) {
  await vi.advanceTimersByTimeAsync(ms);
  return started.map(({ price }) => price);
}

/** Leaves the Wi-Fi ten seconds past its budget. */
const overspend = async () => (await budget.acquire(WIFI, 1))((COST_A_MINUTE * 7) / 6);
const neighbourReads = async () => (await budget.acquire(NEIGHBOUR, 1))(1);

/** How long it takes to ask for so many pages, one at a time. */
async function msToPage(pages, price, between = async () => undefined) {
  const began = performance.now();
  for (let page = 0; page < pages; page += 1) {
    await between();
    const started = askAll([price]);
    await vi.advanceTimersByTimeAsync(0);
    if (started.length === 0) await vi.advanceTimersToNextTimerAsync();
    started[0].settle(price);
  }
  return performance.now() - began;
}

test('the costliest requests run one at a time with a rest between, and cheaper ones go first', async () => {
  const started = askAll([MOST_COST, MOST_COST, 5000, ORDINARY_COST]);
  expect((await pricesAfter(300, started)).sort()).toEqual([ORDINARY_COST, MOST_COST]);
  started.find(({ price }) => price === MOST_COST).settle(MOST_COST);
  expect(await pricesAfter(299, started)).toHaveLength(2);
  expect((await pricesAfter(1, started)).slice(2)).toEqual([5000]);
  started[2].settle(100);
  expect((await pricesAfter(0, started)).slice(2)).toEqual([5000, MOST_COST]);
});

test('a request that never ends stops neither the line nor its caller', async () => {
  expect(await pricesAfter(2000, askAll([MOST_COST, MOST_COST]))).toHaveLength(2);
  expect(await pricesAfter(2001, askAll(Array(SLOTS + 1).fill(1)))).toHaveLength(SLOTS + 1);
});

test.each([
  ['open the longest chapter or a feed', 300, 5000],
  ['fill six connections with pages', 1800, ORDINARY_COST],
])('300 guests on one network may each %s at once', async (_, count, price) => {
  await neighbourReads();
  const started = askAll(Array(count).fill(price));
  await vi.runAllTimersAsync();
  expect(started.filter(({ settle }) => settle)).toHaveLength(count);
});

test('alone on the site, a caller past its budget is not slowed', async () => {
  expect(await msToPage(250, 18_000)).toBe(0);
  await overspend();
  expect(await pricesAfter(0, askAll(Array(SLOTS).fill(100)))).toHaveLength(SLOTS);
});

test('among others, a program that asks for large pages is slowed to its budget, and never refused', async () => {
  expect(await msToPage(250, 18_000, neighbourReads)).toBeGreaterThan(70_000);
});

test('cheap requests use up the budget too, and then have one slot while others read', async () => {
  await msToPage(COST_A_MINUTE / 500 + 1, 500);
  await neighbourReads();
  expect(await pricesAfter(0, askAll(Array(SLOTS).fill(500)))).toHaveLength(1);
  expect(await pricesAfter(0, askAll(Array(SLOTS).fill(500), NEIGHBOUR))).toHaveLength(SLOTS);
});

test('a caller has all its slots again once its budget has refilled', async () => {
  await overspend();
  await vi.advanceTimersByTimeAsync(11_000);
  await neighbourReads();
  expect(await pricesAfter(0, askAll(Array(SLOTS).fill(100)))).toHaveLength(SLOTS);
});

test('a flood of cheap requests is refused only once thousands of its own are waiting', async () => {
  await overspend();
  const started = askAll(Array(SLOTS + MOST_WAITING + 3).fill(1));
  await vi.advanceTimersByTimeAsync(0);
  expect(started.filter(({ settle }) => !settle)).toHaveLength(3);
});

test('a flood of costly requests is refused at twice the budget, and leaves its network the ordinary ones', async () => {
  const started = askAll(Array(100).fill(MOST_COST));
  await vi.advanceTimersByTimeAsync(0);
  expect(started.filter(({ settle }) => !settle)).toHaveLength(100 - (2 * COST_A_MINUTE) / MOST_COST - 1);
  expect(await budget.acquire(WIFI, ORDINARY_COST)).toBeDefined();
});
