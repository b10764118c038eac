export const statements: string[] = [
  `CREATE TABLE "audio" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "format" text NOT NULL,
    "size" integer NOT NULL,
    "seconds" integer NOT NULL,
    CONSTRAINT "audio_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "document" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "name" text NOT NULL,
    "format" text NOT NULL,
    "size" integer NOT NULL,
    "is_closed" boolean NOT NULL DEFAULT false,
    CONSTRAINT "document_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "study_guide" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "title" jsonb NOT NULL,
    "summary" jsonb NOT NULL,
    "notes" jsonb NOT NULL,
    "day" date NOT NULL,
    "passage" text NOT NULL,
    "search_text" text NOT NULL DEFAULT '',
    "image_id" uuid,
    "english_handout_id" uuid,
    "spanish_handout_id" uuid,
    "audio_id" uuid,
    "video_url" text,
    CONSTRAINT "study_guide_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "study_guide_image_id_idx" ON "study_guide"  ("image_id")`,
  `CREATE INDEX "study_guide_english_handout_id_idx" ON "study_guide"  ("english_handout_id")`,
  `CREATE INDEX "study_guide_spanish_handout_id_idx" ON "study_guide"  ("spanish_handout_id")`,
  `CREATE INDEX "study_guide_day_id_idx" ON "study_guide"  ("day", "id")`,
  `ALTER TABLE "study_guide" ADD CONSTRAINT "study_guide_image_id_fkey"
    FOREIGN KEY ("image_id") REFERENCES "image"("id")`,
  `ALTER TABLE "study_guide" ADD CONSTRAINT "study_guide_english_handout_id_fkey"
    FOREIGN KEY ("english_handout_id") REFERENCES "document"("id")`,
  `ALTER TABLE "study_guide" ADD CONSTRAINT "study_guide_spanish_handout_id_fkey"
    FOREIGN KEY ("spanish_handout_id") REFERENCES "document"("id")`,
  `CREATE INDEX "study_guide_audio_id_idx" ON "study_guide"  ("audio_id")`,
  `ALTER TABLE "study_guide" ADD CONSTRAINT "study_guide_audio_id_fkey"
    FOREIGN KEY ("audio_id") REFERENCES "audio"("id")`,
];
