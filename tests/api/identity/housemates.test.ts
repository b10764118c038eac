import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { newEmail, newPhone } from '../../support/campaigns.ts';
import { ASK_TO_MEET } from '../../support/inbox.ts';
import { addPerson, PERSON_MERGE, PERSON_UPDATE, signInByCode } from '../../support/people.ts';
import { ask } from '../../support/prayer.ts';
import { proveAnother } from '../../support/record-holds.ts';
import { prove, signInAs, viewerOf } from '../../support/shared-sign-in.ts';
import { SIGN_UP } from '../../support/sign-in.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const admin = await site.as('admin');

const CLAIM = mutation('addressClaim', { input: 'AddressInput!' });
const isShared = async (member) => (await viewerOf(member)).isShared;
const signUp = (email, fullName, more = {}) =>
  prove(site, email, { send: SIGN_UP, input: { fullName, password: 'sixsix', ...more } });

async function alone(name) {
  const email = newEmail();
  const person = await addPerson(admin, name, { email });
  return { email, person, member: await signInByCode(site, email) };
}

async function couple() {
  const email = newEmail();
  await addPerson(admin, 'Rosa Muñoz', { email });
  return { email, jose: await addPerson(admin, 'José Muñoz', { email }) };
}

describe('a like name', () => {
  test('is asked who is signing up', async () => {
    const { email } = await alone('John Smith');
    expect((await signUp(email, 'Joan Smith')).names).toEqual(['John Smith', 'Joan Smith']);
  });

  test.each(['Joan Smith', 'John Smith'])('opens no listed account as someone else called %s', async (newName) => {
    const { email, member } = await alone('John Smith');
    const { device } = await (await signUp(email, 'Joan Smith')).answer({ newName });
    expect((await viewerOf(device)).id).not.toBe((await viewerOf(member)).id);
  });

  test.each(['Joan', 'Jon'])('on his form is that of %s, who is on record', async (firstName) => {
    const [{ member }, email] = [await alone('John Smith'), newEmail()];
    const { id } = await addPerson(admin, `${firstName} Smith`, { email });
    await member.mutate(ASK_TO_MEET, { input: { firstName, lastName: 'Smith', email } });
    expect(await site.sql('SELECT FROM inbox_item WHERE person_id = $1', [id])).toHaveLength(1);
  });
});

describe('another adult’s other contact', () => {
  test.each([
    ['email', newEmail()],
    ['phone', newPhone()],
  ])('makes her %s shared, and a sign-up in her name keeps no password', async (channel, address) => {
    await addPerson(admin, 'Rosa Muñoz', { [channel]: address });
    await addPerson(admin, 'José Muñoz', { otherContacts: [{ channel, address }] });
    expect(await isShared((await signUp(address, 'Rosa Muñoz')).device)).toBe(true);
    expect(await site.sql(`SELECT password_hash FROM account WHERE ${channel} = $1`, [address])).toEqual([
      { password_hash: null },
    ]);
  });

  test('does not if he typed it himself, even once the office has saved his record', async () => {
    const [{ person, member }, phone] = [await alone('Any One'), newPhone()];
    await addPerson(admin, 'Rosa Muñoz', { phone });
    await member.mutate(mutation('detailsCorrect', { input: 'OwnDetailsInput!' }), {
      input: { otherPhones: [{ number: phone }] },
    });
    const otherContacts = [{ channel: 'phone', address: phone, kind: 'home' }];
    await admin.mutate(PERSON_UPDATE, { id: person.id, input: { otherContacts } });
    expect(await isShared(await signInByCode(site, phone))).toBe(false);
  });
});

test('an address that staff take off his record before either signs in stays shared, until she claims it', async () => {
  const { email, jose } = await couple();
  const phone = newPhone();
  await admin.mutate(PERSON_UPDATE, { id: jose.id, input: { email: newEmail() } });
  expect(await isShared((await signUp(email, 'Rosa Muñoz')).device)).toBe(true);
  await site.sql('UPDATE account SET phone = $2 WHERE email = $1', [email, phone]);
  await (await signInByCode(site, phone)).mutate(CLAIM, { input: { email } });
  expect(await isShared(await signInByCode(site, email))).toBe(false);
});

describe('a couple’s account that waits for the office', () => {
  test('takes no name from a shared sign-in once it has been used', async () => {
    const { email, member } = await alone('Rosa Muñoz');
    await ask(member, 'zebra', { audience: 'pastors' });
    await addPerson(admin, 'José Muñoz', { email });
    await site.sql('UPDATE account SET person_id = NULL, full_name = NULL WHERE email = $1', [email]);
    const jose = await signInAs(site, email, null);
    const { errors } = await jose.request(
      'mutation { profileUpdate(input: { fullName: "José Muñoz" }) { userErrors { code } } }',
    );
    expect(errors[0].extensions.reason).toBe('SHARED_SIGN_IN');
  });

  test('is listed in place of her record when it has a password', async () => {
    const { email } = await couple();
    await signInByCode(site, email);
    await site.sql("UPDATE account SET full_name = 'Rosa Muñoz', password_hash = 'x' WHERE email = $1", [email]);
    expect((await prove(site, email)).names).toEqual(['Rosa Muñoz', 'José Muñoz']);
  });
});

test('her second account is nobody else once the records are merged', async () => {
  const { email, person } = await alone('Rosa Muñoz');
  const { device } = await (await signUp(email, 'Eva Muñoz')).answer({ newName: 'Rosa Muñoz García' });
  const [twin] = await site.sql('SELECT person_id FROM account WHERE id = $1', [(await viewerOf(device)).id]);
  await admin.mutate(PERSON_MERGE, { fromId: twin.person_id, intoId: person.id });
  const again = await prove(site, email);
  expect([again.choices, await isShared(again.device)]).toEqual([null, false]);
  await again.device.mutate(CLAIM, { input: { email } });
});

test('his phone, which she gave at sign-up, still asks after he has used it, and joins hers as shared', async () => {
  const phone = newPhone();
  await addPerson(admin, 'José Ruiz', { phone });
  const { device: ana } = await signUp(newEmail(), 'Ana Ruiz', { phone });
  const jose = await signInAs(site, phone, 'José Ruiz');
  await ask(jose, 'zebra', { audience: 'pastors' });
  expect((await prove(site, phone)).names).toEqual(['José Ruiz', null]);
  await proveAnother(site, ana, { phone });
  expect([(await viewerOf(ana)).sharedAddresses, await isShared(jose)]).toEqual([[phone], true]);
});
