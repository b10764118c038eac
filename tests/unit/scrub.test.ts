import { expect, test } from 'vitest';
import { scrub } from '#platform/logging/scrub.ts';

test.each([
  ['invalid input syntax for type uuid: "my private words"', 'invalid input syntax for type uuid: "…"'],
  ['Unexpected token \'z\', "{"a": zebra}" is not valid JSON', /^(?!.*zebra).* is not valid JSON$/],
  ['550 <rosa.m@example.org>: no such user', '550 <[email]>: no such user'],
  ['The number +15595550123 or (559) 555-0123 is not valid', 'The number [phone] or [phone] is not valid'],
  ['Invalid API Key provided: sk_test_51Hxyz', 'Invalid API Key provided: [secret]'],
  ['connect failed: postgres://church:hunter2@db:5432/site', 'connect failed: postgres://…@db:5432/site'],
  ['at https://example.org/auth/callback?lng=es#token=abc', 'at https://example.org/auth/callback'],
  [`bad token ${'aB3'.repeat(15)}`, 'bad token [secret]'],
  ['null in column "body" of relation "prayer" for "Rosa"', 'null in column `body` of relation `prayer` for "…"'],
  ["Cannot read properties of undefined (reading 'title')", 'Cannot read properties of undefined (reading `title`)'],
])('%s loses its private part', (text, expected) => {
  expect(scrub(text)).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected));
});

test.each([
  'No gift 0b9f3c1e-52aa-4a0e-9d55-1234567890ab',
  'at render (https://example.org/assets/index-Bx1.js:12:3456)',
])('%s is kept whole', (text) => {
  expect(scrub(text)).toBe(text);
});
