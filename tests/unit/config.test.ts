import { expect, test } from 'vitest';
import { readConfig } from '#platform/config.ts';

test('no setting is required, and a blank one counts as unset', () => {
  expect(readConfig({ PORT: ' ', SMTP_URL: '' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    publicUrl: 'http://127.0.0.1:3000',
    smtpUrl: undefined,
  });
  expect(readConfig({ PUBLIC_URL: 'https://Church.example.org/', TRUST_PROXY: 'true' })).toMatchObject({
    publicUrl: 'https://church.example.org',
    trustProxy: 1,
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['HOST', 'http://localhost'],
  ['PUBLIC_URL', 'church.example.org'],
  ['PUBLIC_URL', 'https://example.org/church'],
  ['DATABASE_URL', 'mysql://secret@127.0.0.1/church'],
  ['SMTP_URL', 'secret@mail.example.org'],
  ['TWILIO_FROM', '559-555-0100x'],
  ['STRIPE_SECRET_KEY', 'pk_live_abc'],
  ['TRUST_PROXY', 'maybe'],
])('%s=%s gets one sentence with the remedy, which does not repeat the value', (name, value) => {
  const reading = () => readConfig({ [name]: value });
  expect(reading).toThrow(new RegExp(`^${name} must be [^\\n]+; correct it in the environment or in \\.env\\.$`));
  expect(reading).not.toThrow(/secret/);
});

test('a user or password may hold a backslash', () => {
  const [SMTP_URL, DATABASE_URL] = [
    'smtp://CHURCH\\office:pw@127.0.0.1:587',
    'postgres://church:p\\w@127.0.0.1/church',
  ];
  expect(readConfig({ SMTP_URL, DATABASE_URL })).toMatchObject({ smtpUrl: SMTP_URL, databaseUrl: DATABASE_URL });
});

test('half of a vendor’s settings is refused', () => {
  expect(() => readConfig({ STRIPE_SECRET_KEY: 'sk_test_abc' })).toThrow('set them together');
  expect(() => readConfig({ TWILIO_AUTH_TOKEN: 'x' })).toThrow('set them together');
});

test.each([
  [{}, false],
  [{ HOST: 'localhost' }, false],
  [{ HOST: '::1' }, false],
  [{ PUBLIC_URL: 'http://[::1]:3000' }, false],
  [{ PUBLIC_URL: 'http://church.localhost:3000' }, false],
  [{ HOST: '0.0.0.0', PUBLIC_URL: 'https://localhost' }, false],
  [{ HOST: '0.0.0.0' }, true],
  [{ HOST: '::' }, true],
  [{ HOST: '192.168.1.20' }, true],
  [{ PUBLIC_URL: 'https://church.example.org' }, true],
  [{ PUBLIC_URL: 'https://localhost.example.org' }, true],
  [{ PUBLIC_URL: 'https://127.example.org' }, true],
])('with %o, having a public address is %s', (settings, expected) => {
  expect(readConfig(settings).hasPublicAddress).toBe(expected);
});
