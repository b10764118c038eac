import { runMigrations } from 'graphile-worker';
import { expect, test } from 'vitest';
import { emptyInstall, query } from '../../support/backups.ts';
import { fileTeardown } from '../../support/site.ts';

const teardown = fileTeardown();
const migrations = Object.entries(import.meta.glob('../../../server/migrations/*.ts', { eager: true }));
const sqlOf = (numbers) =>
  migrations.flatMap(([path, { statements }]) => (numbers.test(path) ? statements : [])).join(';');

/** As release 1.0.0 stored them: two forms that gave a phone which the record lacks, each answered by text. */
const STORED = `
  INSERT INTO person (email, language) VALUES ('rosa@example.org', 'es');
  INSERT INTO inbox_item (kind, person_id, first_name, last_name, email, phone, language, last_heard_at)
    SELECT kind, id, 'Rosa', '', email, '+15595550142', 'es', now() FROM person, unnest('{visit,meeting}'::text[]) kind;
  INSERT INTO inbox_entry (item_id, kind, channel, body) SELECT id, 'reply', 'text', 'Hola' FROM inbox_item`;

test('a request to meet stays confidential, a form keeps its own phone, and an earlier visit was the first', async () => {
  const { DATABASE_URL } = await emptyInstall(teardown);
  await runMigrations({ connectionString: DATABASE_URL });
  await query(DATABASE_URL, [sqlOf(/\/0[0-2]\d\d-/), STORED, sqlOf(/\/0520-/)].join(';'));
  const items = `SELECT is_confidential, off_record, address FROM inbox_item item
    JOIN inbox_entry ON item_id = item.id JOIN first_visit USING (person_id) ORDER BY item.kind`;
  expect(await query(DATABASE_URL, items)).toEqual([
    { is_confidential: true, off_record: ['phone'], address: '+15595550142' },
    { is_confidential: false, off_record: ['phone'], address: '+15595550142' },
  ]);
});
