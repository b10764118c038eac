export const statements: string[] = [
  `CREATE TABLE "gift_batch_entry" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "position" SERIAL NOT NULL,
    "batch_id" uuid NOT NULL,
    "key" text NOT NULL,
    "person_id" uuid,
    "method" text NOT NULL,
    "given_on" date,
    "reference" text,
    "description" text,
    "note" text,
    "lines" jsonb NOT NULL,
    CONSTRAINT "gift_batch_entry_batch_id_key_key" UNIQUE ("batch_id", "key"),
    CONSTRAINT "gift_batch_entry_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "gift_batch_entry_person_id_idx" ON "gift_batch_entry"  ("person_id")`,
  `CREATE TABLE "gift_import" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "file_name" text NOT NULL,
    "actor_name" text NOT NULL,
    "status" text NOT NULL DEFAULT 'draft',
    "sheets" bytea,
    "choices" jsonb,
    "progress" real NOT NULL DEFAULT '0',
    "counts" jsonb,
    "added_donor_ids" uuid array NOT NULL DEFAULT '{}',
    CONSTRAINT "gift_import_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "gift_import_created_at_id_idx" ON "gift_import"  ("created_at", "id")`,
  `CREATE TABLE "gift_import_row" (
    "fingerprint" text NOT NULL,
    "import_id" uuid NOT NULL,
    "gift_id" uuid NOT NULL,
    "correction_id" uuid,
    "donor_key" text,
    CONSTRAINT "gift_import_row_pkey" PRIMARY KEY ("fingerprint")
  )`,
  `CREATE INDEX "gift_import_row_import_id_idx" ON "gift_import_row"  ("import_id")`,
  `CREATE INDEX "gift_import_row_gift_id_idx" ON "gift_import_row"  ("gift_id")`,
  `CREATE TABLE "pledge" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "person_id" uuid NOT NULL,
    "fund_id" uuid NOT NULL,
    "cents" integer NOT NULL,
    "starts_on" date NOT NULL,
    "ends_on" date NOT NULL,
    "is_for_household" boolean NOT NULL DEFAULT false,
    CONSTRAINT "pledge_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "pledge_person_id_idx" ON "pledge"  ("person_id")`,
  `ALTER TABLE "gift_batch_entry" ADD CONSTRAINT "gift_batch_entry_batch_id_fkey"
    FOREIGN KEY ("batch_id") REFERENCES "gift_batch"("id") ON DELETE CASCADE`,
  `ALTER TABLE "gift_batch_entry" ADD CONSTRAINT "gift_batch_entry_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "gift_import_row" ADD CONSTRAINT "gift_import_row_import_id_fkey"
    FOREIGN KEY ("import_id") REFERENCES "gift_import"("id")`,
  `ALTER TABLE "gift_import_row" ADD CONSTRAINT "gift_import_row_gift_id_fkey"
    FOREIGN KEY ("gift_id") REFERENCES "gift"("id")`,
  `ALTER TABLE "gift_import_row" ADD CONSTRAINT "gift_import_row_correction_id_fkey"
    FOREIGN KEY ("correction_id") REFERENCES "gift_correction"("id")`,
  `ALTER TABLE "pledge" ADD CONSTRAINT "pledge_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "pledge" ADD CONSTRAINT "pledge_fund_id_fkey"
    FOREIGN KEY ("fund_id") REFERENCES "fund"("id")`,
];
