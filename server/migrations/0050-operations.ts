export const statements: string[] = [
  `CREATE TABLE "backup_record" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "reason" text NOT NULL,
    "name" text NOT NULL,
    "bytes" double precision NOT NULL,
    CONSTRAINT "backup_record_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "fault" (
    "id" text NOT NULL,
    "source" text NOT NULL,
    "message" text NOT NULL,
    "place" text NOT NULL,
    "stack" text,
    "request_id" text,
    "count" integer NOT NULL DEFAULT '1',
    "last_seen_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "fault_pkey" PRIMARY KEY ("id")
  )`,
];
