export const statements: string[] = [
  `CREATE TABLE "first_visit_step" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "title" jsonb NOT NULL,
    "days_after" smallint NOT NULL,
    "assignee_id" uuid,
    CONSTRAINT "first_visit_step_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "first_visit_step_assignee_id_idx" ON "first_visit_step"  ("assignee_id")`,
  `CREATE TABLE "first_visit" (
    "person_id" uuid NOT NULL,
    CONSTRAINT "first_visit_pkey" PRIMARY KEY ("person_id")
  )`,
  `ALTER TABLE "inbox_item" ADD "is_confidential" boolean NOT NULL DEFAULT false`,
  `ALTER TABLE "inbox_item" ADD "off_record" text array NOT NULL DEFAULT '{}'`,
  `ALTER TABLE "inbox_item" ADD "cents" integer`,
  `ALTER TABLE "inbox_entry" ADD "address" text`,
  `ALTER TABLE "prayer" ADD "person_id" uuid`,
  `ALTER TABLE "prayer" ADD "caller_name" text`,
  `ALTER TABLE "prayer" ADD "caller_phone" text`,
  `ALTER TABLE "prayer" ALTER COLUMN "author_id" DROP NOT NULL`,
  `UPDATE inbox_item SET is_confidential = true WHERE kind = 'meeting'`,
  `UPDATE inbox_item item SET off_record = array_remove(ARRAY[
      CASE WHEN item.email IS NOT NULL AND (person.email IS NULL OR item.is_confidential AND person.email <> item.email)
        THEN 'email' END,
      CASE WHEN item.phone IS NOT NULL AND (person.phone IS NULL OR item.is_confidential AND person.phone <> item.phone)
        THEN 'phone' END], NULL)
    FROM person WHERE person.id = item.person_id
      AND (item.is_confidential OR person.email IS NULL OR person.phone IS NULL)`,
  `UPDATE inbox_entry entry SET address = CASE entry.channel WHEN 'email' THEN item.email ELSE item.phone END
    FROM inbox_item item WHERE item.id = entry.item_id AND entry.channel IS NOT NULL`,
  `INSERT INTO first_visit
    SELECT DISTINCT person_id FROM inbox_item WHERE kind = 'visit' AND status <> 'spam' AND person_id IS NOT NULL`,
  `CREATE INDEX "inbox_entry_address_idx" ON "inbox_entry"  ("address")`,
  `CREATE INDEX "prayer_person_id_idx" ON "prayer"  ("person_id")`,
  `ALTER TABLE "inbox_item" ADD CONSTRAINT "inbox_item_meeting_check" CHECK (kind <> 'meeting' OR is_confidential)`,
  `ALTER TABLE "first_visit_step" ADD CONSTRAINT "first_visit_step_assignee_id_fkey"
    FOREIGN KEY ("assignee_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "first_visit" ADD CONSTRAINT "first_visit_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "prayer" ADD CONSTRAINT "prayer_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
];
