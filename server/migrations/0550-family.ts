export const statements: string[] = [
  `CREATE TABLE "trusted_relative" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "name" text NOT NULL,
    "address" text NOT NULL,
    "named_by_id" uuid,
    "named_by_staff" text,
    "account_id" uuid,
    "ended_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "trusted_relative_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "trusted_relative_person_id_idx" ON "trusted_relative"  ("person_id")`,
  `CREATE INDEX "trusted_relative_address_idx" ON "trusted_relative"  ("address")`,
  `CREATE INDEX "trusted_relative_named_by_id_idx" ON "trusted_relative"  ("named_by_id")`,
  `CREATE INDEX "trusted_relative_account_id_idx" ON "trusted_relative"  ("account_id")`,
  `CREATE TABLE "relative_act" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "relative_id" uuid NOT NULL,
    "title" jsonb NOT NULL,
    "detail" jsonb,
    "differences" jsonb,
    CONSTRAINT "relative_act_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "relative_act_relative_id_created_at_idx" ON "relative_act"  ("relative_id", "created_at")`,
  `CREATE TABLE "child_claim" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "parent_id" uuid NOT NULL,
    "account_id" uuid,
    "details" jsonb NOT NULL,
    CONSTRAINT "child_claim_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "child_claim_parent_id_idx" ON "child_claim"  ("parent_id")`,
  `CREATE INDEX "child_claim_account_id_idx" ON "child_claim"  ("account_id")`,
  `CREATE TABLE "detail_change" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "person_id" uuid NOT NULL,
    "housemate_ids" uuid array NOT NULL DEFAULT '{}',
    "account_id" uuid,
    "role" text NOT NULL,
    "is_new_record" boolean NOT NULL DEFAULT false,
    "differences" jsonb NOT NULL,
    "is_seen" boolean NOT NULL DEFAULT false,
    CONSTRAINT "detail_change_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "detail_change_person_id_idx" ON "detail_change"  ("person_id")`,
  `CREATE INDEX "detail_change_account_id_idx" ON "detail_change"  ("account_id")`,
  `CREATE INDEX "detail_change_is_seen_created_at_id_idx" ON "detail_change"  ("is_seen", "created_at", "id")`,
  `CREATE INDEX "detail_change_housemates_idx" ON "detail_change" USING gin ("housemate_ids")`,
  `ALTER TABLE "sales_order" ADD "relative_id" uuid`,
  `ALTER TABLE "sales_order" ADD "paying_relative_id" uuid`,
  `CREATE INDEX "sales_order_relative_id_idx" ON "sales_order"  ("relative_id")`,
  `ALTER TABLE "trusted_relative" ADD CONSTRAINT "trusted_relative_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "trusted_relative" ADD CONSTRAINT "trusted_relative_named_by_id_fkey"
    FOREIGN KEY ("named_by_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "trusted_relative" ADD CONSTRAINT "trusted_relative_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "relative_act" ADD CONSTRAINT "relative_act_relative_id_fkey"
    FOREIGN KEY ("relative_id") REFERENCES "trusted_relative"("id") ON DELETE CASCADE`,
  `ALTER TABLE "child_claim" ADD CONSTRAINT "child_claim_parent_id_fkey"
    FOREIGN KEY ("parent_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "child_claim" ADD CONSTRAINT "child_claim_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "detail_change" ADD CONSTRAINT "detail_change_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE CASCADE`,
  `ALTER TABLE "detail_change" ADD CONSTRAINT "detail_change_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "sales_order" ADD CONSTRAINT "sales_order_relative_id_fkey"
    FOREIGN KEY ("relative_id") REFERENCES "trusted_relative"("id") ON DELETE SET NULL`,
];
