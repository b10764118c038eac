export const statements: string[] = [
  `CREATE TABLE "devotional" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "day" date NOT NULL,
    "title" jsonb NOT NULL,
    "body" jsonb NOT NULL,
    "passage" text NOT NULL,
    "search_text" text NOT NULL DEFAULT '',
    CONSTRAINT "devotional_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "devotional_day_id_idx" ON "devotional"  ("day", "id")`,
  `CREATE TABLE "bible_translation" (
    "code" text NOT NULL,
    "name" text NOT NULL,
    "language" text NOT NULL,
    "credit" text NOT NULL,
    "verse_count" integer NOT NULL,
    CONSTRAINT "bible_translation_pkey" PRIMARY KEY ("code")
  )`,
  `CREATE TABLE "bible_verse" (
    "translation" text NOT NULL,
    "key" integer NOT NULL,
    "text" text NOT NULL,
    "heading" text NOT NULL,
    "words" text NOT NULL,
    CONSTRAINT "bible_verse_pkey" PRIMARY KEY ("translation", "key")
  )`,
  `CREATE TABLE "study_question" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "guide_id" uuid NOT NULL,
    "position" integer NOT NULL,
    "text" jsonb NOT NULL,
    CONSTRAINT "study_question_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "study_question_guide_id_idx" ON "study_question"  ("guide_id")`,
  `CREATE TABLE "study_entry" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "kind" text NOT NULL,
    "anchor" text NOT NULL,
    "translation" text,
    "guide_id" uuid,
    "excerpt" text NOT NULL,
    "value" text NOT NULL,
    "version" integer NOT NULL,
    "updated_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "search_text" text NOT NULL,
    CONSTRAINT "study_entry_account_id_anchor_kind_key" UNIQUE ("account_id", "anchor", "kind"),
    CONSTRAINT "study_entry_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "study_entry_guide_id_idx" ON "study_entry"  ("guide_id")`,
  `CREATE TABLE "reading_plan" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "title" jsonb NOT NULL,
    "description" jsonb NOT NULL,
    "readings" text array NOT NULL,
    CONSTRAINT "reading_plan_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "reading_progress" (
    "account_id" uuid NOT NULL,
    "plan_id" uuid NOT NULL,
    "days_read" integer array NOT NULL,
    "updated_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "reading_progress_pkey" PRIMARY KEY ("account_id", "plan_id")
  )`,
  `CREATE INDEX "reading_progress_plan_id_idx" ON "reading_progress"  ("plan_id")`,
  `ALTER TABLE "bible_verse" ADD CONSTRAINT "bible_verse_translation_fkey"
    FOREIGN KEY ("translation") REFERENCES "bible_translation"("code") ON DELETE CASCADE`,
  `ALTER TABLE "study_question" ADD CONSTRAINT "study_question_guide_id_fkey"
    FOREIGN KEY ("guide_id") REFERENCES "study_guide"("id") ON DELETE CASCADE`,
  `ALTER TABLE "study_entry" ADD CONSTRAINT "study_entry_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "study_entry" ADD CONSTRAINT "study_entry_guide_id_fkey"
    FOREIGN KEY ("guide_id") REFERENCES "study_guide"("id") ON DELETE SET NULL`,
  `ALTER TABLE "reading_progress" ADD CONSTRAINT "reading_progress_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "reading_progress" ADD CONSTRAINT "reading_progress_plan_id_fkey"
    FOREIGN KEY ("plan_id") REFERENCES "reading_plan"("id") ON DELETE CASCADE`,
];
