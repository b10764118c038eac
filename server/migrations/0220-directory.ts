export const statements: string[] = [
  `CREATE TABLE "directory_listing" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "shares" text array NOT NULL,
    "about" text,
    CONSTRAINT "directory_listing_account_id_key" UNIQUE ("account_id"),
    CONSTRAINT "directory_listing_pkey" PRIMARY KEY ("id")
  )`,
  `ALTER TABLE "directory_listing" ADD CONSTRAINT "directory_listing_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
];
