import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import * as keys from '../../support/passkeys.ts';
import * as api from '../../support/sign-in.ts';
import { fileTeardown, PASSWORD, startSite } from '../../support/site.ts';

const PUBLIC_URL = 'https://church.example.org';
const teardown = fileTeardown();
const site = await startSite({ teardown, settings: { PUBLIC_URL } });
const MUST_ENROL = { requiresEnrolment: true, adminToken: null, twoFactorToken: null };
const ROLES_SET = mutation('userRolesSet', { id: 'ID!', roles: '[Role!]!' });
const TURN_OFF = mutation('twoFactorTurnOff');

const as = (token) => site.guest().with({ token });
const logIn = ({ email }) => site.guest().mutate(api.ADMIN_LOGIN, { email, password: PASSWORD });

test("the first admin's set-up link ends in enrolling, which opens the portal", async () => {
  const [, token] = /setup#token=(\S+)/.exec(site.printed.join());
  const create = mutation(
    'firstAdminCreate',
    { input: 'FirstAdminInput!' },
    'accessToken adminToken requiresEnrolment',
  );
  const input = { token, fullName: 'Ana Soto', email: 'ana@example.org', password: PASSWORD };
  const created = await site.guest().mutate(create, { input });
  expect(created).toMatchObject({ requiresEnrolment: true, adminToken: null });
  const { adminToken } = await api.enrolApp(as(created.accessToken));
  expect(await as(adminToken).query(api.ADMIN_SESSION)).toMatchObject({ hasTwoFactor: true, recoveryCodesLeft: 10 });
});

test.each(['admin', 'pastor', 'office', 'treasurer'])('%s gets no admin token without enrolling', async (role) => {
  const answer = await logIn(await site.addAccount(role));
  expect(answer).toMatchObject(MUST_ENROL);
  await as(answer.accessToken).mutate(api.APP_BEGIN);
  expect(await as(answer.accessToken).mutate(api.ADMIN_START)).toMatchObject(MUST_ENROL);
});

test.each(['editor', 'moderator'])('%s may do without', async (role) => {
  expect((await logIn(await site.addAccount(role))).adminToken).toBeTruthy();
});

test('an invitation leads to enrolling, here with a passkey', async () => {
  const input = { email: 'marta@example.org', roles: ['treasurer'] };
  await (await site.as('admin')).mutate(mutation('userInvite', { input: 'UserInviteInput!' }), { input });
  const { token } = await site.emailTo(input.email);
  const marta = as((await site.guest().mutate(api.LINK_SIGN_IN, { token })).accessToken);
  expect(await marta.mutate(api.ADMIN_START)).toMatchObject(MUST_ENROL);
  expect((await new keys.Authenticator(PUBLIC_URL).add(marta)).recoveryCodes).toHaveLength(10);
  const { adminToken } = await marta.mutate(api.ADMIN_START);
  expect((await as(adminToken).query(api.ADMIN_SESSION)).scopes).toContain('admin:giving');
});

test('an open session stops when a role that needs it is added, even if narrowed to the old role', async () => {
  const editor = await site.as('editor');
  await editor.mutate(mutation('adminSessionSwitchRole', { role: 'Role' }), { role: 'editor' });
  await (await site.as('admin')).mutate(ROLES_SET, { id: editor.account.id, roles: ['editor', 'office'] });
  expect(await editor.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
  expect(await as(editor.memberToken).mutate(api.ADMIN_START)).toMatchObject(MUST_ENROL);
});

test('a session opened before the rule applied stops, and does not revive when another device enrols', async () => {
  const { DATA_DIR, DATABASE_URL } = site.environment;
  const before = await (await startSite({ teardown, settings: { DATA_DIR, DATABASE_URL } })).as('treasurer');
  expect((await before.query(api.ADMIN_SESSION)).hasTwoFactor).toBe(false);
  expect(await as(before.token).refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
  await new keys.Authenticator(PUBLIC_URL).add(as((await logIn(before.account)).accessToken));
  expect(await as(before.token).refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
});

test('the last factor cannot be removed, even by removing two at once', async () => {
  const office = await site.as('office');
  expect((await office.problem(TURN_OFF)).code).toBe('LAST_SECOND_FACTOR');
  await new keys.Authenticator(PUBLIC_URL).add(office);
  const [{ id }] = await keys.passkeysOf(office);
  const answers = await Promise.all([office.query(TURN_OFF), office.query(keys.PASSKEY_REMOVE, { id })]);
  expect(answers.flatMap(({ userErrors }) => userErrors.map(({ code }) => code))).toEqual(['LAST_SECOND_FACTOR']);
});

test('a recovery code moves the app to a new phone, and the old one works until then', async () => {
  const account = await site.addAccount('office');
  const old = await api.enrolTwoFactor(as((await logIn(account)).accessToken));
  const device = as((await logIn(account)).accessToken);
  await device.mutate(api.FACTOR_VERIFY, { code: old.recoveryCodes[0] });
  const { secret } = await device.mutate(api.APP_BEGIN, { isReplacing: true });
  await device.mutate(api.FACTOR_VERIFY, { code: api.totp(old.secret) });
  await device.mutate(api.APP_CONFIRM, { secret, code: api.totp(secret) });
  travel({ seconds: 60 });
  for (const code of [api.totp(old.secret), old.recoveryCodes[1]])
    expect((await device.problem(api.FACTOR_VERIFY, { code })).code).toBe('WRONG_SECOND_FACTOR');
  await device.mutate(api.FACTOR_VERIFY, { code: api.totp(secret) });
});

test("after another admin's reset, the next sign-in enrols again", async () => {
  const { account } = await site.as('pastor');
  await (await site.as('admin')).mutate(mutation('userTwoFactorReset', { id: 'ID!' }), { id: account.id });
  expect(await logIn(account)).toMatchObject(MUST_ENROL);
});

test('enrolling an app is no way into the portal for a member, or past a weak password', async () => {
  const member = await site.as('member');
  const given = { secret: 'A'.repeat(32), code: api.totp('A'.repeat(32)) };
  expect((await member.problem(api.APP_BEGIN)).code).toBe('NOT_STAFF');
  expect((await member.problem(api.APP_CONFIRM, given)).code).toBe('NOT_STAFF');
  await member.mutate(api.PASSWORD_CHANGE, { input: { currentPassword: PASSWORD, password: 'sixsix' } });
  await (await site.as('admin')).mutate(ROLES_SET, { id: member.account.id, roles: ['office'] });
  expect((await member.problem(api.APP_CONFIRM, given)).code).toBe('STAFF_PASSWORD_TOO_SHORT');
});
