// What the guest cache answers, against node:http sending the same headers and body.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request as send } from 'node:http';
import { join } from 'node:path';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { headersFor, SCREEN } from './support/api.ts';
import { openChurch } from './support/church.ts';
import { compareRates } from './support/load.ts';
import { isChosen, runPart } from './support/part.ts';
import { startServer, startSite } from './support/programs.ts';

const BROWSER = { 'accept-encoding': 'gzip, deflate, br', 'accept-language': 'en-US,en;q=0.9,es;q=0.8' };
const REQUESTS = {
  'Guest home page': { path: '/', headers: { ...BROWSER, accept: 'text/html' } },
  'Guest gallery query': {
    method: 'POST',
    path: '/graphql',
    headers: { ...BROWSER, ...headersFor() },
    body: JSON.stringify({ query: SCREEN.RecentMoments, variables: { limit: 8 } }),
  },
};

async function rawAnswer({ url }, { path, body, ...options }) {
  const [response] = await once(send(url + path, options).end(body), 'response');
  const { date, connection, 'keep-alive': keepAlive, ...headers } = response.headers;
  return { headers, body: Buffer.concat(await response.toArray()) };
}

await runPart(async (teardown) => {
  const site = await startSite(teardown, (await openChurch(teardown, 1)).settings);
  for (const [name, request] of Object.entries(REQUESTS).filter(([name]) => isChosen(name))) {
    await rawAnswer(site, request);
    const { headers, body } = await rawAnswer(site, request);
    const settings = { HEADERS: JSON.stringify(headers), BODY_FILE: join(scratchFolder(teardown), 'body') };
    writeFileSync(settings.BODY_FILE, body);
    const bare = await startServer(teardown, ['tests/bench/support/bare-bytes.mjs'], settings);
    await compareRates(name, { site, bare, request, bodyLength: body.length, atLeast: 0.5 });
  }
});
