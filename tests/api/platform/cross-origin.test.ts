import { expect, test } from 'vitest';
import { readConfig } from '#platform/config.ts';
import { startSite } from '../../support/site.ts';

const [LOBBY, SCHOOL] = ['https://lobby.example.org', 'http://localhost:5173'];
const closed = await startSite();
const open = await startSite({ settings: { CORS_ORIGINS: `${LOBBY}/, ${SCHOOL}` } });

async function allowed(site, origin) {
  const headers = { origin, 'content-type': 'application/json' };
  const response = await fetch(`${site.url}/graphql`, {
    method: 'POST',
    headers,
    body: '{"query":"{ gallery { id } }"}',
  });
  expect(response.headers.get('access-control-allow-credentials')).toBeNull();
  return response.headers.get('access-control-allow-origin');
}

test('only the listed sites may read the API from a browser, whoever filled the guest cache', async () => {
  const answers = [];
  for (const origin of [LOBBY, 'https://other.example.org', SCHOOL, LOBBY]) answers.push(await allowed(open, origin));
  expect(answers).toEqual([LOBBY, null, SCHOOL, LOBBY]);
  expect(await allowed(closed, LOBBY)).toBeNull();
});

test.each(['/graphql', '/graphql/stream'])('%s answers a preflight for a token', async (path) => {
  const headers = {
    origin: LOBBY,
    'access-control-request-method': 'POST',
    'access-control-request-headers': 'authorization',
  };
  const response = await fetch(open.url + path, { method: 'OPTIONS', headers });
  expect([response.status, response.headers.get('access-control-allow-headers')]).toEqual([204, 'authorization']);
});

test.each(['lobby.example.org', 'https://example.org/page', 'https://*.example.org'])(
  '%s is refused at start',
  (CORS_ORIGINS) => {
    expect(() => readConfig({ CORS_ORIGINS })).toThrow('CORS_ORIGINS must be');
  },
);
