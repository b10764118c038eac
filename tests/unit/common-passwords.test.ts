import { createHash } from 'node:crypto';
import { dictionary } from '@zxcvbn-ts/language-common';
import { expect, test } from 'vitest';
import { isCommonPassword } from '#server/modules/identity/common-passwords.ts';

const isCommon = (password) => isCommonPassword(password, ['First Faith', 'Ana Soto', 'ana.soto@example.org']);

test.each([
  'password1234',
  'Password123!',
  'P@ssw0rd2027!',
  'passwordpassword',
  '123456789012',
  '098765432109',
  'qwertyuiop12',
  '1qaz2wsx3edc',
  'abcdefghijkl',
  'contraseña123',
  'CONTRASEÑA2026',
  'aaaaaaaaaaaa',
  'xk7xk7xk7xk7',
  'z'.repeat(256),
  ' '.repeat(12),
  'iloveyou1234',
  'Jesus loves me',
  'DiosEsAmor123',
  'administrator',
  'welcome12345',
  'changeme1234',
  'letmein123456',
  'Summer2026!!',
  'first faith church',
  'ana.soto@example.org',
  'AnaSoto1985!',
])('"%s" is common', async (password) => {
  expect(await isCommon(password)).toBe(true);
});

test.each([
  'correct horse battery',
  'plum orchard ladder',
  'mi abuela vende tamales',
  'a long enough password',
  'another-long-password',
  'Tr0ub4dor&3xQ',
  'kq8Vn2xLp0Zr',
  '教会の新しい合言葉はこれです',
])('"%s" is not', async (password) => {
  expect(await isCommon(password)).toBe(false);
});

test('every leaked password that is long enough for staff is common', async () => {
  const long = dictionary['passwords-common'].filter((word) => word.length >= 12);
  expect(long.length).toBeGreaterThan(100);
  for (const word of long) expect(await isCommon(word), word).toBe(true);
});

test('twelve random characters are not', async () => {
  for (let seed = 0; seed < 200; seed += 1) {
    const password = createHash('sha256').update(String(seed)).digest('base64url').slice(0, 12);
    expect(await isCommon(password), password).toBe(false);
  }
});
