export const statements: string[] = [
  `ALTER TABLE "api_token" ADD "owner_id" uuid, ADD "parent_id" uuid,
    ADD "is_from_command" boolean NOT NULL DEFAULT false`,
  `CREATE INDEX "api_token_owner_id_idx" ON "api_token" ("owner_id")`,
  `CREATE INDEX "api_token_parent_id_idx" ON "api_token" ("parent_id")`,
  `ALTER TABLE "api_token" ADD CONSTRAINT "api_token_owner_id_fkey"
    FOREIGN KEY ("owner_id") REFERENCES "account"("id") ON DELETE SET NULL`,
  `ALTER TABLE "api_token" ADD CONSTRAINT "api_token_parent_id_fkey"
    FOREIGN KEY ("parent_id") REFERENCES "api_token"("id") ON DELETE CASCADE`,

  // A token and its audit entry were written in one transaction, so they share an instant even where names repeat.
  // The log knows a token that made another only by name. That is trusted when exactly one token of the name could
  // have done it and none of the name was revoked since; otherwise the child waits for an admin to take it over.
  `UPDATE api_token token SET
     is_from_command = made.actor_kind = 'system',
     owner_id = (SELECT id FROM account WHERE id = made.account_id),
     parent_id = (
       SELECT (array_agg(parent.id))[1] FROM api_token parent
       WHERE made.actor_kind = 'integrator' AND parent.name = made.actor_name AND parent.created_at < token.created_at
         AND parent.scopes && '{admin:*,admin:users}'
         AND ('admin:*' = ANY (parent.scopes) OR token.scopes <@ array_append(parent.scopes, 'admin:portal'))
         AND parent.last_used_at > token.created_at - interval '2 minutes'
         AND NOT EXISTS (
           SELECT FROM audit_entry
           WHERE action = 'apiTokenRevoke' AND subject = made.actor_name AND created_at > token.created_at)
       HAVING count(*) = 1)
   FROM audit_entry made
   WHERE made.action = 'apiTokenCreate' AND made.created_at = token.created_at AND made.subject = token.name`,

  `WITH RECURSIVE inherited AS (
     SELECT id, owner_id, is_from_command, expires_at FROM api_token WHERE parent_id IS NULL
     UNION ALL
     SELECT child.id, parent.owner_id, parent.is_from_command, least(child.expires_at, parent.expires_at)
     FROM api_token child JOIN inherited parent ON parent.id = child.parent_id)
   UPDATE api_token token
   SET owner_id = inherited.owner_id, is_from_command = inherited.is_from_command, expires_at = inherited.expires_at
   FROM inherited WHERE inherited.id = token.id`,
];
