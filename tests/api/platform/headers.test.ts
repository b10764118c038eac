import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runs, textsLike } from '../../support/fuzz.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite({ settings: { PUBLIC_URL: 'https://church.example.org' } });

/** Unlike `fetch`, it sends the path as it is written. */
const get = (path, headers = {}) =>
  new Promise((resolve, reject) => request(site.url, { path, headers }, resolve).on('error', reject).end());

const policyOf = (response) =>
  Object.fromEntries(
    response.headers
      .get('content-security-policy')
      .split(/; ?/)
      .map((directive) => directive.split(/ (.*)/, 2)),
  );

test.each(['/', '/admin', '/no-such-page', '/healthz', '/events.ics', '/graphql?query={__typename}'])(
  '%s has the strict policy and the usual headers, from the guest cache too',
  async (path) => {
    for (const response of [await fetch(site.url + path), await fetch(site.url + path)]) {
      expect(policyOf(response)).toEqual({
        'default-src': "'self'",
        'base-uri': "'none'",
        'object-src': "'none'",
        'form-action': "'self'",
        'frame-ancestors': "'none'",
        'img-src': "'self' data: blob:",
        'style-src-attr': "'unsafe-inline'",
        'frame-src': expect.stringMatching(/^(https:\/\/[a-z.-]+ ?)+$/),
      });
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'strict-transport-security': 'max-age=31536000',
        'x-content-type-options': 'nosniff',
        'referrer-policy': 'strict-origin-when-cross-origin',
        'cross-origin-opener-policy': 'same-origin',
      });
      expect(response.headers.has('x-powered-by')).toBe(false);
    }
  },
);

test("the sandbox runs only this site's scripts", async () => {
  const policy = policyOf(await fetch(`${site.url}/graphql`, { headers: { accept: 'text/html' } }));
  expect([policy['default-src'], policy['script-src']]).toEqual(["'self'", undefined]);
});

test.each([
  '//evil.test/gallery',
  '/\\evil.test/../gallery',
  '/gallery?//evil.test',
  '//evil.test/../assets',
  '//assets',
])('%s is not redirected to another site', async (path) => {
  const { location = '/' } = (await get(path, { host: 'evil.test' })).resume().headers;
  expect(new URL(location, site.url).origin).toBe(site.url);
});

const asHeader = (text) => text.replace(/[^\t -~]/g, '?');

test('any Range gives the bytes that the answer names, or is refused', async () => {
  const [{ imageUrl }] = await site.guest().query('{ gallery(limit: 1) { imageUrl } }');
  const path = new URL(imageUrl, site.url).pathname;
  const whole = await buffer(await get(path));
  const property = fc.property(textsLike(['bytes=0-99', 'bytes=-5,10-'], 2000), async (range) => {
    const response = await get(path, { range: asHeader(range) });
    const [body, { statusCode, headers }] = [await buffer(response), response];
    if (statusCode === 416) return;
    const [, start = 0, end = Infinity] = /^bytes (\d+)-(\d+)/.exec(headers['content-range']) ?? [];
    expect([200, 206]).toContain(statusCode);
    expect(body.equals(whole.subarray(Number(start), Number(end) + 1))).toBe(true);
  });
  await fc.assert(property, runs(100));
});

test('no address, cookie, token or language makes the site fail', async () => {
  const paths = textsLike(
    ['events/a?lng=es', 'media/documents/1?pass=2.a', 'events.ics?category=a', 'bible/John/3'],
    500,
  );
  const values = textsLike(['ff_language=es; ff_device=a.b', 'Bearer a.b.c', 'es-MX;q=0.5'], 500).map(asHeader);
  const property = fc.property(paths, values, async (path, value) => {
    const headers = { cookie: value, authorization: value, 'accept-language': value, 'x-forwarded-for': value };
    expect((await get(`/${asHeader(path).replace(/\s/g, '%00')}`, headers)).resume().statusCode).toBeLessThan(500);
  });
  await fc.assert(property, runs(60));
});
