import { runMigrations as migrateJobQueue } from 'graphile-worker';
import { expect, test } from 'vitest';
import { digest } from '#platform/access/secrets.ts';
import { openDataSource } from '#platform/database/data-source.ts';
import { emptyInstall, query } from '../../support/backups.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const settings = await emptyInstall(teardown);
const released = await openDataSource(settings.DATABASE_URL, []);
// Release 1.0.0 ends with migration 0260.
released.migrations = released.migrations.filter(({ name }) => Number(name.slice(-4)) <= 260);
await released.runMigrations();
await released.destroy();
await migrateJobQueue({ connectionString: settings.DATABASE_URL });
const sql = (statement) => query(settings.DATABASE_URL, statement);

async function admin(email, isDisabled = false) {
  const [{ id }] = await sql(`INSERT INTO account (email, language, roles, is_disabled)
    VALUES ('${email}', 'en', '{admin}', ${isDisabled}) RETURNING id`);
  return { kind: 'admin', name: email, id };
}

const logged = (action, subject, { kind, name, id }) => `
  INSERT INTO audit_entry (action, actor_kind, actor_name, account_id, subject, details, ip)
  VALUES ('${action}', '${kind}', '${name}', ${id ? `'${id}'` : null}, '${subject}', '{}', '')`;

/** The two rows that release 1.0.0 wrote, in one transaction as it did. */
async function made(secret, name, maker, { expiresAt = null, isUsed = true } = {}) {
  await sql(`INSERT INTO api_token (name, digest, scopes, expires_at, last_used_at)
    VALUES ('${name}', '${digest(`ff_${secret}`)}', '{admin:*}', ${expiresAt}, ${isUsed ? 'now()' : null});
    ${logged('apiTokenCreate', name, maker)}`);
  return { kind: 'integrator', name };
}

const [ana, ben, gone] = [await admin('ana@x.org'), await admin('ben@x.org', true), await admin('gone@x.org')];
const sync = await made('anas', 'Sync', ana);
await made('bens', 'Sync', ben);
await made('either-sync', 'Child', sync);
await made('deleted', 'Lost', gone);
await sql(`DELETE FROM account WHERE id = '${gone.id}'`);
await made('unused-twin', 'Root', ben, { isUsed: false });
await made('grandchild', 'Grandchild', await made('child', 'Kid', await made('root', 'Root', ana)));
await made('bens-child', 'Spare', await made('bens-parent', 'Own', ben));
await made('permanent', 'Forever', await made('brief', 'Brief', ana, { expiresAt: 'now()' }));
await made('commands-child', 'Job', await made('command', 'Cron', { kind: 'system', name: 'first-faith' }));
await made('replacement', 'Rotated', ana);
await made('orphan', 'Orphan', { kind: 'integrator', name: 'Rotated' });
await sql(logged('apiTokenRevoke', 'Rotated', ana));

const site = await startSite({ teardown, settings });
const reader = site.guest().with({ token: 'ff_command' });

test.each([
  ['anas', 'working', 'ana@x.org', null],
  ['bens', 'ownerDisabled', 'ben@x.org', null],
  ['deleted', 'ownerGone', null, null],
  ['child', 'working', 'ana@x.org', 'Root'],
  ['grandchild', 'working', 'ana@x.org', 'Kid'],
  ['bens-child', 'ownerDisabled', 'ben@x.org', 'Own'],
  ['permanent', 'expired', 'ana@x.org', 'Brief'],
  ['command', 'working', null, null],
  ['commands-child', 'working', null, 'Cron'],
  ['either-sync', 'ownerGone', null, null],
  ['orphan', 'ownerGone', null, null],
])('the 1.0.0 token "%s" is %s after the upgrade', async (secret, status, email, parentName) => {
  const token = `ff_${secret}`;
  const [{ id }] = await site.sql('SELECT id FROM api_token WHERE digest = $1', [digest(token)]);
  const { nodes } = await reader.query('{ apiTokens { nodes { id status parentName owner { email } } } }');
  expect(nodes).toContainEqual({ id, status, parentName, owner: email && { email } });
  const refusal = await site.guest().with({ token }).refusal('{ users { totalCount } }');
  expect(refusal).toBe(status === 'working' ? undefined : 'UNAUTHENTICATED');
});
