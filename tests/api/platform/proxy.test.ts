import { expect, test } from 'vitest';
import { readConfig } from '#platform/config.ts';
import { useUp } from '../../support/allowances.ts';
import { ASK_TO_JOIN, newcomer } from '../../support/inbox.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown, settings: { TRUST_PROXY: '' } });

/** A small query skips Express, and a large one goes through it. */
const WAYS_IN = { small: ASK_TO_JOIN, large: ASK_TO_JOIN + ' '.repeat(9000) };

async function refusalFrom(on, forwardedFor, operation = ASK_TO_JOIN) {
  const { userErrors } = await on.guest().with({ ip: forwardedFor }).query(operation, { input: newcomer() });
  return userErrors[0]?.code;
}

async function exhaust(on, forwardedFor) {
  await on.sql('DELETE FROM rate_limit');
  await refusalFrom(on, forwardedFor);
  await useUp(on, { name: 'form-network', attempts: 1e6 });
}

test.each(Object.keys(WAYS_IN))('behind a proxy on loopback, a %s request has its visitor’s own limit', async (way) => {
  await exhaust(site, '203.0.113.5');
  const from = (forwardedFor) => refusalFrom(site, forwardedFor, WAYS_IN[way]);
  expect([await from('203.0.113.5'), await from('203.0.113.6')]).toEqual(['RATE_LIMITED', undefined]);
  expect(await from('198.51.100.1, 203.0.113.5')).toBe('RATE_LIMITED');
  expect(await from('203.0.113.5:50123')).toBe('RATE_LIMITED');
});

test('what a visitor on loopback writes before the proxy’s entry does not count', async () => {
  await exhaust(site, '127.0.0.2');
  expect(await refusalFrom(site, '198.51.100.1, 127.0.0.2')).toBe('RATE_LIMITED');
});

test('only a peer on loopback is believed', () => {
  const { trustProxy } = readConfig({});
  const peers = ['127.0.0.1', '::1', '::ffff:127.0.0.1', '192.168.1.9', '::ffff:203.0.113.5', '2001:db8::1', undefined];
  expect(peers.filter((peer) => trustProxy(peer, 0))).toEqual(['127.0.0.1', '::1', '::ffff:127.0.0.1']);
});

test('TRUST_PROXY=false believes no header', async () => {
  const direct = await startSite({ teardown, settings: { TRUST_PROXY: 'false' } });
  await exhaust(direct, '203.0.113.5');
  expect(await refusalFrom(direct, '203.0.113.6')).toBe('RATE_LIMITED');
});
