export const statements: string[] = [
  `CREATE TABLE "printout" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "holder" text NOT NULL,
    "language" text NOT NULL,
    "order" jsonb NOT NULL,
    CONSTRAINT "printout_pkey" PRIMARY KEY ("id")
  )`,
];
