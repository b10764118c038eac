import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();

async function enrolledAdmin(details?) {
  const admin = await site.as('admin', details);
  const { email } = admin.account;
  const pending = async () =>
    (await site.guest().mutate(api.ADMIN_LOGIN, { email, password: PASSWORD })).twoFactorToken;
  const verify = async (code) => site.guest().query(api.ADMIN_VERIFY, { twoFactorToken: await pending(), code });
  return { admin, email, pending, verify, ...(await api.enrolTwoFactor(admin)) };
}

test('no way in skips an enrolled second factor', async () => {
  const { email, secret } = await enrolledAdmin({ phone: '+15595550141' });
  const guest = site.guest();
  const byLink = async (operation, variables) => {
    await guest.mutate(operation, variables);
    return guest.mutate(api.LINK_SIGN_IN, { token: (await site.emailTo(email)).token });
  };
  const { requestId } = await guest.mutate(api.CODE_SEND, { input: { phone: '+15595550141' } });
  const ways = [
    await guest.mutate(api.CODE_SIGN_IN, { requestId, code: (await site.textTo('+15595550141')).code }),
    await guest.mutate(api.ADMIN_LOGIN, { email, password: PASSWORD }),
    await guest.mutate(api.PASSWORD_SIGN_IN, { input: { email, password: PASSWORD } }),
    await byLink(api.CODE_SEND, { input: { email } }),
    await byLink(api.RESET_SEND, { input: { email } }),
    await byLink(mutation('adminLinkSend', { email: 'String!' }), { email }),
    await byLink(api.SIGN_UP, { input: { email, fullName: 'Again', password: PASSWORD } }),
  ];
  for (const { accessToken, adminToken } of ways) {
    expect(adminToken ?? null).toBeNull();
    const member = guest.with({ token: accessToken });
    expect(await member.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
    const { twoFactorToken, ...started } = await member.mutate(api.ADMIN_START);
    expect(started).toMatchObject({ requiresTwoFactor: true, adminToken: null });
    expect(await guest.with({ token: twoFactorToken }).refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');

    travel({ seconds: 30 });
    const verified = await guest.mutate(api.ADMIN_VERIFY, { twoFactorToken, code: api.totp(secret) });
    expect((await guest.with({ token: verified.adminToken }).query(api.ADMIN_SESSION)).hasTwoFactor).toBe(true);
  }
});

test('a code works once, even twice at the same moment, and an older one not at all', async () => {
  const { verify, secret } = await enrolledAdmin();
  const [older, code] = [api.totp(secret), api.totp(secret, 30)];
  const uses = await Promise.all([verify(code), verify(code)]);
  expect(uses.filter(({ adminToken }) => adminToken)).toHaveLength(1);
  expect((await verify(older)).userErrors[0].code).toBe('WRONG_SECOND_FACTOR');
});

test('a code with a leading zero must be typed whole', async () => {
  const { verify, secret } = await enrolledAdmin();
  while (!api.totp(secret).startsWith('0')) travel({ seconds: 30 });
  const code = api.totp(secret);
  expect((await verify(`${code.slice(1)}x`)).adminToken).toBeNull();
  expect((await verify(code)).adminToken).toBeTruthy();
});

test('each recovery code works once, however it is typed', async () => {
  const { admin, verify, recoveryCodes } = await enrolledAdmin();
  expect((await verify(recoveryCodes[0].toUpperCase().replace('-', ' '))).adminToken).toBeTruthy();
  expect((await verify(recoveryCodes[0])).adminToken).toBeNull();
  expect((await admin.query(api.ADMIN_SESSION)).recoveryCodesLeft).toBe(9);
});

test('five wrong codes stop the guessing, across logins and networks', async () => {
  const { verify, secret } = await enrolledAdmin();
  for (let guess = 0; guess < 5; guess += 1) await verify('no');
  expect((await verify(api.totp(secret))).userErrors[0].code).toBe('RATE_LIMITED');
});

test('the wait for a code lasts five minutes', async () => {
  const { pending, secret } = await enrolledAdmin();
  const twoFactorToken = await pending();
  travel({ minutes: 6 });
  expect((await site.guest().problem(api.ADMIN_VERIFY, { twoFactorToken, code: api.totp(secret) })).code).toBe(
    'TWO_FACTOR_TIMED_OUT',
  );
});

test('enrolling ends the sessions opened without it; replacing or removing it takes a code', async () => {
  const admin = await site.as('admin');
  const earlier = admin.with({ token: (await admin.mutate(api.ADMIN_START)).adminToken });
  const { secret } = await api.enrolTwoFactor(admin);
  expect(await earlier.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
  expect(JSON.stringify(await site.sql('SELECT * FROM second_factor'))).not.toContain(secret);

  const turnOff = mutation('twoFactorTurnOff', { code: 'String!' });
  expect((await admin.problem(mutation('twoFactorBegin'))).code).toBe('TWO_FACTOR_ALREADY_ON');
  expect((await admin.problem(turnOff, { code: '' })).code).toBe('WRONG_SECOND_FACTOR');
  const reset = mutation('userTwoFactorReset', { id: 'ID!' });
  expect((await admin.problem(reset, { id: admin.account.id })).code).toBe('OWN_TWO_FACTOR');
  await admin.mutate(turnOff, { code: api.totp(secret) });
  expect((await admin.mutate(api.ADMIN_START)).requiresTwoFactor).toBe(false);
});

test('a sign-in that stopped at the second step is no device, and stays out when two-factor is turned off', async () => {
  const { admin, email, secret } = await enrolledAdmin();
  const stranger = site.guest();
  const { accessToken } = await stranger.mutate(api.PASSWORD_SIGN_IN, { input: { email, password: PASSWORD } });
  expect(await admin.query('{ viewer { devices { isCurrent } } }')).toEqual({ devices: [{ isCurrent: true }] });
  await admin.mutate(mutation('twoFactorTurnOff', { code: 'String!' }), { code: api.totp(secret) });
  expect(await stranger.with({ token: accessToken }).refusal(api.VIEWER)).toBe('UNAUTHENTICATED');
  expect((await admin.query(api.VIEWER)).email).toBe(email);
});

test('another admin can reset it for a lost phone', async () => {
  const { admin, email } = await enrolledAdmin();
  await (await site.as('admin')).mutate(mutation('userTwoFactorReset', { id: 'ID!' }), { id: admin.account.id });
  expect(await admin.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
  expect((await site.guest().mutate(api.ADMIN_LOGIN, { email, password: PASSWORD })).adminToken).toBeTruthy();
});

test('the owner is told when an app is added, removed or reset', async () => {
  const editor = await site.as('editor');
  const told = async () => (await site.emailTo(editor.account.email)).subject;
  const { recoveryCodes } = await api.enrolTwoFactor(editor);
  expect(await told()).toBe('An authenticator app was added to your account');
  await editor.mutate(mutation('twoFactorTurnOff', { code: 'String!' }), { code: recoveryCodes[0] });
  expect(await told()).toBe('The authenticator app was removed from your account');
  await api.enrolTwoFactor(editor);
  await told();
  await (await site.as('admin')).mutate(mutation('userTwoFactorReset', { id: 'ID!' }), { id: editor.account.id });
  expect(await told()).toBe('The authenticator app was removed from your account');
});
