export const statements: string[] = [
  `CREATE TABLE "sermon_series" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "is_sample" boolean NOT NULL DEFAULT false,
    "title" jsonb NOT NULL,
    "description" jsonb NOT NULL,
    CONSTRAINT "sermon_series_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "sermon" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "slug" text NOT NULL,
    "title" jsonb NOT NULL,
    "summary" jsonb NOT NULL,
    "notes" jsonb NOT NULL,
    "day" date NOT NULL,
    "speaker" text,
    "spoken_language" text NOT NULL,
    "passage" text,
    "series_id" uuid,
    "video_url" text,
    "audio_id" uuid,
    "image_id" uuid,
    "places" text array NOT NULL DEFAULT '{}',
    "words" tsvector NOT NULL DEFAULT '',
    CONSTRAINT "sermon_slug_key" UNIQUE ("slug"),
    CONSTRAINT "sermon_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "sermon_series_id_idx" ON "sermon"  ("series_id")`,
  `CREATE INDEX "sermon_audio_id_idx" ON "sermon"  ("audio_id")`,
  `CREATE INDEX "sermon_image_id_idx" ON "sermon"  ("image_id")`,
  `CREATE INDEX "sermon_day_id_idx" ON "sermon"  ("day", "id")`,
  `CREATE TABLE "live_stream" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "title" jsonb NOT NULL,
    "speaker" text,
    "spoken_language" text NOT NULL,
    "video_url" text NOT NULL,
    "starts_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "ends_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "sermon_id" uuid,
    CONSTRAINT "live_stream_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "live_stream_sermon_id_idx" ON "live_stream"  ("sermon_id")`,
  `CREATE INDEX "live_stream_starts_at_id_idx" ON "live_stream"  ("starts_at", "id")`,
  `CREATE TABLE "chat_message" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "stream_id" uuid NOT NULL,
    "account_id" uuid NOT NULL,
    "text" text NOT NULL,
    "is_hidden" boolean NOT NULL DEFAULT false,
    CONSTRAINT "chat_message_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "chat_message_account_id_idx" ON "chat_message"  ("account_id")`,
  `CREATE INDEX "chat_message_stream_id_created_at_id_idx" ON "chat_message"  ("stream_id", "created_at", "id")`,
  `CREATE TABLE "chat_mute" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "until" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "chat_mute_account_id_key" UNIQUE ("account_id"),
    CONSTRAINT "chat_mute_pkey" PRIMARY KEY ("id")
  )`,
  `ALTER TABLE "sermon" ADD CONSTRAINT "sermon_series_id_fkey"
    FOREIGN KEY ("series_id") REFERENCES "sermon_series"("id") ON DELETE SET NULL`,
  `ALTER TABLE "sermon" ADD CONSTRAINT "sermon_audio_id_fkey"
    FOREIGN KEY ("audio_id") REFERENCES "audio"("id")`,
  `ALTER TABLE "sermon" ADD CONSTRAINT "sermon_image_id_fkey"
    FOREIGN KEY ("image_id") REFERENCES "image"("id")`,
  `ALTER TABLE "live_stream" ADD CONSTRAINT "live_stream_sermon_id_fkey"
    FOREIGN KEY ("sermon_id") REFERENCES "sermon"("id") ON DELETE SET NULL`,
  `ALTER TABLE "chat_message" ADD CONSTRAINT "chat_message_stream_id_fkey"
    FOREIGN KEY ("stream_id") REFERENCES "live_stream"("id") ON DELETE CASCADE`,
  `ALTER TABLE "chat_message" ADD CONSTRAINT "chat_message_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "chat_mute" ADD CONSTRAINT "chat_mute_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `CREATE INDEX sermon_words_idx ON sermon USING gin (words)`,
];
