import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const LINK_SEND = mutation('adminLinkSend', { email: 'String!' }, 'requestId');

test('the printed link creates the first admin, once', async () => {
  const [token] = /(?<=\/admin\/setup#token=)\S+/.exec(site.printed.join('\n'));
  const create = mutation('firstAdminCreate', { input: 'FirstAdminInput!' }, 'adminToken');
  const input = { token, fullName: 'First Admin', email: 'first@example.org', password: PASSWORD };
  const guest = site.guest();
  expect((await guest.problem(create, { input: { ...input, token: `z${token}` } })).code).toBe('SETUP_LINK_EXPIRED');
  expect((await guest.problem(create, { input: { ...input, password: 'only eleven' } })).params).toEqual({
    minimum: 12,
  });

  const race = await Promise.all(
    ['a', 'b'].map((name) => guest.query(create, { input: { ...input, email: `${name}@example.org` } })),
  );
  const winners = race.filter(({ adminToken }) => adminToken);
  expect(winners).toHaveLength(1);
  expect((await guest.with({ token: winners[0].adminToken }).query(api.ADMIN_SESSION)).scopes).toContain('admin:*');
  expect(await guest.query('query ($token: String!) { isSetupOpen(token: $token) }', { token })).toBe(false);
});

test('password login admits staff only, and the server logs every attempt', async () => {
  const [{ email }, member] = [await site.addAccount('treasurer'), await site.addAccount('member')];
  const guest = site.guest();
  expect((await guest.problem(api.ADMIN_LOGIN, { email, password: 'wrong' })).code).toBe('INVALID_CREDENTIALS');
  expect((await guest.problem(api.ADMIN_LOGIN, { email: member.email, password: PASSWORD })).code).toBe('NOT_STAFF');
  const { adminToken } = await guest.mutate(api.ADMIN_LOGIN, { email: email.toUpperCase(), password: PASSWORD });
  expect((await guest.with({ token: adminToken }).query(api.ADMIN_SESSION)).scopes).toEqual([
    'admin:portal',
    'admin:giving',
    'admin:store',
  ]);

  const rows = await site.sql(
    `SELECT details->>'outcome' AS outcome FROM audit_entry WHERE ip = $1 ORDER BY created_at`,
    [guest.ip],
  );
  expect(rows.map(({ outcome }) => outcome)).toEqual(['INVALID_CREDENTIALS', 'NOT_STAFF', 'SIGNED_IN']);
});

test('an admin link goes only to staff', async () => {
  const [editor, member] = [await site.addAccount('editor'), await site.addAccount('member')];
  for (const { email } of [member, editor]) await site.guest().mutate(LINK_SEND, { email });
  expect((await site.emailTo(editor.email)).link).toContain('/admin/auth/callback');
  expect(site.smtp.emails.map(({ to }) => to)).not.toContain(member.email);
});

test('a promoted member must first lengthen a short password', async () => {
  const member = await site.as('member');
  await member.mutate(api.PASSWORD_CHANGE, { input: { currentPassword: PASSWORD, password: 'sixsix' } });
  expect((await member.problem(api.ADMIN_START)).code).toBe('NOT_STAFF');
  await (
    await site.as('admin')
  ).mutate(mutation('userRolesSet', { id: 'ID!', roles: '[Role!]!' }), { id: member.account.id, roles: ['editor'] });

  expect((await member.problem(api.ADMIN_START)).code).toBe('STAFF_PASSWORD_TOO_SHORT');
  const change = (password) => ({ input: { currentPassword: 'sixsix', password } });
  expect((await member.problem(api.PASSWORD_CHANGE, change('only eleven'))).message).toBe(
    'Password must be at least 12 characters long',
  );
  await member.mutate(api.PASSWORD_CHANGE, change(PASSWORD));
  expect((await member.mutate(api.ADMIN_START)).adminToken).toBeTruthy();
});

test('a session lasts eight hours, extends up to a day, and ends on logout', async () => {
  const [kept, idle, leaving] = [await site.as('editor'), await site.as('editor'), await site.as('editor')];
  await leaving.mutate(mutation('adminSessionEnd'));
  expect(await leaving.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
  for (let step = 0; step < 3; step += 1) {
    travel({ hours: 7 });
    await kept.mutate(mutation('adminSessionExtend'));
  }
  expect(await idle.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
  travel({ hours: 3, minutes: 1 });
  expect(await kept.refusal(api.ADMIN_SESSION)).toBe('UNAUTHENTICATED');
});

test('switching role narrows the session to a role that the account has', async () => {
  const staff = await site.as('admin', { roles: ['admin', 'moderator'] });
  const switchRole = mutation('adminSessionSwitchRole', { role: 'Role' });
  expect((await staff.problem(switchRole, { role: 'treasurer' })).code).toBe('ROLE_NOT_HELD');
  await staff.mutate(switchRole, { role: 'moderator' });
  expect(await staff.query(api.ADMIN_SESSION)).toMatchObject({
    scopes: ['admin:portal', 'admin:moderation'],
    availableRoles: ['admin', 'moderator'],
  });
  expect(await staff.refusal('{ users { totalCount } }')).toBe('FORBIDDEN');
  await staff.mutate(switchRole, { role: null });
  expect(await staff.refusal('{ users { totalCount } }')).toBeUndefined();
});
