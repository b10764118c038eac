import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import * as keys from '../../support/passkeys.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const origin = await site.guest().query('{ passkeyOrigin }');
const ADDRESS_REQUEST = mutation('addressChangeRequest', { input: 'AddressChangeInput!' }, 'requestId');
const ADDRESS_CONFIRM = mutation('addressChangeConfirm', { requestId: 'String!', code: 'String!' });
const EXPORT = '{ viewer { dataExport } }';
const GIVING = '{ viewer { giving { years { year } } } }';
const proof = { currentPassword: PASSWORD };
const newPassword = { input: { ...proof, password: 'plum orchard ladder' } };

async function treasurer(details?) {
  const owner = await site.as('treasurer', details);
  const enrolled = await api.enrolTwoFactor(owner);
  await new keys.Authenticator(origin).add(owner);
  await site.runJobs();
  return { owner, ...owner.account, ...enrolled };
}

async function signedIn(operation, variables) {
  const guest = site.guest();
  return guest.with({ token: (await guest.mutate(operation, variables)).accessToken });
}

const byPassword = ({ email }) => signedIn(api.PASSWORD_SIGN_IN, { input: { email, password: PASSWORD } });

async function byLink(operation, { email }) {
  await site.guest().mutate(operation, { input: { email } });
  return signedIn(api.LINK_SIGN_IN, { token: (await site.emailTo(email)).token });
}

async function byText({ phone }) {
  const { requestId } = await site.guest().mutate(api.CODE_SEND, { input: { phone } });
  return signedIn(api.CODE_SIGN_IN, { requestId, code: (await site.textTo(phone)).code });
}

async function leftSignedIn(account) {
  const device = await byPassword(account);
  await device.mutate(api.FACTOR_VERIFY, { code: account.recoveryCodes[9] });
  travel({ minutes: 11 });
  return device;
}

describe('an account with two-factor', () => {
  test.each([
    ['the password', byPassword],
    ['a sign-in link', (account) => byLink(api.CODE_SEND, account)],
    ['a password reset', (account) => byLink(api.RESET_SEND, account)],
    ['a texted code', byText, { phone: '+15595550171' }],
  ])('opens nothing to only %s, and all to its code, the portal too', async (_, enter, details?) => {
    const account = await treasurer(details);
    const device = await enter(account);
    expect(await device.refusal(GIVING)).toBe('UNAUTHENTICATED');
    expect(await device.refusal(api.PASSWORD_CHANGE, newPassword)).toBe('UNAUTHENTICATED');
    expect((await device.mutate(api.ADMIN_START)).adminToken).toBeNull();
    expect(await device.query('{ secondFactorKinds }')).toEqual(['app', 'passkey']);
    await device.mutate(api.FACTOR_VERIFY, { code: api.totp(account.secret) });
    expect(await device.query(GIVING)).toEqual({ giving: { years: [] } });
    travel({ minutes: 12 });
    expect((await device.mutate(api.ADMIN_START)).adminToken).toEqual(expect.any(String));
  });

  test('is asked again at the portal eight hours after its sign-in', async () => {
    const account = await treasurer();
    const device = await leftSignedIn(account);
    await site.sql("UPDATE session SET code_proved_at = code_proved_at - interval '8 hours' WHERE account_id = $1", [
      account.id,
    ]);
    expect(await device.mutate(api.ADMIN_START)).toMatchObject({ requiresTwoFactor: true, adminToken: null });
  });

  test('says that its sign-in is unfinished, also when that is refreshed', async () => {
    const [{ email }, device] = [await treasurer(), site.guest()];
    const signIn = mutation('passwordSignIn', { input: 'CredentialsInput!' }, 'requiresTwoFactor');
    expect((await device.mutate(signIn, { input: { email, password: PASSWORD } })).requiresTwoFactor).toBe(true);
    const refreshed = await device.mutate(mutation('sessionRefresh', {}, 'accessToken requiresTwoFactor'));
    expect(refreshed.requiresTwoFactor).toBe(true);
    expect(await device.with({ token: refreshed.accessToken }).refusal(GIVING)).toBe('UNAUTHENTICATED');
  });

  test('cannot be taken, or its owner shut out, from a device that was left signed in', async () => {
    const account = await treasurer();
    const { owner } = account;
    const thief = await leftSignedIn(account);
    const { devices, passkeys } = await thief.query('{ viewer { devices { id isCurrent } passkeys { id } } }');
    const attempts = [
      [api.PASSWORD_CHANGE, newPassword],
      [ADDRESS_REQUEST, { input: { ...proof, email: 'thief@example.org' } }],
      [ADDRESS_REQUEST, { input: { ...proof, phone: '+15595550172' } }],
      [mutation('accountDelete', { currentPassword: 'String' }), proof],
      [mutation('otherDevicesSignOut')],
      [mutation('deviceSignOut', { id: 'ID!' }), { id: devices.find(({ isCurrent }) => !isCurrent).id }],
      [mutation('twoFactorTurnOff')],
      [mutation('recoveryCodesRenew')],
      [api.APP_BEGIN, { isReplacing: true }],
      [api.APP_CONFIRM, { secret: 'A'.repeat(32), code: api.totp('A'.repeat(32)) }],
      [keys.PASSKEY_BEGIN, proof],
      [keys.PASSKEY_RENAME, { id: passkeys[0].id, name: 'Lost' }],
      [keys.PASSKEY_REMOVE, { id: passkeys[0].id }],
    ];
    for (const attempt of attempts)
      expect((await thief.problem(...attempt)).code, attempt[0]).toBe('SECOND_FACTOR_NEEDED');
    expect(await thief.refusal(EXPORT)).toBe('SECOND_FACTOR_NEEDED');
    expect(await owner.query(api.ADMIN_SESSION)).toMatchObject({ hasTwoFactor: true, recoveryCodesLeft: 9 });
  });

  test('is changed after a code, for ten minutes, on that device alone', async () => {
    const account = await treasurer();
    const [other, device] = [await leftSignedIn(account), await byPassword(account)];
    expect((await device.problem(api.FACTOR_VERIFY, { code: 'no' })).code).toBe('WRONG_SECOND_FACTOR');
    await device.mutate(api.FACTOR_VERIFY, { code: api.totp(account.secret) });
    expect(await other.refusal(EXPORT)).toBe('SECOND_FACTOR_NEEDED');
    await device.mutate(api.PASSWORD_CHANGE, newPassword);
    travel({ minutes: 11 });
    expect(await device.refusal(EXPORT)).toBe('SECOND_FACTOR_NEEDED');
  });

  test('still needs its password beside a code', async () => {
    const account = await treasurer();
    const device = await byPassword(account);
    await device.mutate(api.FACTOR_VERIFY, { code: account.recoveryCodes[0] });
    const input = { password: 'plum orchard ladder' };
    expect((await device.problem(api.PASSWORD_CHANGE, { input })).code).toBe('WRONG_PASSWORD');
  });

  test('stays guarded when its role is taken away', async () => {
    const account = await treasurer();
    await site.sql(`UPDATE account SET roles = '{}' WHERE id = $1`, [account.id]);
    expect(await (await byPassword(account)).refusal(GIVING)).toBe('UNAUTHENTICATED');
  });
});

test('a change of address asked for before two-factor cannot be finished after it', async () => {
  const owner = await site.as('treasurer');
  const thief = await byPassword(owner.account);
  const { requestId } = await thief.mutate(ADDRESS_REQUEST, { input: { ...proof, email: 'early@example.org' } });
  const { code } = await site.emailTo('early@example.org');
  await api.enrolTwoFactor(owner);
  expect(await thief.refusal(ADDRESS_CONFIRM, { requestId, code })).toBe('UNAUTHENTICATED');
});

test('an app that was begun and never confirmed is no second factor', async () => {
  const owner = await site.as('treasurer');
  const thief = await byPassword(owner.account);
  const { secret } = await thief.mutate(api.APP_BEGIN);
  expect((await thief.problem(api.FACTOR_VERIFY, { code: api.totp(secret) })).code).toBe('WRONG_SECOND_FACTOR');
  await new keys.Authenticator(origin).add(owner);
  expect((await thief.problem(api.FACTOR_VERIFY, { code: api.totp(secret) })).code).toBe('WRONG_SECOND_FACTOR');
  expect(await thief.refusal(api.APP_CONFIRM, { code: api.totp(secret) })).toBe('UNAUTHENTICATED');
});
