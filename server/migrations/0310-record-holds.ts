export const statements: string[] = [
  `CREATE TABLE "record_hold" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "change_id" uuid NOT NULL,
    "scope" text NOT NULL,
    "kind" text NOT NULL,
    "cause" text NOT NULL,
    "value" text,
    "previous" text,
    "account_id" uuid,
    "changed_by" text NOT NULL,
    "merged_names" text,
    "is_refused" boolean NOT NULL DEFAULT false,
    CONSTRAINT "record_hold_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "record_hold_person_id_idx" ON "record_hold"  ("person_id")`,
  `CREATE INDEX "record_hold_change_id_idx" ON "record_hold"  ("change_id")`,
  `CREATE INDEX "record_hold_account_id_idx" ON "record_hold"  ("account_id")`,
  `ALTER TABLE "inbox_item" ADD "account_id" uuid`,
  `CREATE INDEX "inbox_item_account_id_idx" ON "inbox_item"  ("account_id")`,
  `ALTER TABLE "record_hold" ADD CONSTRAINT "record_hold_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "record_hold" ADD CONSTRAINT "record_hold_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "inbox_item" ADD CONSTRAINT "inbox_item_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
];
