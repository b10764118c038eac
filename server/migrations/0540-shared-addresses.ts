export const statements: string[] = [
  `CREATE TABLE "address_sharer" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid,
    "keeper_id" uuid,
    "address" text NOT NULL,
    "person_id" uuid,
    CONSTRAINT "address_sharer_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "address_sharer_account_id_idx" ON "address_sharer"  ("account_id")`,
  `CREATE INDEX "address_sharer_person_id_idx" ON "address_sharer"  ("person_id")`,
  `CREATE INDEX "address_sharer_keeper_id_idx" ON "address_sharer"  ("keeper_id")`,
  `CREATE INDEX "address_sharer_address_idx" ON "address_sharer"  ("address")`,
  `CREATE INDEX person_other_contacts_idx ON person USING gin (other_contacts jsonb_path_ops)
    WITH (fastupdate = off) WHERE other_contacts <> '[]'`,
  `ALTER TABLE "account" ADD "unverified_email" text`,
  `ALTER TABLE "challenge" ADD "proved_address" text`,
  `ALTER TABLE "challenge" ADD "is_printed" boolean NOT NULL DEFAULT false`,
  `ALTER TABLE "session" ADD "address" text`,
  // Which of two addresses opened an earlier session is not known, so a phone that others have is assumed.
  `UPDATE session SET address = CASE
     WHEN EXISTS (SELECT FROM person WHERE phone = account.phone AND id IS DISTINCT FROM account.person_id AND NOT is_child)
     THEN account.phone ELSE coalesce(account.email, account.phone) END
   FROM account WHERE account.id = session.account_id AND address_proved_at IS NOT NULL`,
  `ALTER TABLE "online_gift" ADD "is_email_typed" boolean NOT NULL DEFAULT false`,
  `UPDATE online_gift SET is_email_typed = true WHERE account_id IS NULL AND person_id IS NULL`,
  `ALTER TABLE "account" DROP CONSTRAINT "account_email_key"`,
  `ALTER TABLE "account" DROP CONSTRAINT "account_phone_key"`,
  `CREATE INDEX "account_email_idx" ON "account"  ("email")`,
  `CREATE INDEX "account_phone_idx" ON "account"  ("phone")`,
  `CREATE INDEX "account_unverified_phone_idx" ON "account"  ("unverified_phone")`,
  `CREATE INDEX "account_unverified_email_idx" ON "account"  ("unverified_email")`,
  `ALTER TABLE "address_sharer" ADD CONSTRAINT "address_sharer_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "address_sharer" ADD CONSTRAINT "address_sharer_person_id_fkey"
    FOREIGN KEY ("person_id") REFERENCES "person"("id") ON DELETE SET NULL`,
  `ALTER TABLE "address_sharer" ADD CONSTRAINT "address_sharer_keeper_id_fkey"
    FOREIGN KEY ("keeper_id") REFERENCES "person"("id") ON DELETE CASCADE`,
];
