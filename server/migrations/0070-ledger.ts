export const statements: string[] = [
  `CREATE TABLE "gift_batch" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "name" text NOT NULL,
    "status" text NOT NULL DEFAULT 'open',
    "received_on" date NOT NULL,
    "deposited_on" date NOT NULL,
    "counted_cents" bigint,
    "counter_id" uuid,
    "counter_name" text,
    "confirmer_name" text,
    "closed_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "gift_batch_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "gift_batch_received_on_id_idx" ON "gift_batch"  ("received_on", "id")`,
  `CREATE TABLE "gift" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "key" text NOT NULL,
    "source" text NOT NULL,
    "person_id" uuid,
    "account_id" uuid,
    "guest_name" text,
    "guest_email" text,
    "language" text,
    "given_on" date NOT NULL,
    "deposited_on" date,
    "method" text NOT NULL,
    "reference" text,
    "description" text,
    "note" text,
    "batch_id" uuid,
    CONSTRAINT "gift_key_key" UNIQUE ("key"),
    CONSTRAINT "gift_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "gift_person_id_idx" ON "gift"  ("person_id")`,
  `CREATE INDEX "gift_account_id_idx" ON "gift"  ("account_id") WHERE account_id IS NOT NULL`,
  `CREATE INDEX "gift_guest_email_idx" ON "gift"  ("guest_email") WHERE guest_email IS NOT NULL`,
  `CREATE INDEX "gift_batch_id_idx" ON "gift"  ("batch_id") WHERE batch_id IS NOT NULL`,
  `CREATE INDEX "gift_given_on_id_idx" ON "gift"  ("given_on", "id")`,
  `CREATE TABLE "gift_correction" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "position" SERIAL NOT NULL,
    "key" text NOT NULL,
    "gift_id" uuid NOT NULL,
    "cause" text NOT NULL,
    "reason" text,
    "author_name" text,
    CONSTRAINT "gift_correction_key_key" UNIQUE ("key"),
    CONSTRAINT "gift_correction_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "gift_correction_gift_id_idx" ON "gift_correction"  ("gift_id")`,
  `CREATE TABLE "fund" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "position" integer NOT NULL,
    "name" jsonb NOT NULL,
    "description" jsonb NOT NULL,
    "status" text NOT NULL DEFAULT 'open',
    CONSTRAINT "fund_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE TABLE "ledger_line" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "gift_id" uuid NOT NULL,
    "fund_id" uuid NOT NULL,
    "correction_id" uuid,
    "cents" integer NOT NULL,
    "items" smallint NOT NULL DEFAULT '0',
    CONSTRAINT "ledger_line_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "ledger_line_gift_id_idx" ON "ledger_line"  ("gift_id")`,
  `ALTER TABLE "gift_batch" ADD CONSTRAINT "gift_batch_counter_id_fkey"
    FOREIGN KEY ("counter_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "gift" ADD CONSTRAINT "gift_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id")`,
  `ALTER TABLE "gift" ADD CONSTRAINT "gift_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "gift" ADD CONSTRAINT "gift_batch_id_fkey"
    FOREIGN KEY ("batch_id") REFERENCES "gift_batch"("id")`,
  `ALTER TABLE "gift_correction" ADD CONSTRAINT "gift_correction_gift_id_fkey"
    FOREIGN KEY ("gift_id") REFERENCES "gift"("id")`,
  `ALTER TABLE "ledger_line" ADD CONSTRAINT "ledger_line_gift_id_fkey"
    FOREIGN KEY ("gift_id") REFERENCES "gift"("id")`,
  `ALTER TABLE "ledger_line" ADD CONSTRAINT "ledger_line_fund_id_fkey"
    FOREIGN KEY ("fund_id") REFERENCES "fund"("id")`,
  `ALTER TABLE "ledger_line" ADD CONSTRAINT "ledger_line_correction_id_fkey"
    FOREIGN KEY ("correction_id") REFERENCES "gift_correction"("id")`,
];
