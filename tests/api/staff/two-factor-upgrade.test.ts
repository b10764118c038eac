import { expect, test } from 'vitest';
import { emptyInstall, query } from '../../support/backups.ts';
import { fileTeardown } from '../../support/site.ts';

const teardown = fileTeardown();
const migrations = Object.entries(import.meta.glob('../../../server/migrations/*.ts', { eager: true }));
const sqlOf = (numbers) =>
  migrations.flatMap(([path, { statements }]) => (numbers.test(path) ? statements : [])).join(';');

/** As release 1.0.0 stored them. The one who is waiting has yet to type a code; the others are in the portal. */
const STORED = `
  INSERT INTO account (email, language, roles) SELECT unnest('{begun,enrolled,none,waiting}'::text[]), 'en', '{admin}';
  INSERT INTO second_factor (account_id, sealed_secret, is_enrolled, last_step, recovery_digests)
  SELECT id, '', email <> 'begun', 0, '{}' FROM account WHERE email <> 'none';
  INSERT INTO session (account_id, refreshed_at, expires_at, user_agent) SELECT id, now(), now(), email FROM account;
  INSERT INTO admin_session (session_id, opened_at, expires_at)
  SELECT id, CASE WHEN user_agent <> 'waiting' THEN now() END, now() FROM session`;

test('the upgrade keeps two-factor on, and trusts only the sessions that gave a code', async () => {
  const { DATABASE_URL } = await emptyInstall(teardown);
  await query(DATABASE_URL, [sqlOf(/\/0[0-2]\d\d-/), STORED, sqlOf(/\/032\d-/)].join(';'));
  const rows = await query(
    DATABASE_URL,
    `SELECT email, has_two_factor, code_proved_at IS NOT NULL AS proved, has_common_password
     FROM account JOIN session ON account_id = account.id ORDER BY email`,
  );
  expect(rows.map(Object.values)).toEqual([
    ['begun', false, false, null],
    ['enrolled', true, true, null],
    ['none', false, false, null],
    ['waiting', true, false, null],
  ]);
});
