const renamedIndex = (name: string): string => `ALTER INDEX event_registration_${name} RENAME TO signup_${name}`;

const references = (table: string, column: string, owner: string, onDelete = ''): string =>
  `ALTER TABLE ${table} ADD CONSTRAINT ${table}_${column}_fkey FOREIGN KEY (${column}) REFERENCES ${owner} (id) ${onDelete}`;

const NAME = `coalesce(nullif(trim(first_name || ' ' || last_name), ''), person.email, person.phone, '')`;

// The RSVPs' table becomes everyone's. Every row keeps its id, which the links already sent know it by.
export const statements: string[] = [
  `ALTER TABLE event_registration RENAME TO signup`,
  `ALTER SEQUENCE event_registration_turn_seq RENAME TO signup_turn_seq`,
  ...['pkey', 'date_id_idx', 'person_id_idx', 'account_id_idx'].map(renamedIndex),
  ...['date_id', 'person_id', 'account_id'].map(
    (column) => `ALTER TABLE signup RENAME CONSTRAINT event_registration_${column}_fkey TO signup_${column}_fkey`,
  ),
  `ALTER TABLE signup ADD type text NOT NULL DEFAULT 'rsvp', ADD term_id uuid, ADD completed_on date,
    ALTER date_id DROP NOT NULL, ALTER party_size SET DEFAULT 1, ALTER answers DROP NOT NULL,
    ALTER seat_cents DROP NOT NULL, ALTER pays_online DROP NOT NULL, ALTER door_cents DROP NOT NULL,
    ALTER kept_cents DROP NOT NULL,
    ADD CONSTRAINT signup_has_one_roster CHECK (num_nonnulls(date_id, term_id) = 1)`,
  `ALTER TABLE signup ALTER type DROP DEFAULT`,
  `CREATE INDEX signup_type_idx ON signup (type)`,
  `CREATE INDEX signup_term_id_idx ON signup (term_id)`,
  references('signup', 'term_id', 'event'),

  // Who withdrew a student was not recorded.
  `INSERT INTO signup (type, id, created_at, term_id, status, ending, source, person_id, account_id, name, email, phone,
     language, texts, message, reminded_of, completed_on)
   SELECT 'enrollment', old.id, old.created_at, event_id, CASE WHEN is_withdrawn THEN 'cancelled' ELSE 'confirmed' END,
     CASE WHEN is_withdrawn THEN 'byHolder' END,
     CASE WHEN is_by_office THEN 'office' WHEN account_id IS NULL THEN 'guest' ELSE 'member' END,
     person_id, account_id, ${NAME}, old.email, old.phone, old.language,
     CASE WHEN old.wants_texts THEN 'on' WHEN old.email IS NULL AND account_id IS NULL THEN 'wanted' ELSE 'off' END,
     message, CASE WHEN is_reminded THEN old.created_at::date END, completed_on
   FROM class_enrollment old JOIN person ON person.id = person_id ORDER BY old.created_at`,
  `INSERT INTO signup (type, id, created_at, date_id, status, source, person_id, account_id, name, email, phone, language,
     texts, reminded_of)
   SELECT 'volunteer', old.id, old.created_at, shift_id, 'confirmed',
     CASE WHEN account_id IS NULL THEN 'office' ELSE 'member' END, old.person_id, account_id, name, old.email, old.phone,
     person.language, CASE WHEN old.email IS NULL AND account_id IS NULL THEN 'wanted' ELSE 'off' END,
     CASE WHEN is_reminded THEN shift.day END
   FROM volunteer old JOIN person ON person.id = old.person_id JOIN occurrence shift ON shift.id = shift_id
   ORDER BY old.created_at`,

  `CREATE TABLE attendance (
    id uuid NOT NULL DEFAULT gen_random_uuid(),
    created_at timestamptz NOT NULL DEFAULT now(),
    date_id uuid NOT NULL,
    signup_id uuid,
    person_id uuid,
    CONSTRAINT attendance_pkey PRIMARY KEY (id),
    CONSTRAINT attendance_date_id_signup_id_key UNIQUE (date_id, signup_id),
    CONSTRAINT attendance_date_id_person_id_key UNIQUE (date_id, person_id),
    CONSTRAINT attendance_has_one_attendee CHECK (num_nonnulls(signup_id, person_id) = 1)
  )`,
  `CREATE INDEX attendance_signup_id_idx ON attendance (signup_id)`,
  `CREATE INDEX attendance_person_id_idx ON attendance (person_id)`,
  references('attendance', 'date_id', 'occurrence', 'ON DELETE CASCADE'),
  references('attendance', 'signup_id', 'signup', 'ON DELETE CASCADE'),
  references('attendance', 'person_id', 'person'),
  `INSERT INTO attendance (date_id, signup_id, created_at)
   SELECT date_id, id, checked_in_at FROM signup WHERE checked_in_at IS NOT NULL`,
  `INSERT INTO attendance (date_id, signup_id) SELECT date_id, enrollment_id FROM class_attendance`,
  `INSERT INTO attendance (date_id, person_id)
   SELECT meeting_id, person_id FROM group_attendance JOIN group_membership ON id = membership_id`,

  `ALTER TABLE signup DROP checked_in_at`,
  `DROP TABLE class_attendance, class_enrollment, volunteer, group_attendance`,
  `ALTER TABLE group_membership ADD waiting_since timestamptz`,
];
