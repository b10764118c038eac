export const statements: string[] = [
  `CREATE TABLE "erased_person" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "digests" text array NOT NULL,
    "is_own_wish" boolean NOT NULL,
    CONSTRAINT "erased_person_pkey" PRIMARY KEY ("id")
  )`,
  `ALTER TABLE "consent" ADD "note" text`,
  `ALTER TABLE "consent" ADD "given_on" date`,
  `ALTER TABLE "people_import" ADD "field_ids" uuid array NOT NULL DEFAULT '{}'`,
  `ALTER TABLE "people_import_change" ADD "replaced_photo_id" uuid`,
  `CREATE INDEX "people_import_change_replaced_photo_id_idx" ON "people_import_change"  ("replaced_photo_id")
    WHERE replaced_photo_id IS NOT NULL`,
  `ALTER TABLE "people_import_change" ADD CONSTRAINT "people_import_change_replaced_photo_id_fkey"
    FOREIGN KEY ("replaced_photo_id") REFERENCES "image"("id")`,
  `ALTER TABLE "person" ADD "former_values" text array NOT NULL DEFAULT '{}'`,
  `ALTER TABLE "household" ADD "former_values" text array NOT NULL DEFAULT '{}'`,
  // "column:digest" for each value of a row, each item of a list, each part of a milestone and each custom value.
  `CREATE FUNCTION value_marks(columns jsonb) RETURNS text[] LANGUAGE sql IMMUTABLE PARALLEL SAFE
    RETURN ARRAY(
      SELECT name || ':' || left(md5(regexp_replace(fold_text(item), '\\s+', ' ', 'g')), 12)
      FROM jsonb_each(columns - '{version,created_at,deleted_at,search_text,former_values,photo_id,address_trust,
          is_approved,wants_email,wants_texts}'::text[]) AS each (name, content),
        LATERAL (
          SELECT key || value FROM jsonb_each_text(CASE WHEN jsonb_typeof(content) = 'object' THEN content END)
          UNION ALL
          SELECT unnest(CASE
            WHEN jsonb_typeof(element) <> 'object' THEN ARRAY[element #>> '{}']
            WHEN element ? 'address' THEN ARRAY[element ->> 'address']
            ELSE ARRAY[concat(element ->> 'kind', element ->> 'date'), (element ->> 'kind') || (element ->> 'officiant'),
              (element ->> 'kind') || (element ->> 'place')] END)
          FROM jsonb_array_elements(CASE jsonb_typeof(content)
            WHEN 'array' THEN content WHEN 'object' THEN '[]' ELSE jsonb_build_array(content) END) AS element
        ) AS items (item)
      WHERE item <> '')`,
  // A trigger, so that no way of editing can forget to.
  `CREATE FUNCTION mark_former_values() RETURNS trigger LANGUAGE plpgsql AS $$
    DECLARE
      stands jsonb := to_jsonb(NEW);
      replaced jsonb;
    BEGIN
      IF NEW.deleted_at IS NOT NULL THEN
        NEW.former_values := '{}';
        RETURN NEW;
      END IF;
      SELECT jsonb_object_agg(key, value) INTO replaced FROM jsonb_each(to_jsonb(OLD))
      WHERE key <> 'version' AND value <> 'null' AND NOT (stands -> key @> value);
      IF replaced IS NOT NULL THEN
        NEW.former_values := ARRAY(SELECT DISTINCT unnest(NEW.former_values || value_marks(replaced)));
      END IF;
      RETURN NEW;
    END $$`,
  // What was edited between an earlier import and now.
  ...['person', 'household'].map(
    (table) => `UPDATE ${table} SET former_values = edited.marks FROM (
      SELECT ${table}.id, array_agg(DISTINCT mark) AS marks
      FROM ${table} JOIN people_import_change change ON change.${table}_id = ${table}.id,
        jsonb_each(change.after) written, unnest(value_marks(jsonb_build_object(written.key, written.value))) AS mark
      WHERE ${table}.deleted_at IS NULL AND NOT (to_jsonb(${table}) @> change.after)
        AND NOT (to_jsonb(${table}) -> written.key @> written.value)
      GROUP BY ${table}.id) edited WHERE edited.id = ${table}.id`,
  ),
  ...['person', 'household'].map(
    (table) => `CREATE TRIGGER ${table}_former_values BEFORE UPDATE ON ${table} FOR EACH ROW
      WHEN (NEW.deleted_at IS NOT NULL OR current_setting('first_faith.importing', true) IS DISTINCT FROM 'on')
      EXECUTE FUNCTION mark_former_values()`,
  ),
];
