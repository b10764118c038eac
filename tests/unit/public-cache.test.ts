import { expect, test } from 'vitest';
import { PublicCache } from '#platform/http/public-cache.ts';

test('short answers are limited by their number, since each holds far more than its text', () => {
  const cache = new PublicCache();
  const short = { headers: {}, body: Buffer.from('{}') };
  const keys = Array.from({ length: 5000 }, (_, n) => `/graphql?${n}`);
  for (const key of keys) cache.reserve(key)({ plain: short, gzipped: short });
  expect(keys.filter((key) => cache.get(key))).toEqual(keys.slice(-2000));
});
