export const statements: string[] = [
  `CREATE TABLE "volunteer_opportunity" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "publish_at" TIMESTAMP WITH TIME ZONE,
    "is_sample" boolean NOT NULL DEFAULT false,
    "title" jsonb NOT NULL,
    "description" jsonb NOT NULL,
    "location" jsonb NOT NULL,
    "coordinator_id" uuid,
    CONSTRAINT "volunteer_opportunity_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "volunteer_opportunity_coordinator_id_idx" ON "volunteer_opportunity"  ("coordinator_id")`,
  `CREATE TABLE "volunteer_shift" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "opportunity_id" uuid NOT NULL,
    "day" date NOT NULL,
    "start_time" text NOT NULL,
    "end_time" text NOT NULL,
    "places" integer NOT NULL,
    CONSTRAINT "volunteer_shift_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "volunteer_shift_opportunity_id_day_idx" ON "volunteer_shift"  ("opportunity_id", "day")`,
  `CREATE TABLE "volunteer" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "shift_id" uuid NOT NULL,
    "person_id" uuid NOT NULL,
    "account_id" uuid,
    "name" text NOT NULL,
    "email" text,
    "phone" text,
    "is_reminded" boolean NOT NULL DEFAULT false,
    CONSTRAINT "volunteer_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "volunteer_person_id_idx" ON "volunteer"  ("person_id")`,
  `CREATE INDEX "volunteer_account_id_idx" ON "volunteer"  ("account_id")`,
  `CREATE UNIQUE INDEX "volunteer_shift_id_account_id_idx" ON "volunteer"  ("shift_id", "account_id")`,
  `ALTER TABLE "volunteer_opportunity" ADD CONSTRAINT "volunteer_opportunity_coordinator_id_fkey"
    FOREIGN KEY ("coordinator_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "volunteer_shift" ADD CONSTRAINT "volunteer_shift_opportunity_id_fkey"
    FOREIGN KEY ("opportunity_id") REFERENCES "volunteer_opportunity"("id") ON DELETE CASCADE`,
  `ALTER TABLE "volunteer" ADD CONSTRAINT "volunteer_shift_id_fkey"
    FOREIGN KEY ("shift_id") REFERENCES "volunteer_shift"("id") ON DELETE CASCADE`,
  `ALTER TABLE "volunteer" ADD CONSTRAINT "volunteer_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "volunteer" ADD CONSTRAINT "volunteer_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
];
