export const statements: string[] = [
  `CREATE TABLE "custom_field" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "name" jsonb NOT NULL,
    "type" text NOT NULL,
    "choices" jsonb NOT NULL DEFAULT '[]',
    "audience" text NOT NULL,
    CONSTRAINT "custom_field_pkey" PRIMARY KEY ("id")
  )`,
  `ALTER TABLE "household" ADD "greeting" text`,
  `ALTER TABLE "person" ADD "suffix" text`,
  `ALTER TABLE "person" ADD "is_organization" boolean NOT NULL DEFAULT false`,
  `ALTER TABLE "person" ADD "phone_kind" text`,
  `ALTER TABLE "person" ADD "other_contacts" jsonb NOT NULL DEFAULT '[]'`,
  `ALTER TABLE "person" ADD "photo_id" uuid`,
  `ALTER TABLE "person" ADD "gender" text`,
  `ALTER TABLE "person" ADD "marital_status" text`,
  `ALTER TABLE "person" ADD "anniversary" text`,
  `ALTER TABLE "person" ADD "graduation_year" integer`,
  `ALTER TABLE "person" ADD "died_on" date`,
  `ALTER TABLE "person" ADD "allergies" text`,
  `ALTER TABLE "person" ADD "allergies_withheld_from" uuid array NOT NULL DEFAULT '{}'`,
  `ALTER TABLE "person" ADD "medical_notes" text`,
  `ALTER TABLE "person" ADD "background_checked_on" date`,
  `ALTER TABLE "person" ADD "background_check_expires_on" date`,
  `ALTER TABLE "person" ADD "milestones" jsonb NOT NULL DEFAULT '[]'`,
  `ALTER TABLE "person" ADD "custom_values" jsonb NOT NULL DEFAULT '{}'`,
  `ALTER TABLE "person" ADD "former_ids" text array NOT NULL DEFAULT '{}'`,
  `CREATE INDEX "person_photo_id_idx" ON "person"  ("photo_id") WHERE photo_id IS NOT NULL`,
  `ALTER TABLE "person" ADD CONSTRAINT "person_photo_id_fkey"
    FOREIGN KEY ("photo_id") REFERENCES "image"("id")`,
  `CREATE OR REPLACE FUNCTION fill_person_search_text() RETURNS trigger LANGUAGE plpgsql AS $$
    BEGIN
      NEW.search_text := btrim(fold_text(translate(
        concat_ws(' ', NEW.last_name, NEW.first_name, NEW.suffix, NEW.nickname, NEW.email, NEW.phone,
          CASE WHEN NEW.other_contacts <> '[]' THEN
            (SELECT string_agg(contact ->> 'address', ' ') FROM jsonb_array_elements(NEW.other_contacts) contact) END),
        '''’', '')));
      RETURN NEW;
    END $$`,
  `CREATE OR REPLACE TRIGGER person_search_text
    BEFORE INSERT OR UPDATE OF last_name, first_name, suffix, nickname, email, phone, other_contacts
    ON person FOR EACH ROW EXECUTE FUNCTION fill_person_search_text()`,
];
