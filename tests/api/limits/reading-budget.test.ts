import { expect, onTestFinished, test, vi } from 'vitest';
import { COST_A_MINUTE, ORDINARY_COST, SLOTS } from '#platform/access/reading-budget.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const budget = site.services.readingBudget;

const NOTEBOOK = '{ viewer { studyEntriesText } }';
const STREAM = '/graphql/stream?query=subscription{liveChanged{phase}}';
const READINGS = [
  ['/about?fresh', 'text/html'],
  ['/events.ics', '*/*'],
  ['/podcast.xml', '*/*'],
  ['/SITEMAP.xml/', '*/*'],
  ['/manifest.webmanifest', '*/*'],
  ['/media/documents/none', '*/*'],
  [STREAM, 'text/event-stream'],
];

function spyOnBudget() {
  const acquire = vi.spyOn(budget, 'acquire');
  onTestFinished(() => acquire.mockRestore());
  return acquire;
}

async function get(path, accept = '*/*') {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  return fetch(site.url + path, { headers: { accept, 'accept-language': 'es' }, signal: stop.signal });
}

test.each(READINGS)('%s is refused to a caller who is far past the budget', async (path, accept) => {
  spyOnBudget().mockResolvedValue(undefined);
  const response = await get(path, accept);
  expect([response.status, response.headers.get('retry-after')]).toEqual([429, '60']);
  expect(await response.text()).toContain('Se pidió demasiado');
});

test.each(READINGS)('%s is charged once, and gives its slot back', async (path, accept) => {
  const settle = vi.fn();
  const acquire = spyOnBudget().mockResolvedValueOnce(settle);
  await get(path, accept);
  await vi.waitFor(() => expect(settle.mock.calls).toEqual([[acquire.mock.calls[0][1]]]));
});

test('the health check and an answer from the cache cost nothing', async () => {
  await get('/');
  const acquire = spyOnBudget();
  expect([(await get('/')).status, (await get('/healthz')).status]).toEqual([200, 200]);
  expect(acquire).not.toHaveBeenCalled();
});

test('the home page is cheap enough never to wait in the costly queue, and takes one slot', async () => {
  const acquire = spyOnBudget();
  await get('/?fresh');
  expect(Math.max(...acquire.mock.calls.map(([, price]) => price))).toBeLessThanOrEqual(ORDINARY_COST);
  expect(acquire.mock.calls.filter(([, , how]) => how?.needsSlot !== false)).toHaveLength(1);
});

test('whoever is far past their budget still gets ordinary answers, and leaves others on their network theirs', async () => {
  const member = await site.as('member');
  const neighbour = (await site.as('member')).with({ ip: member.ip });
  (await budget.acquire({ actor: { accountId: member.account.id } }, 1))(10 * COST_A_MINUTE);
  expect(await member.refusal(NOTEBOOK)).toBe('READING_PAUSED');
  expect(await member.refusal('{ viewer { name } }')).toBeUndefined();
  expect(await neighbour.refusal(NOTEBOOK)).toBeUndefined();
});

test("a caller's queries wait for one of its slots, and each gives it back, answered or refused", async () => {
  const [member, other] = [await site.as('member'), await site.as('member')];
  const takeAll = () =>
    Array.from({ length: SLOTS }, () => budget.acquire({ actor: { accountId: member.account.id } }, 1));
  const held = await Promise.all(takeAll());
  const answered = [];
  const asked = ['{ viewer { id } }', '{ users { totalCount } }', 'query ($id: ID!) { prayer(id: $id) { id } }'].map(
    async (query) => answered.push(await member.refusal(query)),
  );
  await other.query('{ viewer { id } }');
  expect(answered).toEqual([]);
  for (const settle of held) settle(1);
  await Promise.all(asked);
  expect(answered.sort()).toEqual(['BAD_USER_INPUT', 'FORBIDDEN', undefined]);
  const again = [];
  for (const slot of takeAll()) void slot.then((settle) => again.push(settle));
  await vi.waitFor(() => expect(again).toHaveLength(SLOTS));
});
