const BLANK = `'{"en":"","es":""}'`;

const inBoth = (column: string): string =>
  `jsonb_build_object('en', coalesce(${column}, ''), 'es', coalesce(${column}, ''))`;

/** The `end_day` and `end_time` of a group's meeting, which lasts 90 minutes. */
function meetingEnd(day: string): string {
  const end = `(${day} + "time"::time + interval '90 minutes')`;
  return `${end}::date, to_char(${end}, 'HH24:MI')`;
}

const ownedBy = (table: string, column: string, owner: string): string =>
  `ALTER TABLE ${table} ADD CONSTRAINT ${table}_${column}_fkey
    FOREIGN KEY (${column}) REFERENCES ${owner} (id) ON DELETE CASCADE`;

const renamed = (kind: 'INDEX' | 'CONSTRAINT', from: string, to: string): string =>
  kind === 'INDEX'
    ? `ALTER INDEX ${from} RENAME TO ${to}`
    : `ALTER TABLE ${to.split('_')[0]} RENAME CONSTRAINT ${from} TO ${to}`;

// The events' two tables become everyone's. Every row keeps its id, which links and calendars know it by.
export const statements: string[] = [
  `ALTER TABLE event_schedule RENAME TO series`,
  `ALTER TABLE event_date RENAME TO occurrence`,
  `ALTER TABLE occurrence RENAME schedule_id TO series_id`,
  ...['pkey', 'event_id_idx', 'translation_gap_idx'].flatMap((name) => [
    renamed('INDEX', `event_schedule_${name}`, `series_${name}`),
    renamed('INDEX', `event_date_${name}`, `occurrence_${name}`),
  ]),
  renamed('INDEX', 'event_date_end_day_idx', 'occurrence_end_day_idx'),
  renamed('INDEX', 'event_date_schedule_id_idx', 'occurrence_series_id_idx'),
  renamed('CONSTRAINT', 'event_schedule_event_id_fkey', 'series_event_id_fkey'),
  renamed('CONSTRAINT', 'event_date_event_id_fkey', 'occurrence_event_id_fkey'),
  renamed('CONSTRAINT', 'event_date_schedule_id_fkey', 'occurrence_series_id_fkey'),
  `ALTER TABLE series ADD type text NOT NULL DEFAULT 'event', ADD weeks_of_month smallint[] NOT NULL DEFAULT '{}',
    ADD group_id uuid, ADD opportunity_id uuid, ADD batch_id uuid DEFAULT gen_random_uuid(),
    ALTER event_id DROP NOT NULL, ALTER place SET DEFAULT ${BLANK}`,
  `ALTER TABLE occurrence ADD type text NOT NULL DEFAULT 'event', ADD standing_note jsonb,
    ADD version integer NOT NULL DEFAULT 1, ADD group_id uuid, ADD other_address text,
    ADD attendance_taken_at timestamptz, ADD opportunity_id uuid, ADD places integer,
    ALTER event_id DROP NOT NULL, ALTER place SET DEFAULT ${BLANK}, ALTER note SET DEFAULT ${BLANK}`,

  // A group's series takes the group's id.
  `INSERT INTO series (type, id, group_id, created_at, day, start_time, end_day, end_time, repeat, weeks_of_month,
     planned_through, until)
   SELECT 'meeting', id, id, created_at, first.day, "time", ${meetingEnd('first.day')}, 'weekly', weeks_of_month,
     planned.day, CASE WHEN is_archived THEN planned.day END
   FROM study_group g,
     LATERAL (SELECT created_at::date - extract(dow FROM created_at::date)::int + weekday AS day) first,
     LATERAL (SELECT coalesce(max(usual_day), first.day - 7) AS day FROM group_meeting WHERE group_id = g.id) planned`,
  // A meeting that 1.0.0 left behind on an earlier schedule, beside its week's new one, is an extra meeting.
  `INSERT INTO occurrence (type, id, created_at, version, group_id, series_id, rule_day, day, start_time, end_day,
     end_time, place, other_address, note, cancelled_at, is_exception, attendance_taken_at)
   SELECT 'meeting', id, created_at, version, group_id,
     (SELECT g.id FROM study_group g WHERE g.id = group_id AND weekday = extract(dow FROM usual_day)
       AND (weeks_of_month = '{}' OR ceil(extract(day FROM usual_day) / 7) = ANY(weeks_of_month))),
     coalesce(usual_day, day), day, "time", ${meetingEnd('day')}, ${inBoth('other_place')}, other_address,
     ${inBoth('note')}, CASE WHEN is_cancelled THEN now() END, is_moved, attendance_taken_at
   FROM group_meeting`,

  // Shifts that were added together, and still share their weekday and hours, become one series.
  `INSERT INTO occurrence (type, id, created_at, opportunity_id, rule_day, day, end_day, start_time, end_time, places)
   SELECT 'shift', id, created_at, opportunity_id, day, day, day, start_time, end_time, places FROM volunteer_shift`,
  `WITH numbered AS (
     SELECT *, row_number() OVER (PARTITION BY opportunity_id, created_at, start_time, end_time, day ORDER BY id) AS twin
     FROM volunteer_shift
   ), runs AS (
     SELECT gen_random_uuid() AS id, array_agg(id) AS shifts, opportunity_id, created_at, start_time, end_time,
       min(day) AS first, max(day) AS last
     FROM numbered GROUP BY opportunity_id, created_at, start_time, end_time, extract(dow FROM day), twin
   ), added AS (
     INSERT INTO series (type, id, opportunity_id, created_at, day, end_day, start_time, end_time, repeat, until,
       planned_through)
     SELECT 'shift', id, opportunity_id, created_at, first, first, start_time, end_time, 'weekly', last, last FROM runs
   )
   UPDATE occurrence SET series_id = runs.id FROM runs WHERE occurrence.id = ANY(runs.shifts)`,

  `DROP TABLE group_meeting, volunteer_shift CASCADE`,
  ownedBy('group_attendance', 'meeting_id', 'occurrence'),
  ownedBy('volunteer', 'shift_id', 'occurrence'),
  ...['series', 'occurrence'].flatMap((table) => [
    `ALTER TABLE ${table} ALTER type DROP DEFAULT`,
    `CREATE INDEX ${table}_type_idx ON ${table} (type)`,
    ownedBy(table, 'group_id', 'study_group'),
    ownedBy(table, 'opportunity_id', 'volunteer_opportunity'),
  ]),
  `CREATE INDEX series_group_id_idx ON series (group_id)`,
  `CREATE INDEX series_opportunity_id_idx ON series (opportunity_id)`,
  `CREATE INDEX occurrence_group_id_day_idx ON occurrence (group_id, day)`,
  `CREATE INDEX occurrence_opportunity_id_day_idx ON occurrence (opportunity_id, day)`,

  // The one reminder job finds whoever these had still to remind.
  `SELECT graphile_worker.complete_jobs(array_agg(id)) FROM graphile_worker.jobs
   WHERE task_identifier IN ('event-remind', 'class-remind', 'fish-fry-remind', 'volunteers-remind')`,
];
