// The discussions' reports and the two kinds of mute move to shared tables, and keep their ids.
export const statements: string[] = [
  `ALTER TABLE "chat_message" DROP CONSTRAINT "chat_message_account_id_fkey"`,
  `DROP INDEX "public"."chat_message_account_id_idx"`,
  `ALTER TABLE "chat_message" RENAME COLUMN "account_id" TO "author_id"`,
  `CREATE TABLE "moderation_mute" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "forum" text NOT NULL,
    "ends_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "moderation_mute_account_id_forum_key" UNIQUE ("account_id", "forum"),
    CONSTRAINT "moderation_mute_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "moderation_report" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "reporter_id" uuid,
    "reason" text NOT NULL,
    "note" text,
    "quote" text NOT NULL,
    "settled_at" TIMESTAMP WITH TIME ZONE,
    "post_id" uuid,
    "message_id" uuid,
    "type" text NOT NULL,
    CONSTRAINT "moderation_report_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "moderation_report_reporter_id_idx" ON "moderation_report"  ("reporter_id")`,
  `CREATE INDEX "moderation_report_post_id_idx" ON "moderation_report"  ("post_id")`,
  `CREATE INDEX "moderation_report_message_id_idx" ON "moderation_report"  ("message_id")`,
  `CREATE INDEX "moderation_report_type_idx" ON "moderation_report"  ("type")`,
  `CREATE INDEX "chat_message_author_id_idx" ON "chat_message"  ("author_id")`,
  `ALTER TABLE "moderation_mute" ADD CONSTRAINT "moderation_mute_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "moderation_report" ADD CONSTRAINT "moderation_report_reporter_id_fkey"
    FOREIGN KEY ("reporter_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "moderation_report" ADD CONSTRAINT "moderation_report_post_id_fkey"
    FOREIGN KEY ("post_id") REFERENCES "discussion_post"("id") ON DELETE CASCADE`,
  `ALTER TABLE "moderation_report" ADD CONSTRAINT "moderation_report_message_id_fkey"
    FOREIGN KEY ("message_id") REFERENCES "chat_message"("id") ON DELETE CASCADE`,
  `ALTER TABLE "chat_message" ADD CONSTRAINT "chat_message_author_id_fkey"
    FOREIGN KEY ("author_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `INSERT INTO moderation_mute (id, created_at, account_id, forum, ends_at)
    SELECT id, created_at, account_id, 'chat', until FROM chat_mute
    UNION ALL SELECT id, created_at, account_id, 'discussion', ends_at FROM discussion_mute`,
  `INSERT INTO moderation_report (id, created_at, reporter_id, reason, note, quote, settled_at, post_id, type)
    SELECT id, created_at, reporter_id, reason, note, quote, settled_at, post_id, 'discussion' FROM discussion_report`,
  `DROP TABLE chat_mute, discussion_mute, discussion_report`,
];
