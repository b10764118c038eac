const gapsOf = (table: string, columns: string): string =>
  `CREATE INDEX ${table}_translation_gap_idx ON ${table} (id) WHERE needs_translation(${columns})`;

// The dashboard counts a few rows of tables that only grow.
export const statements: string[] = [
  `CREATE FUNCTION needs_translation(VARIADIC texts jsonb[]) RETURNS boolean LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN EXISTS (SELECT FROM unnest(texts) words
      WHERE words->>'behind' IS NOT NULL OR (words->>'en' = '') <> (words->>'es' = ''))`,
  gapsOf('photo', 'title, description'),
  gapsOf('event', 'title, description, place'),
  gapsOf('event_schedule', 'place'),
  gapsOf('event_date', 'place, note'),
  `CREATE INDEX "photo_sample_idx" ON "photo" ("id") WHERE is_sample`,
  `CREATE INDEX "inbox_item_unread_idx" ON "inbox_item" ("id") WHERE is_unread`,
  `CREATE INDEX "inbox_item_due_idx" ON "inbox_item" ("due_on") WHERE due_on IS NOT NULL`,
  `CREATE INDEX "prayer_urgent_idx" ON "prayer" ("id") WHERE is_urgent`,
  `CREATE INDEX "prayer_due_idx" ON "prayer" ("due_on") WHERE due_on IS NOT NULL`,
  `CREATE INDEX "person_birthday_idx" ON "person" (right(birth_date, 5))`,
  `CREATE INDEX "person_new_visitor_idx" ON "person" ("created_at") WHERE status = 'visitor'`,
  `CREATE INDEX "group_meeting_day_idx" ON "group_meeting" ("day")`,
];
