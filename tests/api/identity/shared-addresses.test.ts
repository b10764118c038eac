import { describe, expect, test } from 'vitest';
import { OPEN_WHEN_SHARED } from '#platform/access/shared-sign-in.ts';
import { siteSchema } from '#server/app/schema.ts';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { ASK_TO_MEET } from '../../support/inbox.ts';
import { PASSKEY_BEGIN } from '../../support/passkeys.ts';
import { addPerson, PERSON_MERGE, PERSON_UPDATE, readPerson, signInByCode } from '../../support/people.ts';
import { ask, read } from '../../support/prayer.ts';
import { CLOSED, confirmAll, OPEN, proveAnother, reachOf, recordHolds } from '../../support/record-holds.ts';
import {
  CODE_AS,
  LINK_AS,
  OFFICE_CODE,
  OFFICE_CODE_REDEEM,
  prove,
  signInAs,
  typeSecondCode,
  viewerOf,
} from '../../support/shared-sign-in.ts';
import {
  ADMIN_START,
  CODE_SEND,
  PASSWORD_CHANGE,
  PASSWORD_SIGN_IN,
  RESET_SEND,
  SIGN_UP,
} from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const { office, treasurer, pastor, addHistory } = await recordHolds(site);
const admin = await site.as('admin');

async function couple(rosaHas = {}, luisHas = {}) {
  const email = newEmail();
  const rosa = await addPerson(admin, 'Rosa Muñoz', { email, status: 'member', ...rosaHas });
  const luis = await addPerson(admin, 'Luis Muñoz', { email, status: 'member', ...luisHas });
  return { email, rosa, luis };
}

const isShared = async (member) => (await viewerOf(member)).isShared;
const accountsOf = async (person) => (await readPerson(office, person, 'accounts { id }')).accounts;
const withPassword = async (email, password) =>
  site
    .guest()
    .with({ token: (await site.guest().mutate(PASSWORD_SIGN_IN, { input: { email, password } })).accessToken });
const signUp = (email, fullName, password) => prove(site, email, { send: SIGN_UP, input: { fullName, password } });

describe('who are you?', () => {
  test('is asked only after the right code, and names only living adults', async () => {
    const { email } = await couple();
    await addPerson(admin, 'Nico Muñoz', { email, isChild: true });
    await addPerson(admin, 'Teen Muñoz', { email, birthDate: `${new Date().getFullYear() - 15}-01-01` });
    await addPerson(admin, 'Raúl Muñoz', { email, status: 'deceased' });
    const { names, accessToken, proof } = await prove(site, email);
    expect({ names, accessToken }).toEqual({ names: ['Rosa Muñoz', 'Luis Muñoz'], accessToken: null });
    const guess = await site.guest().query(CODE_AS, { ...proof, code: 'wrong' });
    expect(guess).toMatchObject({ choices: null, userErrors: [{ code: 'WRONG_CODE' }] });
  });

  test('gives each their own account and record, the second time too', async () => {
    const { email, rosa, luis } = await couple();
    const [first, second] = [await signInAs(site, email, 'Rosa Muñoz'), await signInAs(site, email, 'Luis Muñoz')];
    const again = await signInAs(site, email, 'Rosa Muñoz');
    expect(await accountsOf(rosa)).toEqual([{ id: (await viewerOf(first)).id }]);
    expect(await accountsOf(luis)).toEqual([{ id: (await viewerOf(second)).id }]);
    expect(await viewerOf(again)).toEqual(await viewerOf(first));
  });

  test('is asked on a shared phone, and of a link, which the answer spends', async () => {
    const phone = newPhone();
    const { email } = await couple({ phone }, { phone });
    expect((await prove(site, phone)).names).toEqual(['Rosa Muñoz', 'Luis Muñoz']);
    await site.guest().mutate(CODE_SEND, { input: { email } });
    const { token } = await site.emailTo(email);
    const [{ id: choiceId }] = (await site.guest().mutate(LINK_AS, { token, asksWho: true })).choices;
    await site.guest().mutate(LINK_AS, { token, choiceId });
    expect((await site.guest().problem(LINK_AS, { token, choiceId })).code).toBe('LINK_EXPIRED');
  });

  test('takes no answer from another address’s list', async () => {
    const [{ id: choiceId }] = (await prove(site, (await couple()).email)).choices;
    const { proof, device } = await prove(site, (await couple()).email);
    expect((await device.problem(CODE_AS, { ...proof, choiceId })).code).toBe('CHOICE_GONE');
  });

  test('tells two of one name apart by their years', async () => {
    const email = newEmail();
    for (const birthDate of ['1948-03-01', '1975-05-02']) await addPerson(admin, 'Amos Tull', { email, birthDate });
    expect((await prove(site, email)).choices.map(({ hint }) => hint)).toEqual(['1948', '1975']);
  });

  test('adds someone who is not on the list, who may choose a password at once', async () => {
    const { email } = await couple();
    const { device, needsPassword } = await (await prove(site, email)).answer({ newName: 'Eva Muñoz' });
    expect(needsPassword).toBe(true);
    await device.mutate(PASSWORD_CHANGE, { input: { password: 'evas own' } });
    expect(await viewerOf(await withPassword(email, 'evas own'))).toMatchObject({
      fullName: 'Eva Muñoz',
      isShared: false,
    });
  });

  test('two who sign up with one email each get a record, and each password opens its own', async () => {
    const email = newEmail();
    await signUp(email, 'Rosa Vela', 'rosas own');
    const { choices, answer } = await signUp(email, 'Luis Vela', 'luiss own');
    expect(choices).toMatchObject([{ name: 'Rosa Vela' }, { name: 'Luis Vela', isNew: true }]);
    await answer({ choiceId: choices[1].id });
    const recordOf = async (password) =>
      (await (await withPassword(email, password)).query('{ viewer { dataExport } }')).dataExport.person.firstName;
    expect([await recordOf('rosas own'), await recordOf('luiss own')]).toEqual(['Rosa', 'Luis']);
    const input = { password: 'rosas own', currentPassword: 'luiss own' };
    expect((await (await withPassword(email, 'luiss own')).problem(PASSWORD_CHANGE, { input })).code).toBe(
      'PASSWORD_NOT_YOURS_ALONE',
    );
  });

  test('is never asked of a program written for 1.0.0, whose account the right person then takes over', async () => {
    const { email, rosa } = await couple();
    const { id } = await viewerOf(await signInByCode(site, email));
    await signInAs(site, email, 'Rosa Muñoz');
    expect(await accountsOf(rosa)).toEqual([{ id }]);
  });
});

describe('a shared sign-in', async () => {
  const { email } = await couple();
  let rosa;

  test('says that it is one', async () => {
    rosa = await signInAs(site, email, 'Rosa Muñoz');
    expect(await viewerOf(rosa)).toMatchObject({ isShared: true, sharedAddresses: [email] });
  });

  test.each([
    '{ viewer { prayers { totalCount } } }',
    '{ viewer { studyEntries { totalCount } } }',
    '{ viewer { giving { isLinked } } }',
    '{ viewer { statements { year } } }',
    '{ viewer { dataExport } }',
    '{ viewer { devices { id } } }',
    'mutation { recurringGiftStop(id: "00000000-0000-4000-8000-000000000000") { userErrors { code } } }',
    '{ viewer { helping { id } } }',
    '{ viewer { eventRsvps(forPersonId: "another") { id } } }',
    mutation('accountDelete'),
    mutation('otherDevicesSignOut'),
    mutation('twoFactorBegin'),
    PASSKEY_BEGIN,
    ADMIN_START,
    'mutation { passwordChange(input: { password: "his choice" }) { userErrors { code } } }',
    'mutation { addressChangeRequest(input: { phone: "5595550199" }) { userErrors { code } } }',
  ])('is refused %s', async (document) => {
    const { errors } = await rosa.request(document);
    expect(errors[0].extensions).toEqual({ code: 'FORBIDDEN', reason: 'SHARED_SIGN_IN' });
  });

  test('is told what to do, in her language', async () => {
    const { errors } = await rosa.with({ language: 'es' }).request('{ viewer { dataExport } }');
    expect(errors[0].message).toMatch(/^Esto es privado.*Entre con su propio teléfono/);
  });

  test('still opens what is not private', async () => {
    expect(
      await rosa.refusal('{ viewer { name eventRsvps { id } groups { id } } directory { totalCount } }'),
    ).toBeUndefined();
  });

  test('has only real fields on its list', () => {
    const isReal = ([type, field]) => field in siteSchema().getType(type).getFields();
    expect([...OPEN_WHEN_SHARED].filter((name) => !isReal(name.split('.')))).toEqual([]);
  });

  test.each([false, true])(
    'gets no password by signing up in her name (she has an account: %s)',
    async (hasAccount) => {
      const pair = await couple();
      if (hasAccount) await signInAs(site, pair.email, 'Rosa Muñoz');
      const input = { fullName: 'Rosa Muñoz', password: 'his choice', phone: newPhone() };
      const asHer = await signInAs(site, pair.email, 'Rosa Muñoz', { send: SIGN_UP, input });
      expect(await viewerOf(asHer)).toMatchObject({ isShared: true, unverifiedPhone: null });
      const credentials = { input: { email: pair.email, password: 'his choice' } };
      expect((await site.guest().problem(PASSWORD_SIGN_IN, credentials)).code).toBe('INVALID_CREDENTIALS');
    },
  );

  test('stays shared by a reset link', async () => {
    expect(await isShared(await signInAs(site, email, 'Rosa Muñoz', { send: RESET_SEND }))).toBe(true);
  });
});

describe('an address that becomes shared', () => {
  async function alone() {
    const email = newEmail();
    const person = await addPerson(admin, 'Rosa Muñoz', { email, status: 'member' });
    return { email, person, rosa: await signInByCode(site, email) };
  }

  test('closes her open session at once, and her password still opens everything', async () => {
    const { email, rosa } = await alone();
    const prayer = await ask(rosa, 'zebra', { audience: 'pastors' });
    await rosa.mutate(PASSWORD_CHANGE, { input: { password: 'rosas own' } });
    const byCode = await signInByCode(site, email);
    await addPerson(office, 'Luis Muñoz', { email });
    expect([await read(byCode, prayer), await isShared(byCode), await isShared(rosa)]).toEqual([null, true, false]);
    expect(await read(await withPassword(email, 'rosas own'), prayer)).toMatchObject({ body: 'zebra' });
  });

  test('closes the portal to a link, and not to a password', async () => {
    const { email } = await site.addAccount('editor');
    const byCode = await signInByCode(site, email);
    const inPortal = byCode.with({ token: (await byCode.mutate(ADMIN_START)).adminToken });
    await addPerson(office, 'Her Husband', { email });
    expect(await inPortal.refusal('{ adminSession { name } }')).toBe('UNAUTHENTICATED');
    await (await withPassword(email, PASSWORD)).mutate(ADMIN_START);
    const invite = mutation('userInvite', { input: 'UserInviteInput!' });
    expect((await admin.problem(invite, { input: { email, roles: ['treasurer'] } })).code).toBe('ADDRESS_SHARED');
  });

  test('is not made so by a stranger’s form', async () => {
    const { email } = await alone();
    await site.guest().mutate(ASK_TO_MEET, { input: { firstName: 'Any', lastName: 'One', email } });
    expect(await isShared((await prove(site, email)).device)).toBe(false);
  });

  test.each([
    ['moves to another email', (luis) => proveAnother(site, luis, { email: newEmail() })],
    ['deletes his account', (luis) => luis.mutate(mutation('accountDelete'))],
  ])('stays so when he %s, until she says that it is hers', async (_, leave) => {
    const { email, rosa } = await alone();
    await rosa.mutate(PASSWORD_CHANGE, { input: { password: 'rosas own' } });
    const { choices, answer } = await signUp(email, 'Luis Muñoz', 'luiss own');
    const luis = (await answer({ choiceId: choices[1].id })).device;
    const claim = [mutation('addressClaim', { input: 'AddressInput!' }), { input: { email } }];
    expect((await rosa.problem(...claim)).code).toBe('ADDRESS_STILL_SHARED');
    await leave(luis);
    const asHer = await signInByCode(site, email);
    expect(await isShared(asHer)).toBe(true);
    await rosa.mutate(...claim);
    expect(await asHer.refusal('{ viewer { id } }')).toBe('UNAUTHENTICATED');
    expect(await isShared(await signInByCode(site, email))).toBe(false);
  });

  test.each([
    ['dies', (other) => office.mutate(PERSON_UPDATE, { id: other.id, input: { status: 'deceased' } })],
    ['was her duplicate', (other, { id }) => office.mutate(PERSON_MERGE, { fromId: other.id, intoId: id })],
  ])('is hers again when the other %s', async (_, settle) => {
    const { email, person } = await alone();
    const other = await addPerson(office, 'Rosita Muñoz', { email });
    const rosa = await signInAs(site, email, 'Rosa Muñoz');
    expect(await isShared(rosa)).toBe(true);
    await settle(other, person);
    expect(await isShared(rosa)).toBe(false);
  });
});

describe('a first way of her own', () => {
  let donors = 0;
  async function donor(details = {}) {
    const { email, rosa } = await couple({ lastName: `Donor${(donors += 1)}`, ...details });
    await addHistory(rosa);
    const shared = await signInAs(site, email, rosa.name);
    return { email, rosa, shared, accountId: (await viewerOf(shared)).id };
  }

  test('is a phone that only her record has', async () => {
    const phone = newPhone();
    const { accountId } = await donor({ phone });
    const { device } = await prove(site, phone);
    expect(await viewerOf(device)).toMatchObject({ id: accountId, phone, isShared: false });
    expect(await reachOf(device)).toEqual(OPEN);
  });

  test('or one that the office adds, which is held', async () => {
    const [{ rosa, accountId }, phone] = [await donor(), newPhone()];
    await office.mutate(PERSON_UPDATE, { id: rosa.id, input: { phone } });
    const { device } = await prove(site, phone);
    expect([(await viewerOf(device)).id, await reachOf(device)]).toEqual([accountId, CLOSED]);
    for (const staff of [treasurer, pastor]) await confirmAll(staff, rosa);
    expect(await reachOf(device)).toEqual(OPEN);
  });

  test('but a held phone and the shared mailbox do not open what she has written', async () => {
    const [email, phone] = [newEmail(), newPhone()];
    const rosa = await addPerson(admin, 'Rosa Muñoz', { email });
    await ask(await signInByCode(site, email), 'zebra', { audience: 'pastors' });
    await addPerson(office, 'Luis Muñoz', { email });
    await office.mutate(PERSON_UPDATE, { id: rosa.id, input: { phone } });
    const { choices, answer } = await prove(site, phone);
    const luis = await typeSecondCode(site, await answer({ choiceId: choices[0].id }), email);
    expect(await viewerOf(luis)).toMatchObject({ isShared: true, phone: null });
  });

  test('or the office’s code, given in person, which is held and works once', async () => {
    const { email, rosa, shared, accountId } = await donor();
    const { code } = await office.mutate(OFFICE_CODE, { accountId });
    const input = { code, password: 'rosas own' };
    const luis = await signInAs(site, email, 'Luis Muñoz');
    expect((await luis.problem(OFFICE_CODE_REDEEM, { input })).code).toBe('WRONG_CODE');
    expect((await shared.problem(OFFICE_CODE_REDEEM, { input: { ...input, password: 'x' } })).code).toBe(
      'PASSWORD_TOO_SHORT',
    );
    await shared.mutate(OFFICE_CODE_REDEEM, { input });
    expect((await shared.problem(OFFICE_CODE_REDEEM, { input })).code).toBe('WRONG_CODE');
    expect(await reachOf(shared)).toEqual(CLOSED);
    for (const staff of [treasurer, pastor]) await confirmAll(staff, rosa);
    expect(await reachOf(await withPassword(email, 'rosas own'))).toEqual(OPEN);
  });

  test('which a clerk cannot give to someone who shares her mailbox, or to staff', async () => {
    const { email, accountId } = await donor();
    const clerk = await site.as('office');
    await site.sql('UPDATE account SET email = $1 WHERE id = $2', [email, clerk.account.id]);
    expect((await clerk.problem(OFFICE_CODE, { accountId })).code).toBe('OWN_PERSON_LINK');
    expect((await office.problem(OFFICE_CODE, { accountId: clerk.account.id })).code).toBe('OFFICE_CODE_FOR_STAFF');
  });
});
