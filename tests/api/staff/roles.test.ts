import { describe, expect, test } from 'vitest';
import { AuditEntry } from '#platform/access/audit.ts';
import { staffWith } from '#modules/identity';
import { staffResponsibleFor } from '#modules/notices';
import { statements } from '#server/migrations/0571-invitations.ts';
import { isTwoFactorRequired } from '#server/modules/identity/two-factor.ts';
import { mutation } from '../../support/caller.ts';
import { inDays, travel } from '../../support/clock.ts';
import * as api from '../../support/sign-in.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin', { fullName: 'Íñigo Muñoz' });
const CREATE = mutation('staffRoleCreate', { input: 'StaffRoleInput!' }, 'staffRole { id }');
const UPDATE = mutation('staffRoleUpdate', { id: 'ID!', input: 'StaffRoleInput!', version: 'Int' });
const DELETE = mutation('staffRoleDelete', { id: 'ID!' });
const CHANGE = mutation('userRolesChange', { id: 'ID!', give: '[ID!]! = []', take: '[ID!]! = []' });
const TOKEN = mutation('apiTokenCreate', { input: 'ApiTokenInput!' }, 'token');
const PEOPLE = '{ people { totalCount } }';
const GIFTS = '{ gifts { totalCount } }';

let made = 0;
async function role(scopes, more = {}) {
  const input = { name: { en: `Role ${(made += 1)}` }, scopes: scopes.map((each) => `admin:${each}`), ...more };
  return (await admin.mutate(CREATE, { input })).staffRole.id;
}
const holder = (...roles) => site.as('editor', { roles });
const codeOf = async (caller, ...request) => (await caller.problem(...request)).code;

describe('roles', () => {
  test("an edit reaches an open session and its owner's token on their next request", async () => {
    const id = await role(['users', 'people']);
    const clerk = await holder(id);
    const program = site.guest().with(await clerk.mutate(TOKEN, { input: { name: 'Sync', scopes: ['admin:people'] } }));
    const answers = () => Promise.all([clerk, program].map((caller) => caller.refusal(PEOPLE)));
    expect(await answers()).toEqual([undefined, undefined]);
    await admin.mutate(UPDATE, { id, input: { isReadOnly: true } });
    expect(await answers()).toEqual([undefined, 'UNAUTHENTICATED']);
    await admin.mutate(UPDATE, { id, input: { isReadOnly: false, scopes: ['admin:users'] } });
    expect(await answers()).toEqual(['FORBIDDEN', 'UNAUTHENTICATED']);
  });

  test('a deleted role leaves its holders, and cannot be given again', async () => {
    const id = await role(['people']);
    const clerk = await holder(id);
    await admin.mutate(DELETE, { id });
    expect(await clerk.refusal(PEOPLE)).toBe('UNAUTHENTICATED');
    expect(await codeOf(admin, CHANGE, { id: clerk.account.id, give: [id] })).toBe('ROLE_GONE');
  });

  test('nobody gives or takes a scope that they lack', async () => {
    const [own, beyond] = [await role(['users', 'events']), await role(['giving'])];
    const manager = await holder(own, await role(['giving'], { isReadOnly: true }));
    const attempts = [
      [CREATE, { input: { name: { en: 'Mine' }, scopes: ['admin:giving'] } }],
      [UPDATE, { id: own, input: { scopes: ['admin:users', 'admin:giving'] } }],
      [UPDATE, { id: beyond, input: { scopes: ['admin:events'] } }],
      [UPDATE, { id: 'reviewer', input: { isReadOnly: false } }],
      [UPDATE, { id: 'admin', input: { name: { en: 'Greeter' } } }],
      [DELETE, { id: beyond }],
      [CHANGE, { id: (await site.addAccount('member')).id, give: [beyond] }],
      [CHANGE, { id: (await site.addAccount('treasurer')).id, take: ['treasurer'] }],
      [TOKEN, { input: { name: 'Mine', scopes: ['admin:giving'] } }],
    ];
    for (const attempt of attempts) expect(await codeOf(manager, ...attempt)).toBe('BEYOND_OWN_ACCESS');
  });

  test('a token that expires cannot widen a role', async () => {
    const input = { name: 'Brief', scopes: ['admin:*'], expiresAt: new Date(Date.now() + 86_400_000) };
    const program = site.guest().with(await admin.mutate(TOKEN, { input }));
    const widening = { id: await role(['events']), input: { scopes: ['admin:giving'] } };
    expect(await codeOf(program, UPDATE, widening)).toBe('ACCESS_OUTLASTS_TOKEN');
  });

  test.each([
    [UPDATE, { id: 'admin', input: { scopes: ['admin:users'] } }, 'ADMINISTRATOR_IS_FIXED'],
    [UPDATE, { id: 'admin', input: { isReadOnly: true } }, 'ADMINISTRATOR_IS_FIXED'],
    [DELETE, { id: 'admin' }, 'READY_ROLE_STAYS'],
    [UPDATE, { id: 'editor', input: { scopes: ['admin:*'] } }, 'ONLY_ADMINISTRATOR_HAS_ALL'],
    [UPDATE, { id: 'editor', input: { scopes: ['admin:portal'] } }, 'REQUIRED'],
    [UPDATE, { id: 'editor', input: { scopes: ['admin:all'] } }, 'UNKNOWN_SCOPE'],
    [UPDATE, { id: 'editor', input: { name: { es: 'TESORERIA' } } }, 'ROLE_NAME_TAKEN'],
    [UPDATE, { id: 'editor', input: { isReadOnly: true }, version: 0 }, 'EDIT_CONFLICT'],
  ])('refusal %#: $2', async (document, variables, code) => {
    expect(await codeOf(admin, document, variables)).toBe(code);
  });

  test('who is told, who may be assigned and who needs two-factor follow the scopes', async () => {
    const [helper, looker] = [
      await holder(await role(['inbox'])),
      await holder(await role(['inbox'], { isReadOnly: true })),
    ];
    const assignable = (await admin.query('{ signUpAssignees { id } }')).map(({ id }) => id);
    expect(assignable).toContain(helper.account.id);
    expect(assignable).not.toContain(looker.account.id);
    expect((await staffResponsibleFor(site.ctx(), 'admin:inbox')).map(({ id }) => id)).toEqual([helper.account.id]);
    expect(await staffWith(site.ctx(), 'admin:inbox', 'admin:giving')).toMatchObject([{ id: admin.account.id }]);
    const onPublicSite = { ...site.ctx(), config: { hasPublicAddress: true } };
    const needs = ['reviewer', 'translator', 'editor'].map((id) => isTwoFactorRequired(onPublicSite, [id]));
    expect(await Promise.all(needs)).toEqual([true, false, false]);
  });

  test("a program written for the enum reads a holder of the church's own role, and can take all of her access", async () => {
    const clerk = await holder('editor', await role(['people']));
    expect(await clerk.query('{ adminSession { availableRoles } }')).toEqual({ availableRoles: ['editor'] });
    expect(await clerk.query('{ viewer { roles } }')).toEqual({ roles: ['editor'] });
    await admin.mutate(mutation('userRolesSet', { id: 'ID!', roles: '[Role!]!' }), { id: clerk.account.id, roles: [] });
    expect(await clerk.refusal(PEOPLE)).toBe('UNAUTHENTICATED');
  });
});

describe('a reviewer', () => {
  const PERSON = mutation('personCreate', { input: 'PersonInput!' });

  test('beside another role changes only what that role opens', async () => {
    const both = await holder('reviewer', 'treasurer');
    expect([await both.refusal(PEOPLE), await both.refusal(GIFTS)]).toEqual([undefined, undefined]);
    expect(await both.refusal(PERSON, { input: { firstName: 'Ana' } })).toBe('FORBIDDEN');
    await both.mutate(mutation('fundCreate', { input: 'FundInput!' }), { input: { name: { en: 'Roof' } } });
  });

  test('beside another role gets no staff powers in a mutation that members share', async () => {
    const [{ id }] = await site.sql('SELECT id FROM study_group LIMIT 1');
    const add = [
      mutation('groupMeetingCreate', { groupId: 'ID!', input: 'GroupMeetingInput!' }),
      { groupId: id, input: { day: inDays(200), time: '19:00' } },
    ];
    expect(await codeOf(await holder('reviewer', 'treasurer'), ...add)).toBe('NOT_FOUND');
    await (await holder('reviewer', 'office')).mutate(...add);
  });

  test('uploads nothing', async () => {
    const upload = mutation('imageUpload', { file: 'Upload!' });
    expect(await (await site.as('reviewer')).refusal(upload, { file: new File(['x'], 'x.png') })).toBe('FORBIDDEN');
  });
});

describe('an invitation', () => {
  const USER = 'user { id invitation { id } }';
  const INVITE = mutation('userInvite', { input: 'UserInviteInput!' }, USER);
  const CORRECT = mutation('invitationCorrect', { id: 'ID!', input: 'UserInviteInput!' }, USER);
  const [RESEND, WITHDRAW] = ['invitationResend', 'invitationWithdraw'].map((name) => mutation(name, { id: 'ID!' }));
  const invite = async (email, roles = ['office']) => (await admin.mutate(INVITE, { input: { email, roles } })).user;
  const accountsAt = (email) => site.sql('SELECT roles, approval FROM account WHERE email = $1', [email]);
  async function stateOf({ id }, reader = admin) {
    const selection = 'invitation { status delivery { status explanation } }';
    return (await reader.query(`query ($id: ID!) { user(id: $id) { ${selection} } }`, { id })).invitation;
  }

  test('waits, is sent, and is accepted', async () => {
    const user = await invite('rosa@example.org');
    expect(await stateOf(user)).toMatchObject({ status: 'open', delivery: { status: 'queued' } });
    const { token } = await site.emailTo('rosa@example.org');
    expect(await stateOf(user)).toMatchObject({ status: 'open', delivery: { status: 'sent' } });
    await site.guest().mutate(api.LINK_SIGN_IN, { token });
    expect((await stateOf(user)).status).toBe('accepted');
    expect(await codeOf(admin, RESEND, user.invitation)).toBe('INVITATION_ACCEPTED');
  });

  test('that the mail server refuses says why, and can be sent again', async () => {
    site.smtp.refusalFor = () => 550;
    const user = await invite('full@example.org');
    await site.runJobs();
    site.smtp.refusalFor = () => undefined;
    expect((await stateOf(user)).delivery).toEqual({
      status: 'failed',
      explanation: 'The mail server refused this address.',
    });
    await admin.mutate(RESEND, user.invitation);
    await site.emailTo('full@example.org');
    expect((await stateOf(user)).delivery.status).toBe('sent');
  });

  test('from before the upgrade is found again, with what became of its email', async () => {
    site.smtp.refusalFor = () => 550;
    const user = await invite('earlier@example.org');
    await site.runJobs();
    site.smtp.refusalFor = () => undefined;
    await site.sql('DELETE FROM invitation');
    await site.sql(statements.at(-1));
    expect(await stateOf(user)).toMatchObject({ status: 'open', delivery: { status: 'failed' } });
  });

  test('expires after seven days', async () => {
    const user = await invite('late@example.org');
    travel({ days: 7, minutes: 1 });
    expect((await stateOf(user, await site.as('admin'))).status).toBe('expired');
  });

  test('once corrected has one account, and every link to the wrong address is dead', async () => {
    const user = await invite('luis@exmaple.org');
    const { token: first } = await site.emailTo('luis@exmaple.org');
    await admin.mutate(RESEND, user.invitation);
    const { token: second } = await site.emailTo('luis@exmaple.org');
    await admin.mutate(CORRECT, { ...user.invitation, input: { email: 'luis@example.org', roles: ['office'] } });
    for (const token of [first, second])
      expect(await codeOf(site.guest(), api.LINK_SIGN_IN, { token })).toBe('LINK_EXPIRED');
    expect(await accountsAt('luis@exmaple.org')).toEqual([]);
    await site
      .guest()
      .mutate(api.LINK_SIGN_IN, await site.emailTo('luis@example.org').then(({ token }) => ({ token })));
    expect(await accountsAt('luis@example.org')).toEqual([{ roles: ['office'], approval: null }]);
  });

  test("that went to another's account gives that account back as it was", async () => {
    const { email } = (await site.as('editor')).account;
    const user = await invite(email, ['editor', 'treasurer']);
    await admin.mutate(CORRECT, { ...user.invitation, input: { email: 'right@example.org', roles: ['treasurer'] } });
    expect(await accountsAt(email)).toEqual([{ roles: ['editor'], approval: null }]);
    await site.emailTo('right@example.org');
    expect(site.smtp.emails.filter(({ to }) => to === email)).toEqual([]);
  });

  test('corrected to a bad address stays as it was', async () => {
    const user = await invite('kept@example.org');
    const input = { email: 'other@example.org', roleIds: ['gone'] };
    expect(await codeOf(admin, CORRECT, { ...user.invitation, input })).toBe('ROLE_GONE');
    expect(await accountsAt('kept@example.org')).toEqual([{ roles: ['office'], approval: null }]);
  });

  test('withdrawn leaves no account, and says so the second time', async () => {
    const { invitation } = await invite('nobody@example.org');
    await admin.mutate(WITHDRAW, invitation);
    expect(await accountsAt('nobody@example.org')).toEqual([]);
    expect(await codeOf(admin, WITHDRAW, invitation)).toBe('INVITATION_GONE');
  });

  test.each([[['office']], [[]]])('with roles %j that a stranger accepted can still be taken back', async (roles) => {
    const email = `stranger${roles.length}@example.org`;
    const { invitation } = await invite(email, roles);
    const stranger = site.guest();
    const { accessToken } = await stranger.mutate(api.LINK_SIGN_IN, { token: (await site.emailTo(email)).token });
    await admin.mutate(WITHDRAW, invitation);
    const viewer = await stranger.with({ token: accessToken }).query('{ viewer { isStaff approvalStatus } }');
    expect(viewer).toEqual({ isStaff: false, approvalStatus: 'waiting' });
  });
});

describe('the audit log', () => {
  async function found(search) {
    const query = 'query ($search: String) { auditEntries(search: $search) { nodes { action } } }';
    return [...new Set((await admin.query(query, { search })).nodes.map(({ action }) => action))];
  }

  test.each([
    ['Withdrew an invitation', 'invitationWithdraw'],
    ['RETIRO UNA INVITACION', 'invitationWithdraw'],
    ['eliminó rol inigo munoz', 'staffRoleDelete'],
    ['invitó Oficina · rosa@example.org', 'userInvite'],
    ['invited no roles', 'userInvite'],
    ['creó un rol “personas y hogares”', 'staffRoleCreate'],
    ['edited solo lectura', 'staffRoleUpdate'],
    ['opened the portal signed in', 'adminSessionStart'],
    ['staffRoleDelete', 'staffRoleDelete'],
  ])('finds %s', async (search, action) => {
    expect(await found(search)).toEqual([action]);
  });

  test('finds a refusal by the word that stands for it', async () => {
    await site.guest().problem(mutation('adminLogin', { email: 'String!', password: 'String!' }), {
      email: 'x@example.org',
      password: 'wrong',
    });
    expect(await found('rechazado')).toEqual(['adminLogin']);
  });

  test("finds a row by its dates on the church's clock, its amounts and its facts, as the page spells them", async () => {
    const entry = { actorKind: 'admin', actorName: 'Julio', ip: '' };
    await site.ctx().db.insert(AuditEntry, [
      {
        ...entry,
        action: 'eventDateChange',
        createdAt: new Date('2021-03-05T02:30Z'),
        details: { day: '2021-11-14', reach: 'one' },
      },
      {
        ...entry,
        action: 'personUpdate',
        createdAt: new Date('2021-03-14T20:00Z'),
        details: { changed: ['lastName'], cashCents: 123456, isLeader: false },
      },
    ]);
    const first = ['March 4, 2021, 6:30 PM', '4 de marzo de 2021, 6:30\u00a0p.\u00a0m.', 'julio november 14 una fecha'];
    for (const search of first) expect(await found(search), search).toEqual(['eventDateChange']);
    for (const search of ['14 de marzo de 2021', 'julio apellido', 'Cash: $1,234.56 · Leader: no'])
      expect(await found(search), search).toEqual(['personUpdate']);
    expect(await found('March 5, 2021')).toEqual([]);
  });

  test('needs every word', async () => {
    expect(await found('Withdrew zebra')).toEqual([]);
  });
});
