import { expect, test } from 'vitest';
import { createApiToken } from '#server/modules/staff/actions/api-tokens.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import * as api from '../../support/sign-in.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin', { fullName: 'Only Admin' });
const INVITE = mutation('userInvite', { input: 'UserInviteInput!' }, 'user { id }');
const SET_ROLES = mutation('userRolesSet', { id: 'ID!', roles: '[Role!]!' });
const DISABLE = mutation('userDisable', { id: 'ID!' });
const CREATE_TOKEN = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
const PHOTOS = '{ adminPhotos { totalCount } }';

async function integrator(input) {
  return site.guest().with({ token: (await admin.mutate(CREATE_TOKEN, { input })).token });
}

test('the last super admin stays, and an unaccepted invitation does not count as another', async () => {
  const { id } = admin.account;
  await admin.mutate(INVITE, { input: { email: 'mistyped@example.org', roles: ['admin'] } });
  expect((await admin.problem(SET_ROLES, { id, roles: ['editor'] })).code).toBe('LAST_SUPER_ADMIN');
  expect((await admin.problem(DISABLE, { id })).code).toBe('LAST_SUPER_ADMIN');

  const second = await site.as('admin');
  const script = site.guest().with(await createApiToken(site.ctx(), { name: 'Race', scopes: ['admin:*'] }));
  const race = await Promise.all(
    [id, second.account.id].map((each) => script.query(SET_ROLES, { id: each, roles: [] })),
  );
  expect(race.flatMap(({ userErrors }) => userErrors).map(({ code }) => code)).toEqual(['LAST_SUPER_ADMIN']);
  await script.mutate(SET_ROLES, { id, roles: ['admin'] });
});

test('an invitation arrives in its language and leads into the portal', async () => {
  await admin.mutate(INVITE, {
    input: { email: 'Marta@example.org', fullName: 'Marta', roles: ['editor'], language: 'es' },
  });
  const { subject, token } = await site.emailTo('marta@example.org');
  expect(subject).toBe('Tiene una invitación de First Faith');
  travel({ days: 6 });
  const marta = site.guest();
  const { accessToken, needsPassword } = await marta.mutate(api.LINK_SIGN_IN, { token });
  expect(needsPassword).toBe(true);
  const { adminToken } = await marta.with({ token: accessToken }).mutate(api.ADMIN_START);
  expect(await marta.with({ token: adminToken }).refusal(PHOTOS)).toBeUndefined();
  const office = await site.as('office');
  expect((await office.query('{ people(search: "Marta") { nodes { status } } }')).nodes).toEqual([
    { status: 'regular' },
  ]);
});

test('roles and disabling take effect on the next request', async () => {
  const editor = await site.as('editor');
  const { id } = editor.account;
  await admin.mutate(SET_ROLES, { id, roles: ['moderator'] });
  expect(await editor.refusal(PHOTOS)).toBe('FORBIDDEN');
  await admin.mutate(SET_ROLES, { id, roles: ['editor'] });
  expect(await editor.refusal(PHOTOS)).toBeUndefined();
  await admin.mutate(DISABLE, { id });
  expect(await editor.refusal(PHOTOS)).toBe('UNAUTHENTICATED');
  await admin.mutate(mutation('userEnable', { id: 'ID!' }), { id });
  expect(await editor.with({ token: editor.memberToken }).refusal(api.VIEWER)).toBe('UNAUTHENTICATED');
});

test("roles saved from an older list keep another administrator's change", async () => {
  const { id } = await site.addAccount('treasurer');
  await admin.mutate(SET_ROLES, { id, roles: ['moderator'] });
  const save = mutation('userRolesSet', { id: 'ID!', roles: '[Role!]!', basedOn: '[Role!]' }, 'user { roles }');
  const { user } = await admin.mutate(save, { id, roles: ['treasurer', 'editor'], basedOn: ['treasurer'] });
  expect(user.roles).toEqual(['editor', 'moderator']);
});

test('nobody grants, or takes away, a scope that they lack', async () => {
  const limited = await integrator({ name: 'Roster', scopes: ['admin:users', 'admin:moderation'] });
  const { id } = await site.addAccount('member');
  await limited.mutate(SET_ROLES, { id, roles: ['moderator'] });
  const attempts = [
    [SET_ROLES, { id, roles: ['treasurer'] }],
    [SET_ROLES, { id, roles: ['admin'] }],
    [DISABLE, { id: admin.account.id }],
    [INVITE, { input: { email: 'mine@example.org', roles: ['admin'] } }],
    [CREATE_TOKEN, { input: { name: 'More', scopes: ['admin:giving'] } }],
  ];
  for (const attempt of attempts) expect((await limited.problem(...attempt)).code).toBe('BEYOND_OWN_ACCESS');
  expect(await site.sql(`SELECT FROM account WHERE email = 'mine@example.org'`)).toEqual([]);
});

test('an API token has its scopes alone, until it expires or is revoked', async () => {
  const expiresAt = new Date(Date.now() + 3_600_000).toISOString();
  const [brief, revoked] = [
    await integrator({ name: 'Brief', scopes: ['admin:content'], expiresAt }),
    await integrator({ name: 'Revoked', scopes: ['admin:content'] }),
  ];
  expect([await revoked.refusal(PHOTOS), await revoked.refusal(api.VIEWER)]).toEqual([undefined, 'FORBIDDEN']);
  const [newest] = (await admin.query('{ apiTokens { nodes { id name lastUsedAt } } }')).nodes;
  expect(newest).toMatchObject({ name: 'Revoked', lastUsedAt: expect.any(String) });
  await admin.mutate(mutation('apiTokenRevoke', { id: 'ID!' }), { id: newest.id });
  expect([await revoked.refusal(PHOTOS), await brief.refusal(PHOTOS)]).toEqual(['UNAUTHENTICATED', undefined]);
  travel({ minutes: 61 });
  expect(await brief.refusal(PHOTOS)).toBe('UNAUTHENTICATED');
});

test('each change is audited once, by whom and to whom, and a refused one is not', async () => {
  const actor = await site.as('admin', { fullName: 'Elena', email: 'elena@example.org' });
  const { id } = await site.addAccount('member', { fullName: 'Tomás', email: 'tomas@example.org' });
  await actor.mutate(SET_ROLES, { id, roles: ['office'] });
  await actor.problem(SET_ROLES, { id: 'no such id', roles: [] });
  await actor.mutate(mutation('adminSessionExtend'));
  const log = 'query ($userId: ID) { auditEntries(userId: $userId) { nodes { action actorName subject details } } }';
  const actorName = 'Elena (elena@example.org)';
  expect((await admin.query(log, { userId: actor.account.id })).nodes).toEqual([
    { actorName, action: 'adminSessionExtend', subject: null, details: {} },
    { actorName, action: 'userRolesSet', subject: 'Tomás (tomas@example.org)', details: { roles: ['office'] } },
    { actorName, action: 'adminSessionStart', subject: null, details: { outcome: 'SIGNED_IN' } },
  ]);
});

test("the log names a bilingual subject in the reader's language, and finds it by either", async () => {
  const create = mutation('fundCreate', { input: 'FundInput!' });
  await admin.mutate(create, { input: { name: { en: 'Quince roof', es: 'Techo del membrillo' } } });
  await admin.mutate(create, { input: { name: { es: 'Techo del níspero' } } });
  const found = async (language, search) =>
    (await admin.with({ language }).query(`{ auditEntries(search: "${search}") { nodes { subject } } }`)).nodes;
  expect(await found('es', 'quince')).toEqual([{ subject: 'Techo del membrillo' }]);
  expect(await found('en', 'membrillo')).toEqual([{ subject: 'Quince roof' }]);
  expect(await found('en', 'nispero')).toEqual([{ subject: 'Techo del níspero' }]);
});

test('the list sorts Spanish names, searches without accents, and pages both ways', async () => {
  const names = ['Álvaro Núñez', 'Beto Núñez', 'Óscar Núñez', 'Pía Núñez', 'Zoe Núñez'];
  for (const fullName of [...names].reverse()) await site.addAccount('member', { fullName });
  const list = `query ($search: String, $after: String, $before: String, $sort: UserSort) {
    users(first: 2, search: $search, after: $after, before: $before, sort: $sort) {
      totalCount nodes { fullName } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } }`;
  const page = (variables) => admin.query(list, { search: 'NUNEZ', ...variables });
  const namesOf = ({ nodes }) => nodes.map(({ fullName }) => fullName);

  const first = await page({});
  const second = await page({ after: first.pageInfo.endCursor });
  const third = await page({ after: second.pageInfo.endCursor });
  expect([first, second, third].flatMap(namesOf)).toEqual(names);
  expect(third).toMatchObject({ totalCount: 5, pageInfo: { hasNextPage: false, hasPreviousPage: true } });
  expect(await page({ before: second.pageInfo.startCursor })).toEqual(first);
  expect(namesOf(await page({ search: 'nuñez  oscar' }))).toEqual(['Óscar Núñez']);
  expect(namesOf(await page({ search: "% _ ' :word0" }))).toEqual([]);
  expect(await admin.refusal(list, { after: 'rubbish' })).toBe('INVALID_CURSOR');
  expect(await admin.refusal(list, { after: first.pageInfo.endCursor, sort: 'newest' })).toBe('INVALID_CURSOR');
});
