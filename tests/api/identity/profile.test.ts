import { expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { travel } from '../../support/clock.ts';
import { picture } from '../../support/pictures.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();
const UPDATE = mutation('profileUpdate', { input: 'ProfileInput!' }, 'viewer { name fullName language }');
const REQUEST = mutation('addressChangeRequest', { input: 'AddressChangeInput!' }, 'requestId');
const CONFIRM = mutation('addressChangeConfirm', { requestId: 'String!', code: 'String!' });

test('the name falls back from username to display name, full name and email', async () => {
  const member = await site.as('member', { email: 'ana.cruz@example.org' });
  const nameAfter = async (input) => (await member.mutate(UPDATE, { input })).viewer.name;
  expect(await nameAfter({ username: 'Ana C', displayName: 'Anita', fullName: 'Ana Cruz' })).toBe('anac');
  expect(await nameAfter({})).toBe('anac');
  expect(await nameAfter({ username: null })).toBe('Anita');
  expect(await nameAfter({ displayName: ' ' })).toBe('Ana Cruz');
  expect(await nameAfter({ fullName: null })).toBe('ana.cruz');
});

test('a first sign-in takes its name from the one record that matches, and only then', async () => {
  const office = await site.as('office');
  for (const [firstName, email] of [
    ['Lucía', 'lucia@example.org'],
    ['Raúl', 'vegas@example.org'],
    ['Inés', 'vegas@example.org'],
  ]) {
    await office.mutate(mutation('personCreate', { input: 'PersonInput!' }), {
      input: { firstName, lastName: 'Vega', email },
    });
  }
  async function signIn(email) {
    const device = site.guest();
    const { requestId } = await device.mutate(api.CODE_SEND, { input: { email } });
    const { code } = await site.emailTo(email);
    device.token = (await device.mutate(api.CODE_SIGN_IN, { requestId, code })).accessToken;
    return device;
  }
  const nameOf = async (device) => (await device.query('{ viewer { fullName } }')).fullName;
  expect(await nameOf(await signIn('vegas@example.org'))).toBeNull();
  const lucia = await signIn('lucia@example.org');
  expect(await nameOf(lucia)).toBe('Lucía Vega');
  await lucia.mutate(UPDATE, { input: { fullName: null } });
  expect(await nameOf(await signIn('lucia@example.org'))).toBeNull();
});

test('someone known only by phone is "User", and must prove it again before a change', async () => {
  const device = site.guest();
  const { requestId } = await device.mutate(api.CODE_SEND, { input: { phone: '5595550131' } });
  const { code } = await site.textTo('+15595550131');
  device.token = (await device.mutate(api.CODE_SIGN_IN, { requestId, code })).accessToken;
  expect(await device.query(api.VIEWER)).toMatchObject({ name: 'User', initials: 'U' });
  expect(await device.with({ language: 'es' }).query(api.VIEWER)).toMatchObject({ name: 'Usuario' });
  travel({ minutes: 11 });
  expect((await device.problem(api.PASSWORD_CHANGE, { input: { password: 'sixsix' } })).code).toBe(
    'FRESH_SIGN_IN_NEEDED',
  );
});

test('a new email takes the password and a code, tells the old one, and ends its links', async () => {
  const member = await site.as('member');
  const old = member.account.email;
  await site.guest().mutate(api.CODE_SEND, { input: { email: old } });
  const oldLink = await site.emailTo(old);
  const input = { email: 'Nuevo@example.org' };
  expect((await member.problem(REQUEST, { input })).code).toBe('WRONG_PASSWORD');

  const { requestId } = await member.mutate(REQUEST, { input: { ...input, currentPassword: PASSWORD } });
  const { code, link } = await site.emailTo('nuevo@example.org');
  expect(link).toBeUndefined();
  expect((await member.query(api.VIEWER)).email).toBe(old);
  expect((await site.guest().problem(api.CODE_SIGN_IN, { requestId, code })).code).toBe('WRONG_CODE');
  expect((await (await site.as('member')).problem(CONFIRM, { requestId, code })).code).toBe('WRONG_CODE');

  await member.mutate(CONFIRM, { requestId, code });
  expect((await member.query(api.VIEWER)).email).toBe('nuevo@example.org');
  expect((await site.emailTo(old)).text).toContain('Your account now uses nuevo@example.org');
  expect((await site.guest().problem(api.LINK_SIGN_IN, { token: oldLink.token })).code).toBe('LINK_EXPIRED');
});

test('a phone is verified by text, and cannot be taken from another account', async () => {
  async function confirmation(member) {
    const { requestId } = await member.mutate(REQUEST, { input: { phone: '559 555 0132', currentPassword: PASSWORD } });
    return { requestId, code: (await site.textTo('+15595550132')).code };
  }
  const [first, second] = [await site.as('member', { unverifiedPhone: '+15595550132' }), await site.as('member')];
  await first.mutate(CONFIRM, await confirmation(first));
  expect(await first.query(api.VIEWER)).toMatchObject({ phone: '+15595550132', unverifiedPhone: null });
  expect((await second.problem(CONFIRM, await confirmation(second))).code).toBe('ADDRESS_TAKEN');
});

test('a replaced profile photo is deleted', async () => {
  const member = await site.as('member');
  const setPhoto = mutation('profilePhotoSet', { file: 'Upload' }, 'viewer { photo { url } }');
  const { url } = (await member.mutate(setPhoto, { file: await picture('me.png') })).viewer.photo;
  expect((await fetch(site.url + url)).status).toBe(200);
  expect((await member.mutate(setPhoto, { file: null })).viewer.photo).toBeNull();
  await site.runJobs();
  expect((await fetch(site.url + url)).status).toBe(404);
});
