import { runMigrations } from 'graphile-worker';
import { expect, test } from 'vitest';
import { emptyInstall, query, statementsOfMigrations } from '../../support/backups.ts';
import { fileTeardown } from '../../support/site.ts';

/** As release 1.0.0 stored them. The group met on Wednesdays, then every Thursday, and now on the first and third. */
const STORED = `
  INSERT INTO study_group (name, description, place, topic, language, admission, weekday, time, weeks_of_month)
  VALUES ('{}', '{}', '{}', 'bible', 'both', 'open', 4, '23:00', '{1,3}');
  INSERT INTO group_meeting (group_id, usual_day, day, time, note, is_cancelled)
  SELECT id, usual::date, day::date, time, note, note = 'cancelled' FROM study_group, (VALUES
    ('2027-01-06', '2027-01-06', 'old weekday'), ('2027-01-07', '2027-01-07', 'cancelled'),
    ('2027-01-14', '2027-01-14', 'week off'), ('2027-01-21', '2027-01-22', 'moved'), (NULL, '2027-01-30', 'extra')
  ) meeting (usual, day, note);
  INSERT INTO volunteer_opportunity (title, description, location) VALUES ('{}', '{}', '{}');
  INSERT INTO volunteer_shift (opportunity_id, day, start_time, end_time, places)
  SELECT id, unnest('{2027-01-06,2027-01-14,2027-01-20,2027-02-03}'::date[]), '09:00', '11:00', 2 FROM volunteer_opportunity;
  SELECT graphile_worker.add_job(unnest('{volunteers-remind,class-remind,group-upkeep}'::text[]))`;

const { DATABASE_URL } = await emptyInstall(fileTeardown());
await runMigrations({ connectionString: DATABASE_URL });
await query(
  DATABASE_URL,
  [statementsOfMigrations(/\/0[0-2]\d\d-/), STORED, statementsOfMigrations(/\/0410-/)].join(';'),
);
const rowsOf = async (select) => (await query(DATABASE_URL, select)).map(Object.values);

test("a meeting joins its group's series only if the present schedule gives its day", async () => {
  expect(
    await rowsOf(`SELECT note->>'es' AS note, series_id IS NOT NULL AS usual, cancelled_at IS NOT NULL AS off, end_day::text
      FROM occurrence WHERE type = 'meeting' ORDER BY day`),
  ).toEqual([
    ['old weekday', false, false, '2027-01-07'],
    ['cancelled', true, true, '2027-01-08'],
    ['week off', false, false, '2027-01-15'],
    ['moved', true, false, '2027-01-23'],
    ['extra', false, false, '2027-01-31'],
  ]);
});

test('shifts that were added together are one series, but for one that was moved', async () => {
  expect(
    await rowsOf(`SELECT string_agg(to_char(day, 'MM-DD'), ' ' ORDER BY day) FROM occurrence
      WHERE type = 'shift' GROUP BY series_id ORDER BY 1`),
  ).toEqual([['01-06 01-20 02-03'], ['01-14']]);
});

test('the old reminder jobs leave the queue, and other jobs stay', async () => {
  expect(await rowsOf('SELECT task_identifier FROM graphile_worker.jobs')).toEqual([['group-upkeep']]);
});
