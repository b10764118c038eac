export const statements: string[] = [
  `CREATE TABLE "people_list" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT 1,
    "name" text NOT NULL,
    "rules" jsonb NOT NULL,
    CONSTRAINT "people_list_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "retired_criterion" (
    "key" text NOT NULL,
    "scopes" text array NOT NULL,
    CONSTRAINT "retired_criterion_pkey" PRIMARY KEY ("key")
  )`,
];
