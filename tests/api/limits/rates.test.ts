import { expect, test, vi } from 'vitest';
import { sendText } from '#modules/messaging';
import { useUp } from '../../support/allowances.ts';
import { ASK_TO_JOIN, newcomer, newPhone } from '../../support/inbox.ts';
import { startCappedSite, STATED_LIMITS } from '../../support/limits.ts';
import * as keys from '../../support/passkeys.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD } from '../../support/site.ts';

const { site, guest, as, isAnswering } = await startCappedSite();

const RATES = STATED_LIMITS.filter(({ minutes }) => minutes);
const NOT_SENT = { code: 'Not sent' };

const [email, phone] = ['vega@example.org', newPhone()];
const stranger = guest();
const owner = await as('member', { email, phone });
const admin = await as('admin');
await api.enrolTwoFactor(admin.with({ url: site.url, cookies: new Map() }));
// Enrolling moves the clock, which the other process does not share.
vi.useRealTimers();

/** The refusal, if it is any other than the one that an attempt within the limit gets. */
async function refusalOf(caller, operation, variables, usual?) {
  return (await caller.query(operation, variables)).userErrors.find(({ code }) => code !== usual);
}

async function unlessSent(recipient, cause) {
  const count = "SELECT 1 FROM message WHERE recipient = $1 AND status <> 'withheld'";
  const before = (await site.sql(count, [recipient])).length;
  await cause();
  return (await site.sql(count, [recipient])).length > before ? undefined : NOT_SENT;
}

const guess = (caller) => () =>
  refusalOf(caller, api.PASSWORD_SIGN_IN, { input: { email, password: 'no' } }, 'INVALID_CREDENTIALS');
const askCode = (caller, input) => () => refusalOf(caller, api.CODE_SEND, { input });
const sendForm = (details) => refusalOf(stranger, ASK_TO_JOIN, { input: newcomer(details) });
const confirm = (details) => () => unlessSent(details.email ?? details.phone, () => sendForm(details));
const textHelp = () => unlessSent(phone, () => site.twilio.textChurch(phone, 'AYUDA'));
const notice = () => unlessSent(phone, () => sendText(site.ctx(), { to: phone, language: 'es' }, 'Hay coro.'));

async function guessSecondFactor() {
  const { twoFactorToken } = await stranger.mutate(api.ADMIN_LOGIN, { email: admin.account.email, password: PASSWORD });
  return refusalOf(stranger, api.ADMIN_VERIFY, { twoFactorToken, code: '12345' }, 'WRONG_SECOND_FACTOR');
}

async function addPasskey() {
  const { options } = await owner.mutate(keys.PASSKEY_BEGIN, { currentPassword: PASSWORD });
  const response = new keys.Authenticator(await owner.query('{ passkeyOrigin }')).create(options);
  return refusalOf(owner, keys.PASSKEY_ADD, { response });
}

async function askSpareLink() {
  await stranger.query(api.RESET_SEND, { input: { email: 'nobody@example.org' } });
  await useUp(site, { name: 'code-network', attempts: 1e6 });
  await site.sql('DELETE FROM challenge');
  return unlessSent(email, askCode(stranger, { email }));
}

/** For each row, the name that it is counted under, and one attempt. */
const ATTEMPTS = {
  'Wrong passwords for one address from one network': ['password-pair', guess(stranger)],
  'Wrong passwords for one address': ['password-address', guess(stranger)],
  'Wrong passwords from one network': ['password-network', guess(stranger)],
  "Wrong passwords on an account's known devices": ['password-known', guess(owner)],
  'Links and codes for one address from one network': ['code-pair', askCode(stranger, { email })],
  'Links and codes for one email': ['code-email', askCode(stranger, { email })],
  'Codes for one phone': ['code-phone', askCode(stranger, { phone })],
  'Links and codes from one network': ['code-network', askCode(stranger, { email })],
  'Links and codes for one address from its known devices': ['code-known', askCode(owner, { email })],
  'Spare links for one address': ['spare-link', askSpareLink],
  'Wrong two-factor codes in a row': ['second-factor', guessSecondFactor],
  'Wrong two-factor codes in all': ['second-factor-day', guessSecondFactor],
  'Passkey prompts from one network or signed-in device': [
    'passkey-challenge',
    () => refusalOf(stranger, keys.CHALLENGE, {}),
  ],
  'Passkeys added to one account': ['passkey-added', addPasskey],
  'Forms from one network or account': ['form-network', sendForm],
  'Forms for one address from one network or account': ['form-address', () => sendForm({ email })],
  'Confirmations to one address': ['form-confirm-address', confirm({ email })],
  'Emailed confirmations, for the whole site': ['form-confirm-emails', confirm({ email })],
  'Keyword replies to one phone': ['reply-texts-number', textHelp],
  'Notices to one phone': ['notice-texts-number', notice],
  'Texted codes for new devices, for the whole site': ['code-texts', askCode(stranger, { phone })],
  'Texted codes for known devices, for the whole site': ['code-texts-known', askCode(owner, { phone })],
  'Texted confirmations, for the whole site': ['form-confirm-texts', confirm({ email: null, phone })],
  'Keyword replies, for the whole site': ['reply-texts', textHelp],
  'Texted notices, for the whole site': ['notice-texts', notice],
};

test('each rate in the table is tried', () => {
  expect(RATES.map(({ what }) => what)).toEqual(Object.keys(ATTEMPTS));
});

test.each(RATES)('$what: $figure in $minutes minutes', async ({ what, figure, minutes, code }) => {
  const [name, attempt] = ATTEMPTS[what];
  await site.sql('DELETE FROM rate_limit');
  const before = Date.now();
  expect(await attempt()).toBeUndefined();
  const [{ expire }] = await site.sql('SELECT expire FROM rate_limit WHERE starts_with(key, $1)', [`${name}:`]);
  expect(Number(expire) - minutes * 60_000).toSatisfy((began) => began >= before && began <= Date.now());

  await useUp(site, { name, attempts: figure }, 1);
  expect(await attempt()).toBeUndefined();
  const inSpanish = { code, message: expect.stringMatching(/intentarlo en [1-5]?\d (minuto|hora)s?\./) };
  expect(await attempt()).toMatchObject(code === NOT_SENT.code ? NOT_SENT : inSpanish);
  expect(await isAnswering()).toBe(true);
});
