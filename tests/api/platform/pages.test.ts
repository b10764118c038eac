import { expect, test } from 'vitest';
import { EXAMPLES } from '#client/sandbox/examples.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const { DATA_DIR, DATABASE_URL } = site.environment;
const replica = await startSite({ teardown, settings: { DATA_DIR, DATABASE_URL } });
const html = async (path, headers = {}, from = site) => (await fetch(from.url + path, { headers })).text();

test('the home page arrives whole, with no script run', async () => {
  const page = await html('/');
  const sections = [
    'Hear. Understand. Live.',
    'New Here',
    'Live Streaming Coming Soon',
    'Your Spiritual Home',
    'Welcome Home',
    'Vision',
    'Mission',
    'Values',
    'Founder and Bishop',
    'Ministry Pastor',
    'Recent Moments',
    'Why Choose',
    'Get Directions',
    '9:30 AM',
    '11:00 AM',
    '7:00 PM',
  ];
  for (const text of sections)
    expect(page.slice(page.indexOf('id="root"'), page.indexOf('id="page-state"'))).toContain(text);
  expect(page).toMatch(/<link rel="modulepreload" crossorigin href="\/assets\/HomePage-/);
  expect(page).not.toContain('/assets/AboutPage-');
});

test.each([
  ['', {}, 'en'],
  ['', { 'accept-language': 'fr, es-MX;q=0.9, en;q=0.5' }, 'es'],
  ['', { 'accept-language': 'es', cookie: 'ff_language=en' }, 'en'],
  ['?lng=es', { cookie: 'ff_language=en' }, 'es'],
  ['?lng=%22%3E%3Cscript%3E', { cookie: 'ff_language=es"><script>' }, 'en'],
])('/about%s with %o is in %s', async (query, headers, language) => {
  const page = await html(`/about${query}`, headers);
  expect(page).toContain(`<html lang="${language}">`);
  expect(page).toContain(language === 'es' ? '<title>Acerca de First Faith' : '<title>About First Faith');
  expect(page).toContain(`rel="canonical" href="${site.url}/about${language === 'es' ? '?lng=es' : ''}"`);
});

test('an unknown path is a 404, and /gallery leads to /community', async () => {
  for (const path of ['/nowhere', '/about/more', '//example.org']) {
    const response = await fetch(site.url + path);
    expect(response.status).toBe(404);
    expect(await response.text()).toContain('Oops! Page not found');
  }
  const moved = await fetch(`${site.url}/gallery?lng=es`, { redirect: 'manual' });
  expect([moved.status, moved.headers.get('location')]).toEqual([301, '/community?lng=es']);
});

test("guests are answered from a cache that an admin's change empties in every process", async () => {
  const city = async (from) => (await from.guest().query('{ church { city } }')).city;
  await Promise.all([city(site), city(replica), html('/about', {}, replica)]);
  await site.sql(`UPDATE church SET city = 'Unannounced'`);
  expect(await city(site)).toBe('Your City');
  expect((await (await site.as('member')).query('{ church { city } }')).city).toBe('Unannounced');
  travel({ seconds: 16 });
  expect([await city(site), await city(replica)]).toEqual(['Unannounced', 'Unannounced']);

  await (
    await site.as('admin')
  ).mutate(mutation('churchUpdate', { input: 'ChurchInput!' }), { input: { city: 'Madera' } });
  expect(await city(site)).toBe('Madera');
  await expect.poll(() => html('/about', {}, replica), { timeout: 10_000 }).toContain('Madera');
});

test('nothing signed-in enters the cache', async () => {
  const query = '{ viewer { email } }';
  await (await site.as('member')).query(query);
  expect(await site.guest().refusal(query)).toBe('UNAUTHENTICATED');
});

test('an unexpected error is masked, carries a request id, and fails its page', async () => {
  await site.sql('ALTER TABLE service_time RENAME TO hidden');
  site.services.log.level = 'silent';
  const { errors } = await site.guest().with({ language: 'es' }).request('{ church { serviceTimes { id } } }');
  const page = await fetch(`${site.url}/about?uncached`);
  await site.sql('ALTER TABLE hidden RENAME TO service_time');
  expect(page.status).toBe(500);
  expect(errors).toEqual([
    {
      message: 'Algo salió mal. Vuelva a intentarlo.',
      path: ['church', 'serviceTimes'],
      extensions: { code: 'INTERNAL_SERVER_ERROR', requestId: expect.any(String) },
    },
  ]);
});

test('broken and oversized requests are refused', async () => {
  const post = async (body) =>
    (await fetch(`${site.url}/graphql`, { method: 'POST', headers: { 'content-type': 'application/json' }, body }))
      .status;
  const aliases = Array.from({ length: 16 }, (_, index) => `a${index}: church { name }`).join(' ');
  expect(await post('{ not json')).toBe(400);
  expect(await post(JSON.stringify({ query: `{ ${aliases} }` }))).toBe(400);
  expect(await post(JSON.stringify({ query: ' '.repeat(1_100_000) }))).toBe(413);
});

test.each(EXAMPLES)('sandbox example %# runs', async (example) => {
  expect(await (await site.as('admin')).query(example)).toBeTruthy();
});
