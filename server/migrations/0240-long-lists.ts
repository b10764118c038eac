const namelessLast = (name: string): string =>
  `(CASE WHEN first_name = '' AND last_name = '' THEN 'zzzz' ELSE ${name} END)`;

const counted = (table: string): string[] => [
  `CREATE TRIGGER ${table}_count_added AFTER INSERT ON ${table} REFERENCING NEW TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_rows('1')`,
  `CREATE TRIGGER ${table}_count_removed AFTER DELETE ON ${table} REFERENCING OLD TABLE AS changed
    FOR EACH STATEMENT EXECUTE FUNCTION count_rows('-1')`,
  `INSERT INTO row_count (table_name, rows) SELECT '${table}', count(*) FROM ${table}`,
];

export const statements: string[] = [
  // Each matches an order of a list, which TypeORM cannot describe.
  `CREATE INDEX person_by_last_name_idx ON person (${namelessLast('search_text')}, id)`,
  `CREATE INDEX person_by_first_name_idx ON person (${namelessLast("fold_text(first_name || ' ' || last_name)")}, id)`,
  `CREATE INDEX person_by_birthday_idx ON person ((coalesce(right(birth_date, 5), '99')), id)`,
  `CREATE INDEX household_by_name_idx ON household ((regexp_replace(fold_text(name), '^(familia|the|los) ', '')), id)`,
  `CREATE INDEX account_by_name_idx ON account ((lower(coalesce(full_name, email, phone))), id)`,
  `CREATE INDEX "person_tags_idx" ON "person" ("id") WHERE tags <> '{}'`,
  `CREATE INDEX "person_created_at_id_idx" ON "person" ("created_at", "id")`,
  `CREATE INDEX "person_search_text_id_idx" ON "person" ("search_text", "id")`,
  `CREATE INDEX "inbox_item_status_idx" ON "inbox_item" ("status")`,
  `CREATE INDEX "prayer_needs_review_idx" ON "prayer" ("needs_review")`,
  `CREATE TABLE "row_count" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "table_name" text NOT NULL,
    "rows" integer NOT NULL,
    CONSTRAINT "row_count_pkey" PRIMARY KEY ("id"))`,
  // A count that another transaction holds is passed over and merged later, so that no writer waits for another.
  `CREATE FUNCTION count_rows() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      WITH earlier AS (
        DELETE FROM row_count WHERE id = ANY(ARRAY(
          SELECT id FROM row_count WHERE table_name = TG_TABLE_NAME FOR UPDATE SKIP LOCKED))
        RETURNING rows
      )
      INSERT INTO row_count (table_name, rows)
      SELECT TG_TABLE_NAME, coalesce(sum(rows), 0) + TG_ARGV[0]::int * (SELECT count(*) FROM changed) FROM earlier;
      RETURN NULL;
    END $$`,
  ...counted('gift'),
  ...counted('audit_entry'),
];
