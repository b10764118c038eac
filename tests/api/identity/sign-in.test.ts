import { expect, test } from 'vitest';
import { travel } from '../../support/clock.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();

async function askForLink(details?) {
  const { email } = await site.addAccount('member', details);
  const device = site.guest();
  const { requestId } = await device.mutate(api.CODE_SEND, { input: { email } });
  return { device, email, requestId, ...(await site.emailTo(email)) };
}

test.each([
  [api.PASSWORD_SIGN_IN, { email: '', password: 'x' }, 'Email and password are required'],
  [api.PASSWORD_SIGN_IN, { email: 'a@example.org', password: '' }, 'Email and password are required'],
  [api.PASSWORD_SIGN_IN, { phone: ' ', password: 'x' }, 'Phone and password are required'],
  [api.PASSWORD_SIGN_IN, { email: 'a@example.org', password: 'x' }, 'Invalid email or password. Please try again.'],
  [api.CODE_SEND, { email: '' }, 'Email is required for magic link'],
])('message %#', async (operation, input, message) => {
  expect((await site.guest().problem(operation, { input })).message).toBe(message);
});

test("a link survives a mail scanner's visit, then works exactly once", async () => {
  const { link, token } = await askForLink();
  expect((await fetch(link)).status).toBe(200);
  const uses = await Promise.all([1, 2, 3, 4].map(() => site.guest().query(api.LINK_SIGN_IN, { token })));
  expect(uses.filter(({ accessToken }) => accessToken)).toHaveLength(1);
});

test("the email is in the account's language and carries a code, which ends the link too", async () => {
  const { device, requestId, code, token, link, subject, html } = await askForLink({ language: 'es' });
  expect(subject).toBe('Inicie sesión en First Faith');
  expect(link).toContain('/auth/callback?lng=es#token=');
  expect(html).toContain(code);
  await device.mutate(api.CODE_SIGN_IN, { requestId, code });
  expect((await device.problem(api.LINK_SIGN_IN, { token })).code).toBe('LINK_EXPIRED');
});

test('links and codes expire after ten minutes', async () => {
  const { device, requestId, code, token } = await askForLink();
  travel({ minutes: 10, seconds: 1 });
  expect((await device.problem(api.LINK_SIGN_IN, { token })).code).toBe('LINK_EXPIRED');
  expect((await device.problem(api.CODE_SIGN_IN, { requestId, code })).code).toBe('WRONG_CODE');
});

test.each([
  [4, 0],
  [5, 1],
])('after %i wrong guesses at once, the right code gives %i errors', async (guesses, errors) => {
  const { device, requestId, code } = await askForLink();
  const wrong = { requestId, code: code === '000000' ? '111111' : '000000' };
  await Promise.all(Array.from({ length: guesses }, () => device.problem(api.CODE_SIGN_IN, wrong)));
  expect((await device.query(api.CODE_SIGN_IN, { requestId, code })).userErrors).toHaveLength(errors);
});

test("a code is useless with another device's request", async () => {
  const { email, code } = await askForLink();
  const other = site.guest();
  const { requestId } = await other.mutate(api.CODE_SEND, { input: { email } });
  expect((await other.problem(api.CODE_SIGN_IN, { requestId, code })).code).toBe('WRONG_CODE');
});

test('no code, link or request id is stored as it was sent', async () => {
  const { requestId, token } = await askForLink();
  await site.guest().mutate(api.CODE_SEND, { input: { phone: '5595550121' } });
  const stored = JSON.stringify([await site.sql('SELECT * FROM challenge'), await site.sql('SELECT * FROM message')]);
  const { code } = await site.textTo('+15595550121');
  for (const secret of [requestId, token, `${code} is`, `"${code}"`]) expect(stored).not.toContain(secret);
});

test('ten wrong passwords stop that network for a while, but not the owner elsewhere', async () => {
  const { email } = await site.addAccount('member');
  const guesser = site.guest();
  for (let guess = 0; guess < 10; guess += 1)
    await guesser.problem(api.PASSWORD_SIGN_IN, { input: { email, password: 'no' } });
  const right = { input: { email, password: PASSWORD } };
  expect((await guesser.problem(api.PASSWORD_SIGN_IN, right)).code).toBe('PASSWORDS_PAUSED');
  await site.guest().mutate(api.PASSWORD_SIGN_IN, right);
  travel({ minutes: 16 });
  await guesser.mutate(api.PASSWORD_SIGN_IN, right);
});

test('one network gets five codes for an address in a quarter of an hour', async () => {
  const device = site.guest();
  const request = { input: { phone: '559-555-0122' } };
  for (let sent = 0; sent < 5; sent += 1) await device.mutate(api.CODE_SEND, request);
  expect((await device.problem(api.CODE_SEND, request)).code).toBe('CODES_PAUSED');
  await site.runJobs();
  expect(site.twilio.texts.filter(({ to }) => to === '+15595550122')).toHaveLength(5);
});

test('a forgotten password is replaced through a link, which signs the other devices out', async () => {
  const elsewhere = await site.as('member');
  const { email } = elsewhere.account;
  const device = site.guest();
  await device.mutate(api.RESET_SEND, { input: { email } });
  const { accessToken, needsPassword } = await device.mutate(api.LINK_SIGN_IN, {
    token: (await site.emailTo(email)).token,
  });
  expect(needsPassword).toBe(true);
  await device.with({ token: accessToken }).mutate(api.PASSWORD_CHANGE, { input: { password: 'contraseña' } });

  expect(await elsewhere.refusal(api.VIEWER)).toBe('UNAUTHENTICATED');
  await device.problem(api.PASSWORD_SIGN_IN, { input: { email, password: PASSWORD } });
  await device.mutate(api.PASSWORD_SIGN_IN, { input: { email, password: 'contraseña'.normalize('NFD') } });
});

test('a reset for an unknown address answers alike and sends nothing', async () => {
  const { requestId } = await site.guest().mutate(api.RESET_SEND, { input: { email: 'nobody@example.org' } });
  await site.runJobs();
  expect(requestId).toHaveLength(43);
  expect(site.smtp.emails.map(({ to }) => to)).not.toContain('nobody@example.org');
});

test('a disabled account gets in by neither password nor link', async () => {
  const { device, email, token } = await askForLink({ isDisabled: true });
  expect((await device.problem(api.LINK_SIGN_IN, { token })).code).toBe('ACCOUNT_DISABLED');
  expect((await device.problem(api.PASSWORD_SIGN_IN, { input: { email, password: PASSWORD } })).code).toBe(
    'ACCOUNT_DISABLED',
  );
});
