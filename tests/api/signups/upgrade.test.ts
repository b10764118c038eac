import { runMigrations } from 'graphile-worker';
import { expect, test } from 'vitest';
import { emptyInstall, query, statementsOfMigrations } from '../../support/backups.ts';
import { fileTeardown } from '../../support/site.ts';

const ID = (n) => `'00000000-0000-4000-8000-00000000000${n}'`;

/** As release 1.0.0 stored them, with the kinds of row that its demo lacks. */
const STORED = `
  INSERT INTO person (id, first_name, last_name, language) VALUES (${ID(1)}, 'Ofelia', 'Ruiz', 'es');
  INSERT INTO event (id, slug, title, description, place) VALUES (${ID(2)}, 'term', '{}', '{}', '{}');
  INSERT INTO event_date (id, event_id, rule_day, day, end_day, place, note)
  VALUES (${ID(3)}, ${ID(2)}, '2027-01-06', '2027-01-06', '2027-01-06', '{}', '{}');
  INSERT INTO event_registration (date_id, status, party_size, answers, source, name, language, checked_in_at)
  VALUES (${ID(3)}, 'confirmed', 4, '[]', 'office', 'Walk-in', 'en', '2027-01-07T03:00Z');
  INSERT INTO class_enrollment (id, event_id, person_id, is_by_office, email, phone, wants_texts, language, is_reminded, is_withdrawn)
  VALUES (${ID(4)}, ${ID(2)}, ${ID(1)}, false, 'a@example.org', '+15595550101', true, 'es', true, true),
    (${ID(5)}, ${ID(2)}, ${ID(1)}, true, NULL, '+15595550101', false, 'es', false, false);
  INSERT INTO class_attendance VALUES (${ID(4)}, ${ID(3)});
  INSERT INTO volunteer_opportunity (id, title, description, location) VALUES (${ID(6)}, '{}', '{}', '{}');
  INSERT INTO volunteer_shift (id, opportunity_id, day, start_time, end_time, places)
  VALUES (${ID(7)}, ${ID(6)}, '2027-01-09', '09:00', '11:00', 2);
  INSERT INTO volunteer (shift_id, person_id, name, phone, is_reminded) VALUES (${ID(7)}, ${ID(1)}, 'Ofe', '+15595550101', true)`;

const { DATABASE_URL } = await emptyInstall(fileTeardown());
await runMigrations({ connectionString: DATABASE_URL });
await query(
  DATABASE_URL,
  [statementsOfMigrations(/\/0[0-2]\d\d-/), STORED, statementsOfMigrations(/\/04[12]0-/)].join(';'),
);
const rowsOf = async (select) => (await query(DATABASE_URL, select)).map(Object.values);

test('enrollments and volunteers keep who made them, how they are reached, and that they were reminded', async () => {
  expect(
    await rowsOf(`SELECT type, name, status, source, language, texts, reminded_of IS NOT NULL AS reminded
      FROM signup WHERE type <> 'rsvp' ORDER BY type, id`),
  ).toEqual([
    ['enrollment', 'Ofelia Ruiz', 'cancelled', 'guest', 'es', 'on', true],
    ['enrollment', 'Ofelia Ruiz', 'confirmed', 'office', 'es', 'wanted', false],
    ['volunteer', 'Ofe', 'confirmed', 'office', 'es', 'wanted', true],
  ]);
});

test('a check-in keeps its time, and a withdrawn student their attendance', async () => {
  expect(
    await rowsOf(`SELECT type, attendance.created_at = '2027-01-07T03:00Z' AS kept
      FROM attendance JOIN signup ON signup.id = signup_id ORDER BY type`),
  ).toEqual([
    ['enrollment', false],
    ['rsvp', true],
  ]);
});
