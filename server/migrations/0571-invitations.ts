export const statements: string[] = [
  `CREATE TABLE "invitation" (
    "id" uuid NOT NULL DEFAULT gen_random_uuid(),
    "created_at" TIMESTAMP WITH TIME ZONE NOT NULL DEFAULT now(),
    "account_id" uuid NOT NULL,
    "message_id" uuid,
    "sent_at" TIMESTAMP WITH TIME ZONE NOT NULL,
    "is_new_account" boolean NOT NULL,
    "roles" text array NOT NULL,
    "earlier_roles" text array NOT NULL,
    "earlier_approval" text,
    CONSTRAINT "invitation_account_id_key" UNIQUE ("account_id"),
    CONSTRAINT "invitation_pkey" PRIMARY KEY ("id")
  )`,
  `CREATE INDEX "invitation_message_id_idx" ON "invitation" ("message_id")`,
  `ALTER TABLE "invitation" ADD CONSTRAINT "invitation_account_id_fkey"
    FOREIGN KEY ("account_id") REFERENCES "account"("id") ON DELETE CASCADE`,
  `ALTER TABLE "invitation" ADD CONSTRAINT "invitation_message_id_fkey"
    FOREIGN KEY ("message_id") REFERENCES "message"("id") ON DELETE SET NULL`,
  // Only an invitation made an account with no sign-in. Its email was queued in the transaction of its audit entry.
  `INSERT INTO invitation (account_id, message_id, sent_at, is_new_account, roles, earlier_roles)
   SELECT account.id, latest.id, coalesce(latest.created_at, account.created_at), true, account.roles, '{}'
   FROM account LEFT JOIN LATERAL (
     SELECT message.id, message.created_at FROM audit_entry JOIN message USING (created_at)
     WHERE action = 'userInvite' AND recipient = account.email ORDER BY created_at DESC LIMIT 1) latest ON true
   WHERE account.last_sign_in_at IS NULL AND account.email IS NOT NULL`,
];
