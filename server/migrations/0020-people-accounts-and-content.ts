export const statements: string[] = [
  `CREATE TABLE "audit_entry" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "action" text NOT NULL,
    "actor_kind" text NOT NULL,
    "actor_name" text NOT NULL,
    "account_id" uuid,
    "subject" text,
    "details" jsonb NOT NULL,
    "ip" text NOT NULL,
    CONSTRAINT "audit_entry_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "audit_entry_account_id_idx" ON "audit_entry"  ("account_id")`,
  `CREATE INDEX "audit_entry_created_at_id_idx" ON "audit_entry"  ("created_at", "id")`,
  `CREATE TABLE "film" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "format" text NOT NULL,
    CONSTRAINT "film_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "image" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "width" integer NOT NULL,
    "height" integer NOT NULL,
    "widths" integer array NOT NULL,
    "color" text NOT NULL,
    CONSTRAINT "image_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "church" (
    "id" text NOT NULL,
    "version" integer NOT NULL DEFAULT '1',
    "name" text NOT NULL,
    "logo_id" uuid,
    "street" text NOT NULL,
    "city" text NOT NULL,
    "region" text NOT NULL,
    "postal_code" text NOT NULL,
    "map_place" text,
    "phone" text NOT NULL,
    "email" text,
    "time_zone" text NOT NULL,
    "facebook_url" text,
    "youtube_url" text,
    CONSTRAINT "church_is_single" CHECK (id = 'church'),
    CONSTRAINT "church_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "service_time" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "name" jsonb NOT NULL,
    "weekday" smallint NOT NULL,
    "time" text NOT NULL,
    "is_main" boolean NOT NULL,
    CONSTRAINT "service_time_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "banner" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "message" jsonb NOT NULL,
    "link" text,
    "first_day" date NOT NULL,
    "last_day" date NOT NULL,
    CONSTRAINT "banner_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "hero_slide" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "position" integer NOT NULL,
    "title" jsonb NOT NULL,
    "detail" jsonb NOT NULL,
    "starter_film" text NOT NULL,
    "film_id" uuid,
    "poster_id" uuid,
    CONSTRAINT "hero_slide_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "leader" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "position" integer NOT NULL,
    "name" text,
    "title" jsonb NOT NULL,
    "biography" jsonb NOT NULL,
    "portrait_id" uuid,
    CONSTRAINT "leader_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "page_text" (
    "id" text NOT NULL,
    "version" integer NOT NULL DEFAULT '1',
    "text" jsonb,
    "draft" jsonb,
    "publish_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "page_text_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "photo" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "image_id" uuid NOT NULL,
    "title" jsonb NOT NULL,
    "description" jsonb NOT NULL,
    "category" text,
    "event_date" date,
    CONSTRAINT "photo_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "photo_image_id_idx" ON "photo"  ("image_id")`,
  `CREATE INDEX "photo_created_at_id_idx" ON "photo"  ("created_at", "id")`,
  `CREATE TABLE "rate_limit" (
    "key" character varying(255) NOT NULL,
    "points" integer NOT NULL DEFAULT '0',
    "expire" bigint,
    CONSTRAINT "rate_limit_pkey" PRIMARY KEY ("key")
  )`,
  `CREATE TABLE "message" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "channel" text NOT NULL,
    "recipient" text NOT NULL,
    "person_id" uuid,
    "status" text NOT NULL,
    "sealed_content" text,
    "provider_id" text,
    "failure" text,
    CONSTRAINT "message_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "message_person_id_idx" ON "message"  ("person_id")`,
  `CREATE INDEX "message_provider_id_idx" ON "message"  ("provider_id")`,
  `CREATE TABLE "text_stop" (
    "phone" text NOT NULL,
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    CONSTRAINT "text_stop_pkey" PRIMARY KEY ("phone")
  )`,
  `CREATE TABLE "household" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "name" text NOT NULL,
    "street" text,
    "city" text,
    "region" text,
    "postal_code" text,
    CONSTRAINT "household_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "person" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "first_name" text NOT NULL DEFAULT '',
    "last_name" text NOT NULL DEFAULT '',
    "nickname" text,
    "email" text,
    "phone" text,
    "address_trust" text NOT NULL DEFAULT 'trusted',
    "search_text" text NOT NULL DEFAULT '',
    "status" text NOT NULL DEFAULT 'visitor',
    "language" text NOT NULL,
    "birth_date" text,
    "is_child" boolean NOT NULL DEFAULT false,
    "household_id" uuid,
    "tags" text array NOT NULL DEFAULT '{}',
    "wants_email" boolean NOT NULL DEFAULT true,
    "wants_texts" boolean NOT NULL DEFAULT false,
    CONSTRAINT "person_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "person_email_idx" ON "person"  ("email")`,
  `CREATE INDEX "person_phone_idx" ON "person"  ("phone")`,
  `CREATE INDEX "person_household_id_idx" ON "person"  ("household_id")`,
  `CREATE TABLE "consent" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "channel" text NOT NULL,
    "address" text,
    "is_granted" boolean NOT NULL,
    "source" text NOT NULL,
    CONSTRAINT "consent_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "consent_person_id_idx" ON "consent"  ("person_id")`,
  `CREATE TABLE "person_distinction" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "other_id" uuid NOT NULL,
    CONSTRAINT "person_distinction_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "person_distinction_person_id_idx" ON "person_distinction"  ("person_id")`,
  `CREATE INDEX "person_distinction_other_id_idx" ON "person_distinction"  ("other_id")`,
  `CREATE TABLE "person_milestone" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "happening" jsonb NOT NULL,
    CONSTRAINT "person_milestone_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "person_milestone_person_id_idx" ON "person_milestone"  ("person_id")`,
  `CREATE TABLE "person_note" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "body" text NOT NULL,
    "is_pastoral" boolean NOT NULL,
    "author_name" text NOT NULL,
    CONSTRAINT "person_note_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "person_note_person_id_idx" ON "person_note"  ("person_id")`,
  `CREATE TABLE "people_import" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "file_name" text NOT NULL,
    "actor_name" text NOT NULL,
    "status" text NOT NULL DEFAULT 'draft',
    "sheets" bytea,
    "choices" jsonb,
    "progress" real NOT NULL DEFAULT '0',
    "counts" jsonb,
    "undo_counts" jsonb,
    CONSTRAINT "people_import_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "people_import_created_at_id_idx" ON "people_import"  ("created_at", "id")`,
  `CREATE TABLE "people_import_change" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "import_id" uuid NOT NULL,
    "person_id" uuid,
    "household_id" uuid,
    "kind" text NOT NULL,
    "fingerprint" text,
    "before" jsonb,
    "after" jsonb,
    CONSTRAINT "people_import_change_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "people_import_change_import_id_idx" ON "people_import_change"  ("import_id")`,
  `CREATE INDEX "people_import_change_person_id_idx" ON "people_import_change"  ("person_id")`,
  `CREATE INDEX "people_import_change_household_id_idx" ON "people_import_change"  ("household_id")`,
  `CREATE TABLE "account" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "email" text,
    "phone" text,
    "unverified_phone" text,
    "password_hash" text,
    "has_short_password" boolean NOT NULL DEFAULT false,
    "full_name" text,
    "display_name" text,
    "username" text,
    "language" text NOT NULL,
    "photo_id" uuid,
    "person_id" uuid,
    "is_link_refused" boolean NOT NULL DEFAULT false,
    "roles" text array NOT NULL DEFAULT '{}',
    "is_disabled" boolean NOT NULL DEFAULT false,
    "tour_completion_date" TIMESTAMP WITH TIME ZONE,
    "last_sign_in_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "account_email_key" UNIQUE ("email"),
    CONSTRAINT "account_phone_key" UNIQUE ("phone"),
    CONSTRAINT "account_has_address" CHECK (email IS NOT NULL OR phone IS NOT NULL),
    CONSTRAINT "account_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "account_person_id_idx" ON "account"  ("person_id")`,
  `CREATE INDEX "account_created_at_id_idx" ON "account"  ("created_at", "id")`,
  `CREATE TABLE "challenge" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "purpose" text NOT NULL,
    "address" text NOT NULL,
    "account_id" uuid,
    "link_digest" text NOT NULL,
    "request_digest" text NOT NULL,
    "code_digest" text NOT NULL,
    "guesses" smallint NOT NULL DEFAULT '0',
    "expires_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "pending_account" jsonb,
    CONSTRAINT "challenge_link_digest_key" UNIQUE ("link_digest"),
    CONSTRAINT "challenge_request_digest_key" UNIQUE ("request_digest"),
    CONSTRAINT "challenge_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "challenge_address_idx" ON "challenge"  ("address")`,
  `CREATE TABLE "session" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "generation" integer NOT NULL DEFAULT '0',
    "used_generation" integer NOT NULL DEFAULT '0',
    "refreshed_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "expires_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "address_proved_at" TIMESTAMP WITH TIME ZONE,
    "user_agent" text NOT NULL,
    CONSTRAINT "session_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "session_account_id_idx" ON "session"  ("account_id")`,
  `CREATE TABLE "inbox_item" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "kind" text NOT NULL,
    "fingerprint" text,
    "person_id" uuid,
    "first_name" text NOT NULL,
    "last_name" text NOT NULL,
    "email" text,
    "phone" text,
    "language" text NOT NULL,
    "wants_texts" boolean NOT NULL DEFAULT false,
    "message" text,
    "status" text NOT NULL DEFAULT 'new',
    "is_unread" boolean NOT NULL DEFAULT true,
    "last_heard_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "assignee_id" uuid,
    "due_on" date,
    "subject" jsonb,
    "starts_at" TIMESTAMP WITH TIME ZONE,
    "minutes" smallint,
    "place" text,
    "is_cancelled" boolean NOT NULL DEFAULT false,
    "calendar_sequence" integer NOT NULL DEFAULT '0',
    "party_size" smallint,
    "roster_path" text,
    "adults" smallint,
    "children" smallint,
    "children_ages" text,
    "join_path" text,
    "meeting_way" text,
    "availability" text,
    CONSTRAINT "inbox_item_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "inbox_item_fingerprint_idx" ON "inbox_item"  ("fingerprint")`,
  `CREATE INDEX "inbox_item_person_id_idx" ON "inbox_item"  ("person_id")`,
  `CREATE INDEX "inbox_item_phone_idx" ON "inbox_item"  ("phone")`,
  `CREATE INDEX "inbox_item_assignee_id_idx" ON "inbox_item"  ("assignee_id")`,
  `CREATE INDEX "inbox_item_last_heard_at_id_idx" ON "inbox_item"  ("last_heard_at", "id")`,
  `CREATE TABLE "inbox_entry" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "position" SERIAL NOT NULL,
    "item_id" uuid NOT NULL,
    "kind" text NOT NULL,
    "channel" text,
    "body" text NOT NULL,
    "author_name" text,
    "message_id" uuid,
    CONSTRAINT "inbox_entry_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "inbox_entry_item_id_idx" ON "inbox_entry"  ("item_id")`,
  `CREATE TABLE "campaign" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "channel" text NOT NULL,
    "subject" jsonb NOT NULL,
    "body" jsonb NOT NULL,
    "audience" jsonb NOT NULL,
    "stage" text NOT NULL DEFAULT 'draft',
    "send_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "campaign_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "campaign_created_at_id_idx" ON "campaign"  ("created_at", "id")`,
  `CREATE TABLE "campaign_recipient" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "campaign_id" uuid NOT NULL,
    "person_id" uuid,
    "language" text NOT NULL,
    "skip_reason" text,
    "message_id" uuid,
    CONSTRAINT "campaign_recipient_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "campaign_recipient_campaign_id_idx" ON "campaign_recipient"  ("campaign_id")`,
  `CREATE INDEX "campaign_recipient_person_id_idx" ON "campaign_recipient"  ("person_id")`,
  `CREATE INDEX "campaign_recipient_message_id_idx" ON "campaign_recipient"  ("message_id")`,
  `CREATE TABLE "inbound_receipt" (
    "provider_id" text NOT NULL,
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    CONSTRAINT "inbound_receipt_pkey" PRIMARY KEY ("provider_id")
  )`,
  `CREATE TABLE "theme_song" (
    "id" text NOT NULL,
    "version" integer NOT NULL DEFAULT '1',
    "title" text,
    "spotify_link" text,
    "apple_link" text,
    CONSTRAINT "theme_song_is_single" CHECK (id = 'song'),
    CONSTRAINT "theme_song_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "admin_session" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "session_id" uuid NOT NULL,
    "opened_at" TIMESTAMP WITH TIME ZONE,
    "expires_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "active_role" text,
    CONSTRAINT "admin_session_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "admin_session_session_id_idx" ON "admin_session"  ("session_id")`,
  `CREATE TABLE "second_factor" (
    "account_id" uuid NOT NULL,
    "sealed_secret" text NOT NULL,
    "is_enrolled" boolean NOT NULL,
    "last_step" integer NOT NULL,
    "recovery_digests" text array NOT NULL,
    CONSTRAINT "second_factor_pkey" PRIMARY KEY ("account_id")
  )`,
  `CREATE TABLE "api_token" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "name" text NOT NULL,
    "digest" text NOT NULL,
    "scopes" text array NOT NULL,
    "expires_at" TIMESTAMP WITH TIME ZONE,
    "last_used_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "api_token_digest_key" UNIQUE ("digest"),
    CONSTRAINT "api_token_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "planted_seed" (
    "name" text NOT NULL,
    CONSTRAINT "planted_seed_pkey" PRIMARY KEY ("name")
  )`,
  `ALTER TABLE "church" ADD CONSTRAINT "church_logo_id_fkey"
    FOREIGN KEY ("logo_id") REFERENCES "image"("id")`,
  `ALTER TABLE "hero_slide" ADD CONSTRAINT "hero_slide_film_id_fkey"
    FOREIGN KEY ("film_id") REFERENCES "film"("id")`,
  `ALTER TABLE "hero_slide" ADD CONSTRAINT "hero_slide_poster_id_fkey"
    FOREIGN KEY ("poster_id") REFERENCES "image"("id")`,
  `ALTER TABLE "leader" ADD CONSTRAINT "leader_portrait_id_fkey"
    FOREIGN KEY ("portrait_id") REFERENCES "image"("id")`,
  `ALTER TABLE "photo" ADD CONSTRAINT "photo_image_id_fkey"
    FOREIGN KEY ("image_id") REFERENCES "image"("id")`,
  `ALTER TABLE "message" ADD CONSTRAINT "message_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE SET NULL`,
  `ALTER TABLE "person" ADD CONSTRAINT "person_household_id_fkey"
    FOREIGN KEY ("household_id") REFERENCES "household"("id") ON DELETE SET NULL`,
  `ALTER TABLE "consent" ADD CONSTRAINT "consent_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "person_distinction" ADD CONSTRAINT "person_distinction_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "person_distinction" ADD CONSTRAINT "person_distinction_other_id_fkey"
    FOREIGN KEY ("other_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "person_milestone" ADD CONSTRAINT "person_milestone_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "person_note" ADD CONSTRAINT "person_note_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "people_import_change" ADD CONSTRAINT "people_import_change_import_id_fkey"
    FOREIGN KEY ("import_id") REFERENCES "people_import"("id") ON DELETE CASCADE`,
  `ALTER TABLE "people_import_change" ADD CONSTRAINT "people_import_change_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "people_import_change" ADD CONSTRAINT "people_import_change_household_id_fkey"
    FOREIGN KEY ("household_id") REFERENCES "household"("id") ON DELETE CASCADE`,
  `ALTER TABLE "account" ADD CONSTRAINT "account_photo_id_fkey"
    FOREIGN KEY ("photo_id") REFERENCES "image"("id")`,
  `ALTER TABLE "account" ADD CONSTRAINT "account_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE SET NULL`,
  `ALTER TABLE "challenge" ADD CONSTRAINT "challenge_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "session" ADD CONSTRAINT "session_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "inbox_item" ADD CONSTRAINT "inbox_item_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "inbox_item" ADD CONSTRAINT "inbox_item_assignee_id_fkey"
    FOREIGN KEY ("assignee_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "inbox_entry" ADD CONSTRAINT "inbox_entry_item_id_fkey"
    FOREIGN KEY ("item_id") REFERENCES "inbox_item"("id") ON DELETE CASCADE`,
  `ALTER TABLE "campaign_recipient" ADD CONSTRAINT "campaign_recipient_campaign_id_fkey"
    FOREIGN KEY ("campaign_id") REFERENCES "campaign"("id") ON DELETE CASCADE`,
  `ALTER TABLE "campaign_recipient" ADD CONSTRAINT "campaign_recipient_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE SET NULL`,
  `ALTER TABLE "campaign_recipient" ADD CONSTRAINT "campaign_recipient_message_id_fkey"
    FOREIGN KEY ("message_id") REFERENCES "message"("id")`,
  `ALTER TABLE "admin_session" ADD CONSTRAINT "admin_session_session_id_fkey"
    FOREIGN KEY ("session_id") REFERENCES "session"("id") ON DELETE CASCADE`,
  `ALTER TABLE "second_factor" ADD CONSTRAINT "second_factor_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
];
