// Signed-in queries, which no cache answers, against node:http with pg. Both must give the very same JSON.
import assert from 'node:assert/strict';
import { headersFor, SCREEN } from './support/api.ts';
import { openChurch } from './support/church.ts';
import { compareRates } from './support/load.ts';
import { isChosen, runPart } from './support/part.ts';
import { startServer, startSite } from './support/programs.ts';

const QUERIES = [
  ['Signed-in gallery query', 'gallery', { query: SCREEN.RecentMoments, variables: { limit: 8 } }],
  ['Signed-in event list', 'eventList', { query: SCREEN.EventList }],
];

await runPart(async (teardown) => {
  const { settings, members } = await openChurch(teardown, 1);
  const site = await startSite(teardown, settings);
  for (const [name, ANSWER, operation] of QUERIES.filter(([name]) => isChosen(name))) {
    const bare = await startServer(teardown, ['tests/bench/support/bare-sql.mjs'], { ...settings, ANSWER });
    const request = {
      method: 'POST',
      path: '/graphql',
      headers: headersFor(members[0]),
      body: JSON.stringify(operation),
    };
    const textFrom = async ({ url }) => (await fetch(url + request.path, request)).text();
    const text = await textFrom(site);
    assert.deepEqual(JSON.parse(await textFrom(bare)), JSON.parse(text));
    await compareRates(name, { site, bare, request, bodyLength: Buffer.byteLength(text), atLeast: 0.25 });
    await bare.stop();
  }
});
