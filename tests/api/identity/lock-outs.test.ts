import { beforeEach, expect, test } from 'vitest';
import { DAILY_TEXTS } from '#platform/providers/text-limits.ts';
import { LIMITS } from '#server/modules/identity/limits.ts';
import { useUp } from '../../support/allowances.ts';
import { travel } from '../../support/clock.ts';
import { ASK_TO_JOIN, newcomer } from '../../support/inbox.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite();

beforeEach(() => site.sql('DELETE FROM rate_limit'));

const withPassword = (email, password = PASSWORD) => [api.PASSWORD_SIGN_IN, { input: { email, password } }];
const codeOf = async (device, request) => (await device.query(...request)).userErrors[0]?.code;
const newDeviceBeside = ({ ip }) => site.guest().with({ ip });

async function signedOutOwner(details?) {
  const owner = await site.as('member', details);
  await owner.mutate('mutation { sessionEnd { userErrors { code } } }');
  return owner.with({ token: undefined });
}

test.each(['wrongPasswordsFromOneNetwork', 'wrongPasswordsForAddress', 'wrongPasswordsForNetwork'])(
  "past %s, the owner's own device still signs in, and a new one can by link",
  async (limit) => {
    const owner = await signedOutOwner();
    const { email } = owner.account;
    await newDeviceBeside(owner).problem(...withPassword(email, 'a guess'));
    await useUp(site, LIMITS[limit]);
    const newPhone = newDeviceBeside(owner);
    expect(await codeOf(newPhone, withPassword(email))).toBe('PASSWORDS_PAUSED');
    await owner.mutate(...withPassword(email));
    await newPhone.mutate(api.CODE_SEND, { input: { email } });
    await newPhone.mutate(api.LINK_SIGN_IN, { token: (await site.emailTo(email)).token });
  },
);

test('a known device has ten guesses of its own, for its own accounts, until the password changes', async () => {
  const [tablet, other] = [await signedOutOwner(), await site.addAccount('member')];
  const { email } = tablet.account;
  for (const address of [email, other.email]) await site.guest().problem(...withPassword(address, 'a guess'));
  await useUp(site, LIMITS.wrongPasswordsForAddress);
  expect(await codeOf(tablet, withPassword(other.email))).toBe('PASSWORDS_PAUSED');
  const codes = [];
  for (let guess = 0; guess < 11; guess += 1) codes.push(await codeOf(tablet, withPassword(email, 'a guess')));
  expect(codes).toEqual([...Array(10).fill('INVALID_CREDENTIALS'), 'PASSWORDS_PAUSED']);

  await site.sql('DELETE FROM rate_limit');
  const laptop = await site.signIn(email);
  await laptop.mutate(api.PASSWORD_CHANGE, { input: { currentPassword: PASSWORD, password: 'a newer one' } });
  await useUp(site, LIMITS.wrongPasswordsForAddress);
  expect(await codeOf(tablet, withPassword(email, 'a newer one'))).toBe('PASSWORDS_PAUSED');
  await laptop.mutate(...withPassword(email, 'a newer one'));
});

test.each([
  ['codesFromOneNetwork', LIMITS.codesFromOneNetwork, undefined],
  ['codesForNetwork', LIMITS.codesForNetwork, undefined],
  ['codesForEmail', LIMITS.codesForEmail, undefined],
  ['codesForPhone', LIMITS.codesForPhone, '+15595550161'],
  ["the site's texted codes", DAILY_TEXTS.codes, '+15595550162'],
])('past %s, a known device gets its code, and a new one a single spare link', async (_, limit, phone) => {
  const owner = await signedOutOwner({ phone });
  const { email } = owner.account;
  const ask = [api.CODE_SEND, { input: phone ? { phone } : { email } }];
  const read = () => (phone ? site.textTo(phone) : site.emailTo(email));
  const sent = () => [...site.smtp.emails, ...site.twilio.texts].filter(({ to }) => to === (phone ?? email));
  await newDeviceBeside(owner).mutate(...ask);
  await read();
  await useUp(site, limit);

  const refusals = await Promise.all([1, 2, 3].map(() => codeOf(newDeviceBeside(owner), ask)));
  expect(refusals).toEqual(Array(3).fill('CODES_PAUSED'));
  const spare = await read();
  expect([sent().length, spare.code]).toEqual([2, undefined]);
  await owner.mutate(...ask);
  expect((await read()).code).toMatch(/^\d{6}$/);
  travel({ hours: 23 });
  expect(await site.guest().mutate(api.LINK_SIGN_IN, { token: spare.token })).toMatchObject({ needsPassword: false });
  expect((await site.guest().problem(api.LINK_SIGN_IN, { token: spare.token })).code).toBe('LINK_EXPIRED');
});

test('an address with no account is refused alike, and is sent no spare link', async () => {
  const [device, input] = [site.guest(), { email: 'nobody@example.org' }];
  await device.mutate(api.RESET_SEND, { input });
  await useUp(site, LIMITS.codesForEmail);
  expect(await codeOf(device, [api.CODE_SEND, { input }])).toBe('CODES_PAUSED');
  await site.runJobs();
  expect(site.smtp.emails.filter(({ to }) => to === input.email)).toEqual([]);
});

test("someone with the password cannot use up the owner's two-factor guesses", async () => {
  const owner = await site.as('admin');
  const { secret, recoveryCodes } = await api.enrolTwoFactor(owner);
  async function verify(device, code) {
    const { twoFactorToken } = await device.mutate(api.ADMIN_LOGIN, { email: owner.account.email, password: PASSWORD });
    return codeOf(device, [api.ADMIN_VERIFY, { twoFactorToken, code }]);
  }
  const thief = site.guest();
  for (let guess = 0; guess < 5; guess += 1) await verify(thief, '12345');
  expect(await verify(thief, api.totp(secret))).toBe('RATE_LIMITED');
  expect(await verify(owner, api.totp(secret))).toBeUndefined();
  expect(await verify(site.guest(), recoveryCodes[0])).toBeUndefined();
});

test("a prankster who uses up a network's forms does not stop the members on it", async () => {
  const prankster = site.guest();
  await prankster.mutate(ASK_TO_JOIN, { input: newcomer() });
  await useUp(site, { name: 'form-network', attempts: 2000 });
  const sameNetwork = prankster.ip.replace(/1$/, '2');
  expect(await codeOf(prankster.with({ ip: sameNetwork }), [ASK_TO_JOIN, { input: newcomer() }])).toBe('RATE_LIMITED');
  await (await site.as('member')).with({ ip: sameNetwork }).mutate(ASK_TO_JOIN, { input: newcomer() });
});
