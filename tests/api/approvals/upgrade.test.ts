import { join } from 'node:path';
import { expect, test } from 'vitest';
import { accountIsKnown } from '#modules/identity';
import { sampleEmail } from '#scripts/demo/accounts.ts';
import { digestsOf } from '#server/modules/directory/details.ts';
import { statusOf } from '../../support/approvals.ts';
import { command, emptyInstall, query } from '../../support/backups.ts';
import { RELEASES } from '../../support/release.ts';
import { fileTeardown, startSite } from '../../support/site.ts';

const teardown = fileTeardown();
const migrations = Object.entries(import.meta.glob('../../../server/migrations/*.ts', { eager: true }));
const sqlOf = (numbers) =>
  migrations.flatMap(([path, { statements }]) => (numbers.test(path) ? statements : [])).join(';');

/** Rows as release 1.0.0 stored them. Each account is named for how it came. */
const STORED = `
  INSERT INTO person (first_name, language, status) SELECT name, 'en', CASE WHEN name IN ('member', 'regular') THEN name ELSE 'visitor' END
  FROM unnest('{member,regular,visitor,staff,invited,coordinator,leader,walked-in,welcomed,accepted,asking,removed,before-closing}'::text[]) name;
  INSERT INTO account (email, language, person_id, roles, created_at)
  SELECT first_name || '@example.org', 'en', id, CASE first_name WHEN 'staff' THEN '{editor}'::text[] ELSE '{}' END, '2026-01-01' FROM person;
  INSERT INTO volunteer_opportunity (title, description, location, coordinator_id)
  SELECT '{}', '{}', '{}', id FROM account WHERE email = 'coordinator@example.org';
  INSERT INTO audit_entry (action, actor_kind, actor_name, subject, details, ip) VALUES
    ('userInvite', 'admin', 'Admin', 'Iris (visitor@example.org) (invited@example.org)', '{"roles": []}', ''),
    ('groupUpdate', 'admin', 'Admin', 'once-open', '{}', '');
  INSERT INTO study_group (name, description, place, topic, language, admission, weekday, time, version)
  SELECT jsonb_build_object('en', name), '{}', '{}', 'bible', 'both', admission, 3, '19:00', version
  FROM (VALUES ('open', 'open', 1), ('closed', 'request', 1), ('once-open', 'request', 2)) g (name, admission, version);
  INSERT INTO group_membership (group_id, person_id, standing, is_leader, was_removed, joined_at, created_at)
  SELECT g.id, person.id, standing, who = 'leader', who = 'removed', CASE WHEN standing <> 'requested' THEN date '2026-02-01' END, '2026-02-01'
  FROM (VALUES ('leader', 'open', 'current'), ('walked-in', 'open', 'current'), ('welcomed', 'open', 'current'), ('accepted', 'closed', 'current'),
    ('asking', 'closed', 'requested'), ('removed', 'closed', 'former'), ('before-closing', 'once-open', 'current')) tie (who, circle, standing)
  JOIN person ON first_name = who JOIN study_group g ON g.name->>'en' = circle;
  INSERT INTO notice (account_id, topic, title, path)
  SELECT account.id, 'groups', '{"en": "Welcome to open", "es": "Le damos la bienvenida a open"}', '/community/groups/' || g.id
  FROM account, study_group g WHERE email = 'welcomed@example.org' AND g.name->>'en' = 'open';
  INSERT INTO household (name, street, city, postal_code) VALUES ('Home', '5 Peña St', 'Fresno', '93701');
  UPDATE person SET household_id = (SELECT id FROM household), birth_date = '1950-07-04', phone = '+15595550100' WHERE first_name = 'member';
  INSERT INTO directory_listing (account_id, shares) SELECT id, '{address,birthday}' FROM account WHERE email = 'member@example.org'`;

const { DATABASE_URL } = await emptyInstall(teardown);
await query(DATABASE_URL, [sqlOf(/\/0[0-2]\d\d-/), STORED, sqlOf(/\/(030\d|0570)-/)].join(';'));

test('the upgrade knows whom the church had let in, and queues the rest', async () => {
  const known = await query(
    DATABASE_URL,
    `SELECT split_part(email, '@', 1) AS name FROM account WHERE ${accountIsKnown('account')} ORDER BY 1`,
  );
  expect(known.map(({ name }) => name)).toEqual([
    'accepted',
    'coordinator',
    'invited',
    'leader',
    'member',
    'regular',
    'staff',
    'welcomed',
  ]);
});

test('the upgrade keeps a directory entry as it stood', async () => {
  const shown = { address: '5 Peña St, Fresno, 93701', birthday: '--07-04' };
  expect(await query(DATABASE_URL, 'SELECT digests FROM directory_listing')).toEqual([
    { digests: digestsOf(shown, ['address', 'birthday']) },
  ]);
});

test("the member of release 1.0.0's demo is known, and reads its directory", async () => {
  const settings = await emptyInstall(teardown);
  expect(await command(teardown, settings, 'restore', join(RELEASES, '1.0.0', 'backup.tar'))).toMatchObject({
    status: 0,
  });
  const member = await (await startSite({ teardown, settings })).signIn(sampleEmail('member'));
  expect(await statusOf(member)).toBe('known');
  expect((await member.query('{ directory { nodes { email } } }')).nodes).toContainEqual({
    email: sampleEmail('pastor'),
  });
});
