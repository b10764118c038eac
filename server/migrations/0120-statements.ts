export const statements: string[] = [
  `CREATE TABLE "statement_run" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "year" integer NOT NULL,
    "way" text NOT NULL,
    "status" text NOT NULL DEFAULT 'running',
    "language" text NOT NULL,
    "donor_ids" text array NOT NULL,
    "total" integer NOT NULL,
    "done" integer NOT NULL DEFAULT '0',
    CONSTRAINT "statement_run_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "statement_settings" (
    "id" text NOT NULL,
    "version" integer NOT NULL DEFAULT '1',
    "legal_name" text,
    "ein" text,
    "signer_name" text,
    "signer_title" jsonb NOT NULL,
    "message" jsonb NOT NULL,
    CONSTRAINT "statement_settings_is_single" CHECK (id = 'statements'),
    CONSTRAINT "statement_settings_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "statement_issue" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "sequence" SERIAL NOT NULL,
    "year" integer NOT NULL,
    "person_id" uuid,
    "guest_key" text,
    "way" text NOT NULL,
    "fingerprint" text NOT NULL,
    "message_ids" uuid array NOT NULL,
    CONSTRAINT "statement_issue_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "statement_issue_year_idx" ON "statement_issue"  ("year")`,
  `CREATE INDEX "statement_issue_person_id_idx" ON "statement_issue"  ("person_id")`,
  `CREATE TABLE "statement_choice" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "year" integer NOT NULL,
    "partner_id" uuid,
    CONSTRAINT "statement_choice_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "statement_choice_person_id_idx" ON "statement_choice"  ("person_id")`,
  `ALTER TABLE "statement_issue" ADD CONSTRAINT "statement_issue_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "statement_choice" ADD CONSTRAINT "statement_choice_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "statement_choice" ADD CONSTRAINT "statement_choice_partner_id_fkey"
    FOREIGN KEY ("partner_id") REFERENCES "person"("id")`,
];
