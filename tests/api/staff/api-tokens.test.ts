import { expect, test } from 'vitest';
import { command } from '../../support/backups.ts';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { approve, ask, CHANGES } from '../../support/prayer.ts';
import { fileTeardown, PASSWORD, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const admin = await site.as('admin');

const CREATE = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token apiToken { id expiresAt }');
const TAKE_OVER = mutation('apiTokenTakeOver', { id: 'ID!' }, 'apiToken { status owner { id } }');
const REVOKE = mutation('apiTokenRevoke', { id: 'ID!' });
const SET_ROLES = mutation('userRolesSet', { id: 'ID!', roles: '[Role!]!' });
const [DISABLE, ENABLE, RESET] = ['userDisable', 'userEnable', 'userTwoFactorReset'].map((name) =>
  mutation(name, { id: 'ID!' }),
);
const [PHOTOS, PEOPLE, USERS] = ['adminPhotos', 'people', 'users'].map((list) => `{ ${list} { totalCount } }`);

const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString();

async function tokenBy(maker, input = {}) {
  const { token, apiToken } = await maker.mutate(CREATE, { input: { name: 'Script', scopes: ['admin:*'], ...input } });
  return site.guest().with({ token, ...apiToken });
}

async function listed({ id }) {
  const { nodes } = await admin.query(
    '{ apiTokens(first: 100) { nodes { id status activeScopes isFromCommand parentName owner { id } } } }',
  );
  return nodes.find((token) => token.id === id);
}

test('a disabled admin’s token stops, and cannot enable its maker again', async () => {
  const maker = await site.as('admin');
  const { id } = maker.account;
  const token = await tokenBy(maker);
  await admin.mutate(DISABLE, { id });
  expect(await token.refusal(ENABLE, { id })).toBe('UNAUTHENTICATED');
  expect(await listed(token)).toMatchObject({ status: 'ownerDisabled', activeScopes: [], owner: { id } });
  await admin.mutate(ENABLE, { id });
  expect(await token.refusal(USERS)).toBeUndefined();
});

test.each(['session', 'token'])('a request by %s that began before its maker’s removal cannot undo it', async (way) => {
  const maker = await site.as('admin');
  const { id } = maker.account;
  const caller = way === 'token' ? await tokenBy(maker) : maker;
  const both = 'mutation ($id: ID!) { userDisable(id: $id) { __typename } userEnable(id: $id) { __typename } }';
  expect(await caller.refusal(both, { id })).toBe('FORBIDDEN');
  expect(await site.sql('SELECT is_disabled FROM account WHERE id = $1', [id])).toEqual([{ is_disabled: true }]);
});

test('a token keeps only what its maker holds now, and stops when that is nothing', async () => {
  const maker = await site.as('admin');
  const { id } = maker.account;
  const [everything, people] = [await tokenBy(maker), await tokenBy(maker, { scopes: ['admin:people'] })];
  await admin.mutate(SET_ROLES, { id, roles: ['editor'] });
  expect([await everything.refusal(PHOTOS), await everything.refusal(PEOPLE)]).toEqual([undefined, 'FORBIDDEN']);
  expect(await listed(everything)).toMatchObject({
    status: 'narrowed',
    activeScopes: ['admin:portal', 'admin:content', 'admin:events'],
  });
  expect([await people.refusal(PEOPLE), (await listed(people)).status]).toEqual(['UNAUTHENTICATED', 'ownerDemoted']);
  await admin.mutate(SET_ROLES, { id, roles: [] });
  expect(await everything.refusal(PHOTOS)).toBe('UNAUTHENTICATED');
});

test('a token stops when its maker deletes their account', async () => {
  const maker = await site.as('admin');
  const token = await tokenBy(maker);
  await maker.mutate(mutation('accountDelete', { currentPassword: 'String' }), { currentPassword: PASSWORD });
  expect(await token.refusal(USERS)).toBe('UNAUTHENTICATED');
  expect(await listed(token)).toMatchObject({ status: 'ownerGone', owner: null });
});

test('a token made by a token expires no later than its parent', async () => {
  const brief = await tokenBy(admin, { expiresAt: inSeconds(600) });
  const sooner = inSeconds(300);
  const children = [];
  for (const expiresAt of [null, inSeconds(9000), sooner]) children.push(await tokenBy(brief, { expiresAt }));
  expect(children.map(({ expiresAt }) => expiresAt)).toEqual([brief.expiresAt, brief.expiresAt, sooner]);
  const grandchild = await tokenBy(children[0]);
  travel({ minutes: 11 });
  expect(await grandchild.refusal(USERS)).toBe('UNAUTHENTICATED');
  expect((await listed(grandchild)).status).toBe('expired');
});

test('a token made by a token has no scope that its parent lacks', async () => {
  const parent = await tokenBy(admin, { scopes: ['admin:users'] });
  for (const scope of ['admin:*', 'admin:portal', 'admin:giving'])
    expect((await parent.problem(CREATE, { input: { name: 'More', scopes: [scope] } })).code).toBe('BEYOND_OWN_ACCESS');
});

test('a token made by a token stops with the first maker, and is revoked with its parent', async () => {
  const maker = await site.as('admin');
  const parent = await tokenBy(maker, { name: 'Parent' });
  const child = await tokenBy(parent);
  const grandchild = await tokenBy(child);
  expect(await listed(child)).toMatchObject({ parentName: 'Parent', owner: { id: maker.account.id } });
  await admin.mutate(DISABLE, { id: maker.account.id });
  expect(await grandchild.refusal(USERS)).toBe('UNAUTHENTICATED');
  await admin.mutate(TAKE_OVER, { id: parent.id });
  expect(await grandchild.refusal(USERS)).toBeUndefined();
  await admin.mutate(REVOKE, { id: parent.id });
  expect([await grandchild.refusal(USERS), await listed(child)]).toEqual(['UNAUTHENTICATED', undefined]);
});

test('a token that expires gives nobody lasting staff access, but may take it away', async () => {
  const brief = await tokenBy(admin, { expiresAt: inSeconds(600) });
  const [member, editor] = [await site.addAccount('member'), await site.addAccount('editor')];
  const invite = mutation('userInvite', { input: 'UserInviteInput!' });
  await brief.mutate(DISABLE, { id: editor.id });
  for (const attempt of [
    [invite, { input: { email: 'lasting@example.org', roles: ['admin'] } }],
    [SET_ROLES, { id: member.id, roles: ['office'] }],
    [ENABLE, { id: editor.id }],
    [RESET, { id: editor.id }],
  ])
    expect((await brief.problem(...attempt)).code).toBe('ACCESS_OUTLASTS_TOKEN');
  await brief.mutate(SET_ROLES, { id: editor.id, roles: [] });
  await brief.mutate(invite, { input: { email: 'plain@example.org', roles: [] } });
});

test('a token cannot remove its own maker’s second factor', async () => {
  expect((await (await tokenBy(admin)).problem(RESET, { id: admin.account.id })).code).toBe('OWN_TWO_FACTOR');
});

test('a session narrowed to another role makes no token and takes none over', async () => {
  const narrowed = await site.as('admin', { roles: ['admin', 'editor'] });
  const { id } = await tokenBy(admin);
  await narrowed.mutate(mutation('adminSessionSwitchRole', { role: 'Role' }), { role: 'editor' });
  expect(await narrowed.refusal(CREATE, { input: { name: 'Wide', scopes: ['admin:content'] } })).toBe('FORBIDDEN');
  expect(await narrowed.refusal(TAKE_OVER, { id })).toBe('FORBIDDEN');
});

test('another admin takes a stopped token over, and its secret works again under them', async () => {
  const [maker, heir] = [await site.as('admin'), await site.as('admin')];
  const token = await tokenBy(maker, { name: 'Lobby screen' });
  await admin.mutate(DISABLE, { id: maker.account.id });
  const other = await tokenBy(admin);
  expect((await other.problem(TAKE_OVER, { id: token.id })).code).toBe('TOKEN_OWNER_NOT_A_PERSON');
  const { apiToken } = await heir.mutate(TAKE_OVER, { id: token.id });
  expect(apiToken).toEqual({ status: 'working', owner: { id: heir.account.id } });
  expect(await token.refusal(USERS)).toBeUndefined();
  const { nodes } = await admin.query('{ auditEntries(first: 1) { nodes { action subject } } }');
  expect(nodes).toEqual([{ action: 'apiTokenTakeOver', subject: 'Lobby screen' }]);
  await admin.mutate(DISABLE, { id: heir.account.id });
  expect(await token.refusal(USERS)).toBe('UNAUTHENTICATED');
});

test('a child that is taken over no longer depends on its parent', async () => {
  const parent = await tokenBy(await site.as('admin'));
  const child = await tokenBy(parent);
  await admin.mutate(TAKE_OVER, { id: child.id });
  await admin.mutate(REVOKE, { id: parent.id });
  expect(await child.refusal(USERS)).toBeUndefined();
});

test('the list says which of a user’s tokens a change of roles would touch', async () => {
  const maker = await site.as('admin');
  await tokenBy(maker, { name: 'Photos', scopes: ['admin:content'] });
  await tokenBy(maker, { name: 'Ledger', scopes: ['admin:giving'] });
  await tokenBy(maker, { name: 'Old', expiresAt: inSeconds(600) });
  travel({ minutes: 11 });
  const query = 'query ($id: ID, $roles: [Role!]) { apiTokens(ownerId: $id, beyondRoles: $roles) { nodes { name } } }';
  const names = async (roles) =>
    (await admin.query(query, { id: maker.account.id, roles })).nodes.map(({ name }) => name);
  expect([await names(['admin']), await names(['editor']), await names([])]).toEqual([
    [],
    ['Ledger'],
    ['Ledger', 'Photos'],
  ]);
});

test('the command prints only a token, which needs no owner, and neither do those that it makes', async () => {
  const { stdout } = await command(
    teardown,
    site.environment,
    'token',
    'create',
    '--name',
    'Cron',
    '--scope',
    'admin:*',
  );
  expect(stdout).toMatch(/^ff_[\w-]{43}\n$/);
  const child = await tokenBy(site.guest().with({ token: stdout.trim() }));
  expect(await listed(child)).toMatchObject({
    status: 'working',
    isFromCommand: true,
    parentName: 'Cron',
    owner: null,
  });
});

test('an open stream ends at its next event once the maker is disabled', async () => {
  const maker = await site.as('admin');
  const feed = await (await tokenBy(maker)).subscribe(CHANGES);
  await admin.mutate(DISABLE, { id: maker.account.id });
  await approve(admin, await ask(await site.as('member'), 'For rain.'));
  expect(await feed.refusal()).toBe('UNAUTHENTICATED');
});

test('before an account is deleted, it is told which of its tokens would stop', async () => {
  const leaver = await site.as('admin');
  await tokenBy(await tokenBy(leaver, { name: 'Bulletin' }), { name: 'Child' });
  await leaver.mutate(REVOKE, { id: (await tokenBy(leaver, { name: 'Revoked' })).id });
  await tokenBy(admin, { name: 'Another’s' });
  const { deletion } = await leaver.query('{ viewer { deletion { apiTokenNames } } }');
  expect(deletion.apiTokenNames).toEqual(['Bulletin', 'Child']);
});
