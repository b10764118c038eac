export const statements: string[] = [
  `CREATE TABLE "retired_key" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "sealed_key" text NOT NULL,
    CONSTRAINT "retired_key_pkey" PRIMARY KEY ("id")
  )`,
];
