import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sendEmail } from '#modules/messaging';
import { Keyring } from '#platform/access/keyring.ts';
import { loadKeyring, proposeMasterKey } from '#platform/access/master-key.ts';
import { loadSecrets } from '#platform/access/secrets.ts';
import { unsubscribeLink } from '#server/modules/campaigns/unsubscribe.ts';
import { rotateMasterKey } from '#server/modules/ops/actions/rotate-key.ts';
import { createApiToken } from '#server/modules/staff/actions/api-tokens.ts';
import { guestDonors } from '#server/modules/statements/queries/donors.ts';
import { command, emptyInstall } from '../../support/backups.ts';
import { travel } from '../../support/clock.ts';
import { eventually } from '../../support/eventually.ts';
import { LINKED_GIFT, onlineGiving } from '../../support/online-giving.ts';
import { PERSON_CREATE } from '../../support/people.ts';
import * as api from '../../support/sign-in.ts';
import { copyOfTemplate, fileTeardown, PASSWORD, startSite } from '../../support/site.ts';
import { give } from '../../support/statements.ts';
import { addProduct, BY_LINK, orderOf, PLACE } from '../../support/store.ts';

const teardown = fileTeardown();
const site = await startSite({ teardown });
const { config, keyring, sidePool } = site.services;
const nextKeyFile = join(config.dataDir, 'keys', 'next-master-key');

const rotate = () => rotateMasterKey(site.ctx());

async function withTwoFactor() {
  const staff = await site.as('treasurer');
  return { email: staff.account.email, ...(await api.enrolTwoFactor(staff)) };
}

async function entersPortal(on, { email }, code) {
  const device = on.guest();
  const { twoFactorToken } = await device.mutate(api.ADMIN_LOGIN, { email, password: PASSWORD });
  return Boolean((await device.mutate(api.ADMIN_VERIFY, { twoFactorToken, code })).adminToken);
}

test('the command changes the key under a running site, and ends sessions and sign-in links', async () => {
  const before = loadSecrets(config.dataDir);
  const [member, admin] = [await site.as('member'), await site.as('admin')];
  const script = site.guest().with(await createApiToken(site.ctx(), { name: 'Cron', scopes: ['admin:audit'] }));
  await site.guest().mutate(api.CODE_SEND, { input: { email: member.account.email } });
  const { token } = await site.emailTo(member.account.email);

  const result = await command(teardown, site.environment, 'key', 'rotate');
  const after = loadSecrets(config.dataDir);
  expect(result).toMatchObject({ status: 0, stderr: '', stdout: expect.not.stringContaining(after.masterKey) });
  expect(after.masterKey).not.toBe(before.masterKey);
  expect(after.databasePassword).toBe(before.databasePassword);
  await eventually(() => keyring.masterKey).toBe(after.masterKey);

  expect([await member.refusal(api.VIEWER), await admin.refusal(api.VIEWER)]).toEqual(Array(2).fill('UNAUTHENTICATED'));
  expect((await site.guest().problem(api.LINK_SIGN_IN, { token })).code).toBe('LINK_EXPIRED');
  const { nodes } = await script.query('{ auditEntries(first: 1) { nodes { action } } }');
  expect(nodes).toEqual([{ action: 'masterKeyRotate' }]);
  expect(await (await site.signIn(member.account.email)).refusal(api.VIEWER)).toBeUndefined();
});

test('two-factor and recovery codes work after two changes, and in a backup made then', async () => {
  const staff = await withTwoFactor();
  await rotate();
  await rotate();
  const [file, settings] = [join(config.dataDir, 'after.tar'), await emptyInstall(teardown)];
  expect(await command(teardown, site.environment, 'backup', file)).toMatchObject({ status: 0 });
  expect(await command(teardown, settings, 'restore', file)).toMatchObject({ status: 0 });
  for (const on of [site, await startSite({ teardown, settings })]) {
    expect(await entersPortal(on, staff, api.totp(staff.secret))).toBe(true);
    expect(await entersPortal(on, staff, staff.recoveryCodes[0])).toBe(true);
  }
});

test('every sealed column is sealed anew, and a queued email still goes', async () => {
  await withTwoFactor();
  await sendEmail(site.ctx(), { to: 'queued@example.org', language: 'en' }, { subject: 'Waiting', paragraphs: [] });
  const old = new Keyring(keyring.masterKey);
  await rotate();
  const listed = site.services.modules.flatMap(({ sealedColumns = [] }) => sealedColumns);
  const present = await site.sql(`SELECT table_name || '.' || column_name AS name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name LIKE 'sealed%' AND table_name <> 'idempotency_key'`);
  expect(listed.map(({ table, column }) => `${table}.${column}`).sort()).toEqual(
    present.map(({ name }) => name).sort(),
  );
  for (const { table, column, purpose } of listed) {
    const [{ value }] = await site.sql(`SELECT ${column} AS value FROM ${table} WHERE ${column} <> ''`);
    expect(keyring.unseal(purpose, value)).not.toBe('');
    expect(() => old.unseal(purpose, value)).toThrow();
  }
  expect((await site.emailTo('queued@example.org')).subject).toBe('Waiting');
});

test('answers kept for a repeated request are dropped, and the request is still not repeated', async () => {
  const script = site.guest().with(await createApiToken(site.ctx(), { name: 'Sync', scopes: ['admin:people'] }));
  const add = () =>
    script
      .with({ key: 'before-the-key-changed-0001' })
      .request(PERSON_CREATE, { input: { firstName: 'Only', lastName: 'Once' } });
  await add();
  await rotate();
  expect((await add()).errors).toMatchObject([{ extensions: { code: 'ALREADY_RECEIVED' } }]);
  expect(await site.sql(`SELECT FROM person WHERE last_name = 'Once'`)).toHaveLength(1);
});

test('a guest donor is the same donor afterwards, so their statement is not sent twice', async () => {
  await give(site, null, '2026-03-01', 500, { guestEmail: 'gail@example.org', source: 'online' });
  const before = await guestDonors(site.ctx(), 2026);
  await rotate();
  expect([before.length, await guestDonors(site.ctx(), 2026)]).toEqual([1, before]);
});

test('a link that manages a recurring gift ends at once', async () => {
  const gift = await (await onlineGiving(site)).give(2000, { frequency: 'month' });
  const [, token] = /\/give\/recurring\S*#token=(\w+)/.exec((await site.emailTo(gift.email)).text);
  expect(await site.guest().query(LINKED_GIFT, { token })).toMatchObject({ cents: 2000 });
  await rotate();
  expect(await site.guest().query(LINKED_GIFT, { token })).toBeNull();
});

test('a link to an order lasts 90 days more, and one to unsubscribe for good', async () => {
  const mug = await addProduct(await site.as('office'));
  const { order } = await site.guest().mutate(PLACE, { input: orderOf(mug, { paysOnline: false }) });
  const unsubscribe = unsubscribeLink(site.ctx(), 'reader@example.org', 'en');
  await rotate();
  travel({ days: 89 });
  expect(await site.guest().query(BY_LINK, order)).toMatchObject({ id: order.id });
  travel({ days: 2 });
  expect(await site.guest().query(BY_LINK, order)).toBeNull();
  expect(await (await fetch(unsubscribe)).text()).toContain('reader@example.org');
});

test('stopped before the database changed, the old key stays', async () => {
  const { masterKey } = keyring;
  await proposeMasterKey(config, 'k'.repeat(43));
  expect((await loadKeyring(config, sidePool)).masterKey).toBe(masterKey);
  expect(existsSync(nextKeyFile)).toBe(false);
});

test('stopped after the database changed, the next start finishes the change', async () => {
  const file = join(config.dataDir, 'secrets.json');
  const before = readFileSync(file);
  await rotate();
  const { masterKey } = keyring;
  writeFileSync(file, before);
  await proposeMasterKey(config, masterKey);
  expect((await loadKeyring(config, sidePool)).masterKey).toBe(masterKey);
  expect([loadSecrets(config.dataDir).masterKey, existsSync(nextKeyFile)]).toEqual([masterKey, false]);
});

test('two changes at once both complete, with the site stopped', async () => {
  const settings = await copyOfTemplate(teardown);
  const results = await Promise.all([1, 2].map(() => command(teardown, settings, 'key', 'rotate')));
  expect(results).toMatchObject([{ status: 0 }, { status: 0 }]);
  const { services } = await startSite({ teardown, settings });
  expect(services.keyring.forSentLinks(new Date())).toHaveLength(3);
});
