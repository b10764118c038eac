import { beforeEach, expect, test } from 'vitest';
import { sendText } from '#modules/messaging';
import { readConfig } from '#platform/config.ts';
import { DAILY_TEXTS } from '#platform/providers/text-limits.ts';
import { useUp } from '../../support/allowances.ts';
import { mutation } from '../../support/caller.ts';
import { ASK_TO_JOIN, newcomer, newPhone } from '../../support/inbox.ts';
import * as api from '../../support/sign-in.ts';
import { PASSWORD, startSite } from '../../support/site.ts';

const site = await startSite({ settings: { TEXT_COUNTRIES: 'us, mx' } });
const admin = await site.as('admin');

beforeEach(() => site.sql('DELETE FROM rate_limit'));

async function textsTo(phone) {
  await site.runJobs();
  return site.twilio.texts.filter(({ to }) => to === phone).length;
}

const notice = (to, ctx = site.ctx()) => sendText(ctx, { to, language: 'en' }, 'Choir is at six.');
const failureOf = async (id) => (await site.sql('SELECT failure FROM message WHERE id = $1', [id]))[0].failure;

async function textsProbe(language = 'en') {
  const probes = await admin.with({ language }).query('{ health { name status summary } }');
  return probes.find(({ name }) => name === 'texts');
}

test('only the United States is texted unless the setting says more', async () => {
  expect(readConfig({}).textCountries).toEqual(['US']);
  expect(() => readConfig({ TEXT_COUNTRIES: 'US,Mexico' })).toThrow(/TEXT_COUNTRIES must be .* such as US,MX/);
  await site.guest().mutate(api.CODE_SEND, { input: { phone: '+52 55 1234 5678' } });
  expect(await textsTo('+525512345678')).toBe(1);
});

test.each([
  ['Britain', '+447400123456'],
  ['Jamaica, which shares +1', '+18762101234'],
  ['a premium line', '+19002345678'],
])('no path texts %s', async (_, phone) => {
  const member = await site.as('member');
  const ADDRESS_CHANGE = mutation('addressChangeRequest', { input: 'AddressChangeInput!' });
  const refusals = [
    await site.guest().problem(api.CODE_SEND, { input: { phone } }),
    await site.guest().problem(api.RESET_SEND, { input: { phone } }),
    await site.guest().problem(api.SIGN_UP, { input: { phone, fullName: 'Ana Vega', password: PASSWORD } }),
    await member.problem(ADDRESS_CHANGE, { input: { phone, currentPassword: PASSWORD } }),
  ];
  expect(refusals).toMatchObject(Array(4).fill({ code: 'NUMBER_NOT_TEXTED', field: 'phone' }));
  await site.guest().mutate(ASK_TO_JOIN, { input: newcomer({ email: null, phone }) });
  await site.twilio.textChurch(phone, 'HOME');
  expect(await failureOf(await notice(phone))).toBe('country');
  expect(await textsTo(phone)).toBe(0);
});

test('one number gets ten codes a day, however many networks ask', async () => {
  const phone = newPhone();
  for (let asked = 0; asked < 12; asked += 1) await site.guest().query(api.CODE_SEND, { input: { phone } });
  expect(await textsTo(phone)).toBe(10);
});

test('one number gets ten keyword replies a day, and its ALTO is still obeyed', async () => {
  const phone = newPhone();
  for (let sent = 0; sent < 12; sent += 1) await site.twilio.textChurch(phone, sent % 2 ? 'HOME' : 'AYUDA');
  await site.twilio.textChurch(phone, 'ALTO');
  expect(await textsTo(phone)).toBe(10);
  expect(await site.sql('SELECT 1 FROM text_stop WHERE phone = $1', [phone])).toHaveLength(1);
});

test('one number gets thirty notices a day, and still what staff send', async () => {
  const phone = newPhone();
  for (let sent = 0; sent < 30; sent += 1) await notice(phone);
  expect(await failureOf(await notice(phone))).toBe('numberLimit');
  await notice(phone, { ...site.ctx(), actor: { kind: 'admin', name: 'Office', scopes: [] } });
  expect(await textsTo(phone)).toBe(31);
});

test.each([
  ['codes', 'códigos de acceso', (phone) => site.guest().query(api.CODE_SEND, { input: { phone } })],
  [
    'confirmations',
    'confirmaciones',
    (phone) => site.guest().mutate(ASK_TO_JOIN, { input: newcomer({ email: null, phone }) }),
  ],
  ['replies', 'respuestas', (phone) => site.twilio.textChurch(phone, 'HOME')],
  ['notices', 'avisos', notice],
])("the site's %s stop at their daily limit, which the health page shows", async (kind, named, cause) => {
  await cause(newPhone());
  await useUp(site, DAILY_TEXTS[kind], 1);
  expect((await textsProbe()).status).toBe('ok');
  const [last, tooMany] = [newPhone(), newPhone()];
  await cause(last);
  await cause(tooMany);
  expect([await textsTo(last), await textsTo(tooMany)]).toEqual([1, 0]);
  expect(await textsProbe('es')).toMatchObject({
    status: 'warning',
    summary: expect.stringContaining(`diario: ${named}`),
  });
});
