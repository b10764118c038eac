export const statements: string[] = [
  `CREATE TABLE "prayer" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "serial" SERIAL NOT NULL,
    "asked_on" date NOT NULL,
    "version" integer NOT NULL DEFAULT '1',
    "author_id" uuid NOT NULL,
    "body" text NOT NULL,
    "language" text NOT NULL,
    "translation" text,
    "audience" text NOT NULL,
    "group_id" uuid,
    "is_anonymous" boolean NOT NULL,
    "is_urgent" boolean NOT NULL,
    "answered_on" date,
    "review" text NOT NULL,
    "review_note" text,
    "needs_review" boolean NOT NULL,
    "assignee_id" uuid,
    "due_on" date,
    "is_followed_up" boolean NOT NULL DEFAULT false,
    CONSTRAINT "prayer_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE UNIQUE INDEX "prayer_serial_idx" ON "prayer"  ("serial")`,
  `CREATE INDEX "prayer_author_id_idx" ON "prayer"  ("author_id")`,
  `CREATE INDEX "prayer_group_id_idx" ON "prayer"  ("group_id")`,
  `CREATE INDEX "prayer_assignee_id_idx" ON "prayer"  ("assignee_id")`,
  `CREATE TABLE "intercession" (
    "prayer_id" uuid NOT NULL,
    "account_id" uuid NOT NULL,
    CONSTRAINT "intercession_pkey" PRIMARY KEY ("prayer_id", "account_id")
  )`,
  `CREATE INDEX "intercession_account_id_idx" ON "intercession"  ("account_id")`,
  `CREATE TABLE "prayer_entry" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "serial" SERIAL NOT NULL,
    "written_on" date NOT NULL,
    "prayer_id" uuid NOT NULL,
    "author_id" uuid,
    "kind" text NOT NULL,
    "body" text NOT NULL,
    "circle" text NOT NULL,
    "is_approved" boolean NOT NULL,
    CONSTRAINT "prayer_entry_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "prayer_entry_prayer_id_idx" ON "prayer_entry"  ("prayer_id")`,
  `CREATE INDEX "prayer_entry_author_id_idx" ON "prayer_entry"  ("author_id")`,
  `ALTER TABLE "prayer" ADD CONSTRAINT "prayer_author_id_fkey"
    FOREIGN KEY ("author_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "prayer" ADD CONSTRAINT "prayer_group_id_fkey"
    FOREIGN KEY ("group_id") REFERENCES "study_group"("id") ON DELETE SET NULL`,
  `ALTER TABLE "prayer" ADD CONSTRAINT "prayer_assignee_id_fkey"
    FOREIGN KEY ("assignee_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "intercession" ADD CONSTRAINT "intercession_prayer_id_fkey"
    FOREIGN KEY ("prayer_id") REFERENCES "prayer"("id") ON DELETE CASCADE`,
  `ALTER TABLE "intercession" ADD CONSTRAINT "intercession_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "prayer_entry" ADD CONSTRAINT "prayer_entry_prayer_id_fkey"
    FOREIGN KEY ("prayer_id") REFERENCES "prayer"("id") ON DELETE CASCADE`,
  `ALTER TABLE "prayer_entry" ADD CONSTRAINT "prayer_entry_author_id_fkey"
    FOREIGN KEY ("author_id") REFERENCES "account"("id") ON DELETE CASCADE`,
];
