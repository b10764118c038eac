export const statements: string[] = [
  `CREATE TABLE "online_gift" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "attempt_key" text NOT NULL,
    "fingerprint" text NOT NULL,
    "person_id" uuid,
    "account_id" uuid,
    "name" text,
    "email" text,
    "phone" text,
    "language" text NOT NULL,
    "frequency" text NOT NULL,
    "method" text NOT NULL,
    "shares" jsonb NOT NULL,
    "covers_fee" boolean NOT NULL,
    "fee_cents" integer NOT NULL,
    "payment_id" uuid NOT NULL,
    "subscription_id" uuid,
    "stop_cause" text,
    "is_end_told" boolean NOT NULL DEFAULT false,
    CONSTRAINT "online_gift_subscription_id_key" UNIQUE ("subscription_id"),
    CONSTRAINT "online_gift_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "online_gift_attempt_key_idx" ON "online_gift"  ("attempt_key")`,
  `CREATE TABLE "online_charge" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "payment_id" uuid NOT NULL,
    "online_gift_id" uuid NOT NULL,
    "shares" jsonb NOT NULL,
    "gift_id" uuid,
    "refunded_cents" integer NOT NULL DEFAULT '0',
    "disputed_cents" integer NOT NULL DEFAULT '0',
    "is_failure_told" boolean NOT NULL DEFAULT false,
    CONSTRAINT "online_charge_payment_id_key" UNIQUE ("payment_id"),
    CONSTRAINT "online_charge_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "online_charge_online_gift_id_idx" ON "online_charge"  ("online_gift_id")`,
  `CREATE INDEX "online_charge_created_at_id_idx" ON "online_charge"  ("created_at", "id")`,
  `CREATE TABLE "giving_settings" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "version" integer NOT NULL DEFAULT '1',
    "card_fee" jsonb NOT NULL,
    "bank_fee" jsonb NOT NULL,
    "offers_bank" boolean NOT NULL DEFAULT false,
    "in_person" jsonb NOT NULL,
    "by_mail" jsonb NOT NULL,
    "other_ways" jsonb NOT NULL,
    CONSTRAINT "giving_settings_pkey" PRIMARY KEY ("id")
  )`,
  `ALTER TABLE "online_gift" ADD CONSTRAINT "online_gift_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE SET NULL`,
  `ALTER TABLE "online_gift" ADD CONSTRAINT "online_gift_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "online_gift" ADD CONSTRAINT "online_gift_payment_id_fkey"
    FOREIGN KEY ("payment_id") REFERENCES "payment"("id")`,
  `ALTER TABLE "online_gift" ADD CONSTRAINT "online_gift_subscription_id_fkey"
    FOREIGN KEY ("subscription_id") REFERENCES "subscription"("id")`,
  `ALTER TABLE "online_charge" ADD CONSTRAINT "online_charge_payment_id_fkey"
    FOREIGN KEY ("payment_id") REFERENCES "payment"("id")`,
  `ALTER TABLE "online_charge" ADD CONSTRAINT "online_charge_online_gift_id_fkey"
    FOREIGN KEY ("online_gift_id") REFERENCES "online_gift"("id")`,
  `ALTER TABLE "online_charge" ADD CONSTRAINT "online_charge_gift_id_fkey"
    FOREIGN KEY ("gift_id") REFERENCES "gift"("id")`,
];
