import { expect, onTestFinished, test, vi } from 'vitest';
import { COST_A_MINUTE, ORDINARY_COST, PLACES } from '#platform/access/reading-budget.ts';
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
  const admit = vi.spyOn(budget, 'admit');
  onTestFinished(() => admit.mockRestore());
  return admit;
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

test.each(READINGS)('%s is charged once, and gives its place back', async (path, accept) => {
  const settle = vi.fn();
  const admit = spyOnBudget().mockResolvedValueOnce(settle);
  await get(path, accept);
  await vi.waitFor(() => expect(settle.mock.calls).toEqual([[admit.mock.calls[0][1]]]));
});

test('the health check and an answer from the cache cost nothing', async () => {
  await get('/');
  const admit = spyOnBudget();
  expect([(await get('/')).status, (await get('/healthz')).status]).toEqual([200, 200]);
  expect(admit).not.toHaveBeenCalled();
});

test('the home page is cheap enough never to wait in the costly line, and takes one place', async () => {
  const admit = spyOnBudget();
  await get('/?fresh');
  expect(Math.max(...admit.mock.calls.map(([, price]) => price))).toBeLessThanOrEqual(ORDINARY_COST);
  expect(admit.mock.calls.filter(([, , how]) => how?.needsPlace !== false)).toHaveLength(1);
});

test('whoever is far past their budget still gets ordinary answers, and leaves others on their network theirs', async () => {
  const member = await site.as('member');
  const neighbour = (await site.as('member')).with({ ip: member.ip });
  (await budget.admit({ actor: { accountId: member.account.id } }, 1))(10 * COST_A_MINUTE);
  expect(await member.refusal(NOTEBOOK)).toBe('READING_PAUSED');
  expect(await member.refusal('{ viewer { name } }')).toBeUndefined();
  expect(await neighbour.refusal(NOTEBOOK)).toBeUndefined();
});

test("a caller's queries wait for one of its places, and each gives it back, answered or refused", async () => {
  const [member, other] = [await site.as('member'), await site.as('member')];
  const takeAll = () =>
    Array.from({ length: PLACES }, () => budget.admit({ actor: { accountId: member.account.id } }, 1));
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
  for (const place of takeAll()) void place.then((settle) => again.push(settle));
  await vi.waitFor(() => expect(again).toHaveLength(PLACES));
});
