import { expect, test } from 'vitest';
import { protectPassword } from '#modules/identity';
import { mutation } from '../../support/caller.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const COMMON = 'password1234';
const change = (password, currentPassword = PASSWORD) => [
  api.PASSWORD_CHANGE,
  { input: { currentPassword, password } },
];
const promote = (email) => site.sql(`UPDATE account SET roles = '{editor}' WHERE email = $1`, [email]);

test('the first admin is refused one', async () => {
  const [, token] = /setup#token=(\S+)/.exec(site.printed.join());
  const input = { token, fullName: 'Ana Soto', email: 'ana@example.org', password: COMMON };
  const problem = await site.guest().problem(mutation('firstAdminCreate', { input: 'FirstAdminInput!' }), { input });
  expect(problem).toMatchObject({ code: 'PASSWORD_TOO_COMMON', field: 'password' });
});

test("staff cannot choose one, nor the church's name, nor their own name or address", async () => {
  const details = { fullName: 'Xiomara Quintanilla', email: 'xq.treasury@example.org', phone: '+15595550183' };
  const staff = await site.as('treasurer', details);
  for (const password of [COMMON, 'FirstFaith2027!', 'XiomaraQuintanilla1', details.email, '(559) 555-0183'])
    expect((await staff.problem(...change(password))).code, password).toBe('PASSWORD_TOO_COMMON');
  await staff.mutate(...change('plum orchard ladder'));
});

test('a member may keep one until given a role', async () => {
  const member = await site.as('member');
  await member.mutate(...change(COMMON));
  await promote(member.account.email);
  expect((await member.problem(api.ADMIN_START)).code).toBe('STAFF_PASSWORD_TOO_COMMON');
  await member.mutate(...change(PASSWORD, COMMON));
  expect((await member.mutate(api.ADMIN_START)).adminToken).toBeTruthy();
});

test('one chosen at sign-up is remembered too, and an invitation asks for another', async () => {
  const input = { fullName: 'Eva Luna', email: 'eva@example.org', password: COMMON };
  const eva = site.guest();
  const { requestId } = await eva.mutate(api.SIGN_UP, { input });
  await eva.mutate(api.CODE_SIGN_IN, { requestId, code: (await site.emailTo(input.email)).code });
  const invite = mutation('userInvite', { input: 'UserInviteInput!' });
  await (await site.as('admin')).mutate(invite, { input: { email: input.email, roles: ['editor'] } });
  const answer = await eva.mutate(api.LINK_SIGN_IN, { token: (await site.emailTo(input.email)).token });
  expect(answer.needsPassword).toBe(true);
  expect((await eva.with({ token: answer.accessToken }).problem(api.ADMIN_START)).code).toBe(
    'STAFF_PASSWORD_TOO_COMMON',
  );
});

test('one stored without a verdict is judged when next typed, at either sign-in', async () => {
  const stored = await protectPassword({ password: COMMON }, 12);
  const [first, second] = [await site.addAccount('editor', stored), await site.addAccount('editor', stored)];
  const guest = site.guest();
  const problem = await guest.problem(api.ADMIN_LOGIN, { email: first.email, password: COMMON });
  expect(problem.code).toBe('STAFF_PASSWORD_TOO_COMMON');
  const { accessToken } = await guest.mutate(api.PASSWORD_SIGN_IN, {
    input: { email: second.email, password: COMMON },
  });
  expect((await guest.with({ token: accessToken }).problem(api.ADMIN_START)).code).toBe('STAFF_PASSWORD_TOO_COMMON');
});
