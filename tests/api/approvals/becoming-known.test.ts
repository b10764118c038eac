import { describe, expect, test } from 'vitest';
import { accountsThatAre, APPROVAL, signUp, statusOf, welcomeCode } from '../../support/approvals.ts';
import { mutation } from '../../support/caller.ts';
import { addGroup, enrol, entryOf, GROUP, LEADER, noticeTitles, readGroup } from '../../support/groups.ts';
import { ASK_TO_MEET, newcomer } from '../../support/inbox.ts';
import { signInByCode } from '../../support/people.ts';
import { startSite } from '../../support/site.ts';
import { transfers } from '../../support/spreadsheets.ts';

const site = await startSite();
const office = await site.as('office');
const CONFIRMED = 'The church has confirmed your account';

const addPerson = async (input) =>
  (await office.mutate(mutation('personCreate', { input: 'PersonInput!' }, 'person { id }'), { input })).person;
const waiting = async ({ account }) => (await accountsThatAre(office, 'waiting')).find(({ id }) => id === account.id);

describe('the queue', () => {
  test('whoever signs up waits on the dashboard, and is told once when approved', async () => {
    const eva = await signUp(site, 'Eva Soto', 'eva@example.org');
    expect(await statusOf(eva)).toBe('waiting');
    expect(await waiting(eva)).toMatchObject({ fullName: 'Eva Soto', email: 'eva@example.org', hasNamesake: false });
    expect(await office.query('{ attentionItems { topic count } }')).toContainEqual({
      topic: 'waitingAccounts',
      count: 1,
    });
    for (let taps = 0; taps < 2; taps += 1) await office.mutate(APPROVAL.approve, { id: eva.account.id });
    expect(await statusOf(eva)).toBe('known');
    expect(await waiting(eva)).toBeUndefined();
    expect(await noticeTitles(eva)).toEqual([CONFIRMED]);
    expect((await site.emailTo('eva@example.org')).subject).toBe(CONFIRMED);
  });

  test('someone with only a phone is told by text, in their language', async () => {
    const { id } = await site.addAccount('stranger', { email: null, phone: '+15595550142', language: 'es' });
    await office.mutate(APPROVAL.approve, { id });
    expect((await site.textTo('+15595550142')).body).toContain('La iglesia confirmó su cuenta');
  });

  test("declining outranks a member's record, until the office approves again", async () => {
    await addPerson({ firstName: 'Gil', email: 'gil@example.org', status: 'member' });
    const gil = await signUp(site, 'Gil', 'gil@example.org');
    await office.mutate(APPROVAL.decline, { id: gil.account.id });
    expect(await statusOf(gil)).toBe('declined');
    expect(await waiting(gil)).toBeUndefined();
    expect(await accountsThatAre(office, 'declined')).toMatchObject([{ id: gil.account.id }]);
    await office.mutate(APPROVAL.approve, { id: gil.account.id });
    expect(await statusOf(gil)).toBe('known');
  });

  test('staff cannot be declined', async () => {
    expect((await office.problem(APPROVAL.decline, { id: office.account.id })).code).toBe('APPROVAL_HAS_ROLE');
  });
});

describe('the record', () => {
  test.each([
    ['member', 'known'],
    ['regular', 'known'],
    ['visitor', 'waiting'],
    ['inactive', 'waiting'],
  ])('of a %s makes the account %s', async (status, expected) => {
    await addPerson({ firstName: status, email: `${status}@example.org`, status });
    expect(await statusOf(await signUp(site, 'Any Name', `${status}@example.org`))).toBe(expected);
  });

  test("a form with a member's name and phone and one's own email opens nothing", async () => {
    const names = { firstName: 'Inés', lastName: 'Mora', phone: '559-555-0171' };
    await addPerson({ ...names, status: 'member' });
    await site
      .guest()
      .mutate(ASK_TO_MEET, { input: { ...newcomer(), ...names, email: 'not-ines@example.org', way: 'atChurch' } });
    expect(await statusOf(await signUp(site, 'Inés Mora', 'not-ines@example.org'))).toBe('waiting');
  });

  test("a merge with a member's record of the same name leaves the account waiting, with a warning", async () => {
    const member = await addPerson({ firstName: 'Luz', lastName: 'Vega', status: 'member' });
    const namesake = await signUp(site, 'Luz Vega', 'not-luz@example.org');
    expect(await waiting(namesake)).toMatchObject({ hasNamesake: true });
    const admin = await site.as('admin');
    await admin.mutate(mutation('personMerge', { fromId: 'ID!', intoId: 'ID!' }), {
      fromId: namesake.account.personId,
      intoId: member.id,
    });
    expect(await waiting(namesake)).toMatchObject({ hasNamesake: true });
  });

  test('an import makes known an account whose address it has, and not one whose name alone it has', async () => {
    const [real, namesake] = [
      await signUp(site, 'Omar Paz', 'omar@example.org'),
      await signUp(site, 'Rita Cano', 'not-rita@example.org'),
    ];
    await transfers(site, office).run(
      'First name,Last name,Email,Status\nOmar,Paz,omar@example.org,Member\nRita,Cano,,Member',
      { overwrite: true, acceptProblems: true },
    );
    expect(await site.sql('SELECT status FROM person WHERE id = $1', [namesake.account.personId])).toEqual([
      { status: 'member' },
    ]);
    expect([await statusOf(real), await statusOf(namesake)]).toEqual(['known', 'waiting']);
  });
});

describe('the welcome code', () => {
  test('works however it is typed, and again when the answer was lost', async () => {
    const { code, url } = await welcomeCode(office);
    expect(url).toMatch(new RegExp(`/welcome#token=${code}$`));
    const stranger = await site.as('stranger');
    for (let taps = 0; taps < 2; taps += 1)
      await stranger.mutate(APPROVAL.redeem, { code: ` ${code.toLowerCase().replace('-', ' ')}` });
    expect(await statusOf(stranger)).toBe('known');
  });

  test('stops working once replaced', async () => {
    const old = await welcomeCode(office);
    const { code } = (await office.mutate(APPROVAL.replaceCode)).welcomeCode;
    const stranger = await site.as('stranger');
    expect((await stranger.problem(APPROVAL.redeem, { code: old.code })).code).toBe('WELCOME_CODE_WRONG');
    await stranger.mutate(APPROVAL.redeem, { code });
  });

  test('takes ten guesses from one account, and costs others on that network nothing', async () => {
    const { code } = await welcomeCode(office);
    const [guesser, neighbour] = [await site.as('stranger'), await site.as('stranger')];
    for (let guess = 0; guess < 10; guess += 1) await guesser.problem(APPROVAL.redeem, { code: `AAAA-000${guess}` });
    expect((await guesser.problem(APPROVAL.redeem, { code })).code).toBe('RATE_LIMITED');
    await neighbour.with({ ip: guesser.ip }).mutate(APPROVAL.redeem, { code });
  });

  test('does not bring back a declined account', async () => {
    const declined = await site.as('stranger', { approval: 'declined' });
    expect((await declined.problem(APPROVAL.redeem, await welcomeCode(office))).code).toBe('WELCOME_CODE_DECLINED');
  });
});

describe('a group', async () => {
  const group = await addGroup(office);
  const leader = await enrol(site, office, group, 'Lena Ríos', { isLeader: true });

  test("takes a stranger's joining as a request, and its leader's yes makes them known", async () => {
    const ben = await signUp(site, 'Ben Ito', 'ben@example.org');
    for (let taps = 0; taps < 2; taps += 1)
      expect((await ben.mutate(GROUP.join, { id: group.id })).tie).toBe('requested');
    expect(await readGroup(ben, group)).toMatchObject({ inside: null, leaderNames: [] });
    expect(await waiting(ben)).toMatchObject({ groupNames: ['Romans'] });
    await leader.mutate(LEADER.approve, await entryOf(office, group, 'Ben Ito'));
    expect(await statusOf(ben)).toBe('known');
    expect(await readGroup(ben, group)).toMatchObject({ ownTie: 'member', leaderNames: ['Lena'] });
  });

  test('vouches for the address that it invites, and not for whoever the link is passed to', async () => {
    await leader.mutate(GROUP.invite, { groupId: group.id, address: 'invited@example.org' });
    await site.emailTo('invited@example.org');
    const [invited, friend] = [
      await signUp(site, 'Ida Lo', 'invited@example.org'),
      await signUp(site, 'Fay Lo', 'friend@example.org'),
    ];
    for (const caller of [friend, invited]) await caller.mutate(GROUP.join, { id: group.id });
    expect([await statusOf(invited), await statusOf(friend)]).toEqual(['known', 'waiting']);
  });

  test('that the office put someone in knows them when they sign up later', async () => {
    const { id: personId } = await addPerson({ firstName: 'Teo', email: 'teo@example.org' });
    await office.mutate(GROUP.addPerson, { groupId: group.id, personId });
    await site.emailTo('teo@example.org');
    expect((await readGroup(await signUp(site, 'Teo', 'teo@example.org'), group)).ownTie).toBe('member');
  });

  test("cannot overrule the office's no", async () => {
    const declined = await site.as('stranger', { fullName: 'Dee Nied', approval: 'declined' });
    await declined.mutate(GROUP.join, { id: group.id });
    expect((await leader.problem(LEADER.approve, await entryOf(office, group, 'Dee Nied'))).code).toBe(
      'GROUP_NEEDS_OFFICE',
    );
    await leader.mutate(GROUP.invite, { groupId: group.id, address: declined.account.email });
    expect((await declined.problem(GROUP.join, { id: group.id })).code).toBe('GROUP_NEEDS_OFFICE');
  });
});

test("the church's own invitation needs no approval", async () => {
  const [admin, stranger] = [await site.as('admin'), await site.as('stranger')];
  await admin.mutate(mutation('userInvite', { input: 'UserInviteInput!' }), {
    input: { email: stranger.account.email, roles: [] },
  });
  expect(await statusOf(stranger)).toBe('known');
});

test('the queue says who is there as a translator, and declining her leaves the role', async () => {
  const [translator, stranger] = [await site.as('translator'), await site.as('stranger')];
  const { nodes } = await office.query('{ accountApprovals(first: 2) { nodes { id isTranslator } } }');
  expect(nodes).toEqual([
    { id: stranger.account.id, isTranslator: false },
    { id: translator.account.id, isTranslator: true },
  ]);
  await office.mutate(APPROVAL.decline, { id: translator.account.id });
  expect((await translator.query('{ adminSession { scopes } }')).scopes).toContain('admin:translations');
});

describe('when the last role is taken away', async () => {
  const admin = await site.as('admin');
  const INVITE = mutation('userInvite', { input: 'UserInviteInput!' }, 'user { id }');
  const invite = async (email) => (await admin.mutate(INVITE, { input: { email, roles: ['editor'] } })).user;
  const demote = ({ id }) =>
    admin.mutate(mutation('userRolesSet', { id: 'ID!', roles: '[Role!]!' }), { id, roles: [] });
  async function signIn(email) {
    await site.emailTo(email);
    return signInByCode(site, email);
  }

  test('whoever got a mistyped invitation waits, whether they signed in before or after', async () => {
    const [account, late] = [await invite('typo@example.org'), await invite('late@example.org')];
    const early = await signIn('typo@example.org');
    for (const each of [account, late]) await demote(each);
    expect([await statusOf(early), await statusOf(await signIn('late@example.org'))]).toEqual(['waiting', 'waiting']);
    expect(await waiting({ account })).toBeDefined();
    await office.mutate(APPROVAL.approve, account);
    expect(await statusOf(early)).toBe('known');
  });

  test('someone whom the office entered stays known', async () => {
    await addPerson({ firstName: 'Noé', email: 'noe@example.org', status: 'regular' });
    const account = await invite('noe@example.org');
    const noe = await signIn('noe@example.org');
    await demote(account);
    expect(await statusOf(noe)).toBe('known');
  });
});
