export const statements: string[] = [
  `CREATE TABLE "announcement" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "title" jsonb NOT NULL,
    "body" jsonb NOT NULL,
    "last_day" date,
    "is_pinned" boolean NOT NULL DEFAULT false,
    "is_for_members" boolean NOT NULL DEFAULT false,
    CONSTRAINT "announcement_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "study_group" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "name" jsonb NOT NULL,
    "description" jsonb NOT NULL,
    "topic" text NOT NULL,
    "language" text NOT NULL,
    "admission" text NOT NULL,
    "capacity" integer,
    "weekday" smallint NOT NULL,
    "time" text NOT NULL,
    "weeks_of_month" smallint array NOT NULL DEFAULT '{}',
    "place" jsonb NOT NULL,
    "home_address" text,
    "image_id" uuid,
    "guide_id" uuid,
    "guide_text" text,
    "is_archived" boolean NOT NULL DEFAULT false,
    "is_sample" boolean NOT NULL DEFAULT false,
    CONSTRAINT "study_group_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "group_meeting" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "group_id" uuid NOT NULL,
    "usual_day" date,
    "day" date NOT NULL,
    "time" text NOT NULL,
    "other_place" text,
    "other_address" text,
    "note" text,
    "is_cancelled" boolean NOT NULL DEFAULT false,
    "is_moved" boolean NOT NULL DEFAULT false,
    "attendance_taken_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "group_meeting_group_id_usual_day_key" UNIQUE ("group_id", "usual_day"),
    CONSTRAINT "group_meeting_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "group_meeting_group_id_day_idx" ON "group_meeting"  ("group_id", "day")`,
  `CREATE TABLE "group_membership" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "group_id" uuid NOT NULL,
    "person_id" uuid NOT NULL,
    "standing" text NOT NULL,
    "is_leader" boolean NOT NULL DEFAULT false,
    "note" text,
    "joined_at" TIMESTAMP WITH TIME ZONE,
    "left_at" TIMESTAMP WITH TIME ZONE,
    "was_removed" boolean NOT NULL DEFAULT false,
    CONSTRAINT "group_membership_group_id_person_id_key" UNIQUE ("group_id", "person_id"),
    CONSTRAINT "group_leader_is_current" CHECK (NOT is_leader OR standing = 'current'),
    CONSTRAINT "group_membership_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "group_membership_person_id_idx" ON "group_membership"  ("person_id")`,
  `CREATE TABLE "group_attendance" (
    "meeting_id" uuid NOT NULL,
    "membership_id" uuid NOT NULL,
    CONSTRAINT "group_attendance_pkey" PRIMARY KEY ("meeting_id", "membership_id")
  )`,
  `CREATE INDEX "group_attendance_membership_id_idx" ON "group_attendance"  ("membership_id")`,
  `CREATE TABLE "group_message" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "group_id" uuid NOT NULL,
    "author_id" uuid NOT NULL,
    "body" text NOT NULL,
    CONSTRAINT "group_message_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "group_message_author_id_idx" ON "group_message"  ("author_id")`,
  `CREATE INDEX "group_message_group_id_created_at_id_idx" ON "group_message"  ("group_id", "created_at", "id")`,
  `CREATE TABLE "group_invitation" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "group_id" uuid NOT NULL,
    "address" text NOT NULL,
    "expires_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "group_invitation_group_id_address_key" UNIQUE ("group_id", "address"),
    CONSTRAINT "group_invitation_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "group_invitation_address_idx" ON "group_invitation"  ("address")`,
  `CREATE TABLE "discussion_mute" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "ends_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "discussion_mute_account_id_key" UNIQUE ("account_id"),
    CONSTRAINT "discussion_mute_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "discussion_topic" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "group_id" uuid,
    "title" text NOT NULL,
    "is_pinned" boolean NOT NULL DEFAULT false,
    "is_locked" boolean NOT NULL DEFAULT false,
    "last_post_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "discussion_topic_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "discussion_topic_group_id_last_post_at_idx" ON "discussion_topic"  ("group_id", "last_post_at")`,
  `CREATE TABLE "discussion_post" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "topic_id" uuid NOT NULL,
    "author_id" uuid NOT NULL,
    "is_opening" boolean NOT NULL DEFAULT false,
    "body" text NOT NULL,
    "state" text NOT NULL DEFAULT 'shown',
    "edited_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "discussion_post_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "discussion_post_author_id_idx" ON "discussion_post"  ("author_id")`,
  `CREATE INDEX "discussion_post_topic_id_created_at_id_idx" ON "discussion_post"  ("topic_id", "created_at", "id")`,
  `CREATE TABLE "discussion_report" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "post_id" uuid NOT NULL,
    "reporter_id" uuid,
    "reason" text NOT NULL,
    "note" text,
    "quote" text NOT NULL,
    "settled_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "discussion_report_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "discussion_report_post_id_idx" ON "discussion_report"  ("post_id")`,
  `CREATE INDEX "discussion_report_reporter_id_idx" ON "discussion_report"  ("reporter_id")`,
  `CREATE TABLE "discussion_reaction" (
    "post_id" uuid NOT NULL,
    "account_id" uuid NOT NULL,
    "kind" text NOT NULL,
    CONSTRAINT "discussion_reaction_pkey" PRIMARY KEY ("post_id", "account_id", "kind")
  )`,
  `CREATE INDEX "discussion_reaction_account_id_idx" ON "discussion_reaction"  ("account_id")`,
  `ALTER TABLE "study_group" ADD CONSTRAINT "study_group_image_id_fkey"
    FOREIGN KEY ("image_id") REFERENCES "image"("id")`,
  `ALTER TABLE "study_group" ADD CONSTRAINT "study_group_guide_id_fkey"
    FOREIGN KEY ("guide_id") REFERENCES "study_guide"("id") ON DELETE SET NULL`,
  `ALTER TABLE "group_meeting" ADD CONSTRAINT "group_meeting_group_id_fkey"
    FOREIGN KEY ("group_id") REFERENCES "study_group"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_membership" ADD CONSTRAINT "group_membership_group_id_fkey"
    FOREIGN KEY ("group_id") REFERENCES "study_group"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_membership" ADD CONSTRAINT "group_membership_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "group_attendance" ADD CONSTRAINT "group_attendance_meeting_id_fkey"
    FOREIGN KEY ("meeting_id") REFERENCES "group_meeting"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_attendance" ADD CONSTRAINT "group_attendance_membership_id_fkey"
    FOREIGN KEY ("membership_id") REFERENCES "group_membership"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_message" ADD CONSTRAINT "group_message_group_id_fkey"
    FOREIGN KEY ("group_id") REFERENCES "study_group"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_message" ADD CONSTRAINT "group_message_author_id_fkey"
    FOREIGN KEY ("author_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "group_invitation" ADD CONSTRAINT "group_invitation_group_id_fkey"
    FOREIGN KEY ("group_id") REFERENCES "study_group"("id") ON DELETE CASCADE`,
  `ALTER TABLE "discussion_mute" ADD CONSTRAINT "discussion_mute_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "discussion_topic" ADD CONSTRAINT "discussion_topic_group_id_fkey"
    FOREIGN KEY ("group_id") REFERENCES "study_group"("id") ON DELETE CASCADE`,
  `ALTER TABLE "discussion_post" ADD CONSTRAINT "discussion_post_topic_id_fkey"
    FOREIGN KEY ("topic_id") REFERENCES "discussion_topic"("id") ON DELETE CASCADE`,
  `ALTER TABLE "discussion_post" ADD CONSTRAINT "discussion_post_author_id_fkey"
    FOREIGN KEY ("author_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "discussion_report" ADD CONSTRAINT "discussion_report_post_id_fkey"
    FOREIGN KEY ("post_id") REFERENCES "discussion_post"("id") ON DELETE CASCADE`,
  `ALTER TABLE "discussion_report" ADD CONSTRAINT "discussion_report_reporter_id_fkey"
    FOREIGN KEY ("reporter_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "discussion_reaction" ADD CONSTRAINT "discussion_reaction_post_id_fkey"
    FOREIGN KEY ("post_id") REFERENCES "discussion_post"("id") ON DELETE CASCADE`,
  `ALTER TABLE "discussion_reaction" ADD CONSTRAINT "discussion_reaction_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
];
