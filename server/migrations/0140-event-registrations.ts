export const statements: string[] = [
  `CREATE TABLE "event_question" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "event_id" uuid NOT NULL,
    "position" integer NOT NULL,
    "label" jsonb NOT NULL,
    "choices" jsonb NOT NULL,
    "is_required" boolean NOT NULL,
    CONSTRAINT "event_question_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "event_question_event_id_idx" ON "event_question"  ("event_id")`,
  `CREATE TABLE "event_registration" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "date_id" uuid NOT NULL,
    "turn" SERIAL NOT NULL,
    "status" text NOT NULL,
    "ending" text,
    "party_size" integer NOT NULL,
    "answers" jsonb NOT NULL,
    "message" text,
    "source" text NOT NULL,
    "person_id" uuid,
    "account_id" uuid,
    "name" text NOT NULL,
    "email" text,
    "phone" text,
    "language" text NOT NULL,
    "texts" text NOT NULL DEFAULT 'off',
    "fingerprint" text,
    "seat_cents" integer NOT NULL DEFAULT '0',
    "pays_online" boolean NOT NULL DEFAULT false,
    "door_cents" integer NOT NULL DEFAULT '0',
    "kept_cents" integer NOT NULL DEFAULT '0',
    "held_until" TIMESTAMP WITH TIME ZONE,
    "reminded_of" date,
    "checked_in_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "event_registration_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "event_registration_date_id_idx" ON "event_registration"  ("date_id")`,
  `CREATE INDEX "event_registration_person_id_idx" ON "event_registration"  ("person_id")`,
  `CREATE INDEX "event_registration_account_id_idx" ON "event_registration"  ("account_id")`,
  `ALTER TABLE "event_question" ADD CONSTRAINT "event_question_event_id_fkey"
    FOREIGN KEY ("event_id") REFERENCES "event"("id") ON DELETE CASCADE`,
  `ALTER TABLE "event_registration" ADD CONSTRAINT "event_registration_date_id_fkey"
    FOREIGN KEY ("date_id") REFERENCES "event_date"("id")`,
  `ALTER TABLE "event_registration" ADD CONSTRAINT "event_registration_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "event_registration" ADD CONSTRAINT "event_registration_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
];
