import { runMigrations } from 'graphile-worker';
import { expect, test } from 'vitest';
import { emptyInstall, query } from '../../support/backups.ts';
import { fileTeardown } from '../../support/site.ts';

const teardown = fileTeardown();
const migrations = Object.entries(import.meta.glob('../../../server/migrations/*.ts', { eager: true }));
const sqlOf = (numbers) =>
  migrations.flatMap(([path, { statements }]) => (numbers.test(path) ? statements : [])).join(';');

/** As release 1.0.0 stored them: one member, muted in both places. */
const STORED = `
  INSERT INTO account (email, language) VALUES ('sam@example.org', 'en');
  INSERT INTO chat_mute (account_id) SELECT id FROM account;
  INSERT INTO discussion_mute (account_id, ends_at) SELECT id, '2027-02-01T00:00Z' FROM account`;

test('both mutes of a member keep their place and their end', async () => {
  const { DATABASE_URL } = await emptyInstall(teardown);
  await runMigrations({ connectionString: DATABASE_URL });
  await query(DATABASE_URL, [sqlOf(/\/0[0-2]\d\d-/), STORED, sqlOf(/\/0440-/)].join(';'));
  expect(await query(DATABASE_URL, 'SELECT forum, ends_at FROM moderation_mute ORDER BY forum')).toEqual([
    { forum: 'chat', ends_at: null },
    { forum: 'discussion', ends_at: new Date('2027-02-01T00:00Z') },
  ]);
});
