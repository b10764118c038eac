export const statements: string[] = [
  `CREATE TABLE "passkey_challenge" (
    "challenge" text NOT NULL,
    "session_id" uuid,
    "expires_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    CONSTRAINT "passkey_challenge_pkey" PRIMARY KEY ("challenge")
  )`,
  `CREATE TABLE "passkey" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "name" text NOT NULL,
    "domain" text NOT NULL,
    "credential_id" text NOT NULL,
    "public_key" text NOT NULL,
    "counter" bigint NOT NULL,
    "transports" text array NOT NULL,
    "last_used_at" TIMESTAMP WITH TIME ZONE,
    CONSTRAINT "passkey_credential_id_key" UNIQUE ("credential_id"),
    CONSTRAINT "passkey_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "passkey_account_id_idx" ON "passkey" ("account_id")`,
  `ALTER TABLE "account" ADD "has_common_password" boolean`,
  `ALTER TABLE "account" ADD "has_two_factor" boolean NOT NULL DEFAULT false`,
  `ALTER TABLE "session" ADD "code_proved_at" TIMESTAMP WITH TIME ZONE`,
  `ALTER TABLE "session" ADD "passkey_proved_at" TIMESTAMP WITH TIME ZONE`,
  `ALTER TABLE "passkey" ADD CONSTRAINT "passkey_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `UPDATE account SET has_two_factor = true WHERE id IN (SELECT account_id FROM second_factor WHERE is_enrolled)`,
  // Enrolling ended an account's other admin sessions, so each one that is open has given a code.
  `UPDATE session SET code_proved_at = admin_session.opened_at FROM admin_session, account
    WHERE admin_session.session_id = session.id AND admin_session.opened_at IS NOT NULL
      AND account.id = session.account_id AND account.has_two_factor`,
];
