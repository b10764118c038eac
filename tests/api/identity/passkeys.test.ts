import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { relyingParty } from '#server/modules/identity/relying-party.ts';
import { command, emptyInstall } from '../../support/backups.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import * as keys from '../../support/passkeys.ts';
import * as api from '../../support/sign-in.ts';
import { fileTeardown, PASSWORD, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const origin = await site.guest().query('{ passkeyOrigin }');

async function withPasskey(role, details?) {
  const owner = await site.as(role, details);
  const phone = new keys.Authenticator(origin);
  return { owner, phone, email: owner.account.email, ...(await phone.add(owner, 'My phone')) };
}

async function byLink(email) {
  const guest = site.guest();
  await site.runJobs();
  await guest.mutate(api.CODE_SEND, { input: { email } });
  const { accessToken } = await guest.mutate(api.LINK_SIGN_IN, { token: (await site.emailTo(email)).token });
  return guest.with({ token: accessToken });
}

const refusalOf = async (response) => (await site.guest().problem(keys.PASSKEY_SIGN_IN, { response })).code;

test.each([
  ['http://127.0.0.1:3000', 'http://localhost:3000'],
  ['http://[::1]:3000', 'http://localhost:3000'],
  ['https://church.example.org', 'https://church.example.org'],
  ['http://church.example.org', undefined],
  ['https://192.0.2.7', undefined],
  ['https://[2001:db8::7]', undefined],
])('passkeys of a site at %s work at %s', (publicUrl, expected) => {
  expect(relyingParty({ publicUrl })?.origin).toBe(expected);
});

test('a member adds, uses, renames and removes a passkey, and is told in her language', async () => {
  const { owner, phone, email, recoveryCodes } = await withPasskey('member', { language: 'es' });
  expect(recoveryCodes).toBeNull();
  expect((await site.emailTo(email)).text).toContain('Se agregó una llave de acceso a su cuenta: My phone');
  expect((await (await phone.signIn(site.guest())).query(api.VIEWER)).email).toBe(email);

  const [{ id }] = await keys.passkeysOf(owner);
  await owner.mutate(keys.PASSKEY_RENAME, { id, name: 'Teléfono' });
  await owner.mutate(keys.PASSKEY_REMOVE, { id });
  expect((await site.emailTo(email)).text).toContain('Ya no puede iniciar sesión con: Teléfono');
  expect(await refusalOf(await phone.answer(site.guest()))).toBe('UNKNOWN_PASSKEY');
});

test('a member who loses her phone signs in by link, removes its passkey and signs it out', async () => {
  const { owner, email } = await withPasskey('member');
  const newPhone = await byLink(email);
  await newPhone.mutate(keys.PASSKEY_REMOVE, { id: (await keys.passkeysOf(newPhone))[0].id });
  await newPhone.mutate(api.PASSWORD_CHANGE, { input: { password: 'sixsix' } });
  expect(await owner.refusal(api.VIEWER)).toBe('UNAUTHENTICATED');
});

test('a borrowed, signed-in phone cannot add one without the password', async () => {
  const member = await site.as('member');
  travel({ minutes: 11 });
  expect((await member.problem(keys.PASSKEY_BEGIN)).code).toBe('PASSWORD_NEEDED');
  expect((await member.problem(keys.PASSKEY_BEGIN, { currentPassword: 'guess' })).code).toBe('WRONG_PASSWORD');
  expect((await member.mutate(keys.PASSKEY_BEGIN, { currentPassword: PASSWORD })).options.rp.id).toBe('localhost');
});

test('an answer works once, even twice at the same moment, and only for five minutes', async () => {
  const { phone } = await withPasskey('member');
  const response = await phone.answer(site.guest());
  const uses = await Promise.all([1, 2].map(() => site.guest().query(keys.PASSKEY_SIGN_IN, { response })));
  expect(uses.filter(({ accessToken }) => accessToken)).toHaveLength(1);
  const late = await phone.answer(site.guest());
  travel({ minutes: 6 });
  expect(await refusalOf(late)).toBe('PASSKEY_REFUSED');
});

test.each([{ origin: 'https://other.example.org' }, { domain: 'other.example.org' }, { isVerified: false }])(
  'a passkey is neither used nor added with %j',
  async (changes) => {
    const { owner, phone } = await withPasskey('member');
    expect(await refusalOf(await phone.answer(site.guest(), changes))).toBe('PASSKEY_REFUSED');
    const response = new keys.Authenticator(origin).create((await owner.mutate(keys.PASSKEY_BEGIN)).options, changes);
    expect((await owner.problem(keys.PASSKEY_ADD, { response })).code).toBe('PASSKEY_REFUSED');
  },
);

test("another key, a cloned key, a challenge of the caller's own and malformed answers are refused", async () => {
  const { owner, phone } = await withPasskey('member');
  const forged = Object.assign(new keys.Authenticator(origin), { id: phone.id, counter: 50 });
  expect(await refusalOf(await forged.answer(site.guest()))).toBe('PASSKEY_REFUSED');
  expect(await refusalOf(await phone.answer(site.guest(), { challenge: 'mine' }))).toBe('PASSKEY_REFUSED');
  await phone.signIn(site.guest());
  phone.counter -= 1;
  expect(await refusalOf(await phone.answer(site.guest()))).toBe('PASSKEY_REFUSED');
  for (const response of [{}, { id: {} }, { id: phone.id.toString('base64url'), response: 7 }]) {
    expect(await refusalOf(response)).toMatch(/PASSKEY/);
    expect((await owner.problem(keys.PASSKEY_ADD, { response })).code).toBe('PASSKEY_REFUSED');
  }
});

test("nobody uses another's passkey or challenge, or changes another's passkey", async () => {
  const { owner, phone } = await withPasskey('member');
  const { owner: other } = await withPasskey('editor');
  const [{ id }] = await keys.passkeysOf(owner);
  expect((await other.problem(keys.PASSKEY_REMOVE, { id })).code).toBe('NOT_FOUND');
  expect((await other.problem(keys.PASSKEY_RENAME, { id, name: 'Mine' })).code).toBe('NOT_FOUND');
  expect((await other.problem(api.FACTOR_VERIFY, { passkey: await phone.answer(other) })).code).toBe('UNKNOWN_PASSKEY');
  const response = new keys.Authenticator(origin).create((await owner.mutate(keys.PASSKEY_BEGIN)).options);
  expect((await other.problem(keys.PASSKEY_ADD, { response })).code).toBe('PASSKEY_REFUSED');
});

test('for staff it turns two-factor on, and opens the portal in one step', async () => {
  const earlier = await site.as('treasurer');
  const owner = await site.signIn(earlier.account.email);
  const phone = new keys.Authenticator(origin);
  expect((await phone.add(owner)).recoveryCodes).toHaveLength(10);
  expect(await earlier.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
  expect((await owner.query(api.ADMIN_SESSION)).hasTwoFactor).toBe(true);

  const { adminToken } = await (await phone.signIn(site.guest())).mutate(api.ADMIN_START);
  expect((await site.guest().with({ token: adminToken }).query(api.ADMIN_SESSION)).scopes).toContain('admin:giving');
});

test('after a link, the portal wants the passkey or a recovery code', async () => {
  const { phone, email, recoveryCodes } = await withPasskey('treasurer');
  const device = await byLink(email);
  const { twoFactorToken, adminToken } = await device.mutate(api.ADMIN_START);
  expect(adminToken).toBeNull();
  expect((await device.mutate(api.ADMIN_VERIFY, { twoFactorToken, code: recoveryCodes[0] })).adminToken).toBeTruthy();
  await device.mutate(api.FACTOR_VERIFY, { passkey: await phone.answer(device) });
  expect((await device.mutate(api.ADMIN_START)).adminToken).toBeTruthy();
  const { adminToken: token } = await device.mutate(api.ADMIN_START);
  await device.with({ token }).mutate(mutation('adminSessionEnd'));
  expect((await device.mutate(api.ADMIN_START)).adminToken).toBeNull();
});

test('a passkey that a mailbox was enough to add never becomes a second factor', async () => {
  const { email, id } = await site.addAccount('member');
  const thief = await byLink(email);
  const [planted, unfinished] = [new keys.Authenticator(origin), new keys.Authenticator(origin)];
  await planted.add(thief);
  const withPlanted = await planted.signIn(site.guest());
  const response = unfinished.create((await thief.mutate(keys.PASSKEY_BEGIN)).options);
  await site.sql(`UPDATE account SET roles = '{treasurer}' WHERE id = $1`, [id]);
  await api.enrolTwoFactor(await site.signIn(email));

  expect(await refusalOf(await planted.answer(site.guest()))).toBe('UNKNOWN_PASSKEY');
  expect((await withPlanted.mutate(api.ADMIN_START)).adminToken).toBeNull();
  expect(await thief.refusal(keys.PASSKEY_ADD, { response })).toBe('UNAUTHENTICATED');
});

test('removing the last passkey turns two-factor off, with its recovery codes', async () => {
  const { owner } = await withPasskey('editor');
  await owner.mutate(keys.PASSKEY_REMOVE, { id: (await keys.passkeysOf(owner))[0].id });
  expect(await owner.query(api.ADMIN_SESSION)).toMatchObject({ hasTwoFactor: false, recoveryCodesLeft: 0 });
});

test("another admin's reset clears them, and a disabled account's does not sign in", async () => {
  const admin = await site.as('admin');
  const [reset, disabled] = [await withPasskey('treasurer'), await withPasskey('member')];
  await site.runJobs();
  await admin.mutate(mutation('userTwoFactorReset', { id: 'ID!' }), { id: reset.owner.account.id });
  await admin.mutate(mutation('userDisable', { id: 'ID!' }), { id: disabled.owner.account.id });
  expect((await site.emailTo(reset.email)).subject).toBe('A passkey was removed from your account');
  expect(await refusalOf(await reset.phone.answer(site.guest()))).toBe('UNKNOWN_PASSKEY');
  expect(await refusalOf(await disabled.phone.answer(site.guest()))).toBe('ACCOUNT_DISABLED');
});

test("they are named in the account's download, and go with the account", async () => {
  const { owner, phone } = await withPasskey('member');
  expect((await owner.query('{ viewer { dataExport } }')).dataExport.passkeys).toMatchObject([{ name: 'My phone' }]);
  await (await phone.signIn(site.guest())).mutate(mutation('accountDelete'));
  expect(await site.sql('SELECT FROM passkey WHERE account_id = $1', [owner.account.id])).toEqual([]);
});

test('they still sign in after a backup and a restore', async () => {
  const { phone, email } = await withPasskey('member');
  const file = join(scratchFolder(teardown), 'backup.tar');
  const settings = await emptyInstall(teardown);
  expect(await command(teardown, site.environment, 'backup', file)).toMatchObject({ status: 0 });
  expect(await command(teardown, settings, 'restore', file)).toMatchObject({ status: 0 });
  const restored = await startSite({ teardown, settings: { ...settings, PUBLIC_URL: origin } });
  expect((await (await phone.signIn(restored.guest())).query(api.VIEWER)).email).toBe(email);
});
