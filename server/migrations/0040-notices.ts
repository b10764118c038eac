export const statements: string[] = [
  `CREATE TABLE "notice_choice" (
    "account_id" uuid NOT NULL,
    "topic" text NOT NULL,
    "by_email" boolean,
    "by_text" boolean,
    "chosen_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "notice_choice_pkey" PRIMARY KEY ("account_id", "topic")
  )`,
  `CREATE TABLE "notice" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "topic" text NOT NULL,
    "title" jsonb NOT NULL,
    "path" text NOT NULL,
    "is_read" boolean NOT NULL DEFAULT false,
    CONSTRAINT "notice_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "notice_account_id_created_at_id_idx" ON "notice"  ("account_id", "created_at", "id")`,
  `ALTER TABLE "notice_choice" ADD CONSTRAINT "notice_choice_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "notice" ADD CONSTRAINT "notice_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
];
