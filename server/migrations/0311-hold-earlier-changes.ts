/** Entries by staff or tokens who today lack the scope. The log keeps names and no ids, so namesakes are held alike. */
const UNVOUCHED = `unvouched AS (
  SELECT entry.*, person.id AS person_id, person.email, person.phone, guarded.scope,
    md5(entry.id::text || person.id::text)::uuid AS change_id
  FROM audit_entry entry
  JOIN person ON entry.subject = coalesce(nullif(trim(first_name || ' ' || last_name), ''), person.email)
    AND person.created_at <= entry.created_at
  CROSS JOIN (VALUES ('admin:giving', 'treasurer'), ('admin:pastoral', 'pastor')) guarded (scope, role)
  WHERE entry.action IN ('personUpdate', 'personAccountLink') AND entry.actor_kind IN ('admin', 'integrator')
    AND NOT EXISTS (SELECT FROM account WHERE entry.actor_kind = 'admin' AND id = entry.account_id
      AND roles && ARRAY['admin', guarded.role])
    AND NOT EXISTS (SELECT FROM api_token WHERE entry.actor_kind = 'integrator' AND name = entry.actor_name
      AND scopes && ARRAY['admin:*', guarded.scope])),
edited AS (
  SELECT DISTINCT ON (person_id, scope, kind) unvouched.*, kind, value
  FROM unvouched, LATERAL (VALUES ('email', email), ('phone', phone)) address (kind, value)
  WHERE action = 'personUpdate' AND details -> 'changed' @> to_jsonb(kind)
  ORDER BY person_id, scope, kind, created_at)`;

const INSERT =
  'INSERT INTO record_hold (created_at, person_id, change_id, scope, changed_by, kind, cause, value, account_id)';

export const statements: string[] = [
  // Accounts that were linked by hand, or that were made after an address on their record was changed.
  `WITH ${UNVOUCHED} ${INSERT}
   SELECT DISTINCT ON (account.id, scope) made.created_at, made.person_id, change_id, scope, actor_name, 'account', cause,
     NULL, account.id
   FROM account JOIN (
     SELECT created_at, person_id, change_id, scope, actor_name, 'link' AS cause FROM unvouched
     WHERE action = 'personAccountLink'
     UNION ALL SELECT created_at, person_id, change_id, scope, actor_name, 'edit' FROM edited
   ) made USING (person_id)
   WHERE cause = 'link' OR account.created_at >= made.created_at
   ORDER BY account.id, scope, made.created_at DESC`,
  // The changed addresses themselves, unless an account that stays trusted has proved them.
  `WITH ${UNVOUCHED} ${INSERT}
   SELECT created_at, person_id, change_id, scope, actor_name, kind, 'edit', value, NULL FROM edited
   WHERE value IS NOT NULL AND NOT EXISTS (
     SELECT FROM account WHERE account.person_id = edited.person_id AND value IN (account.email, account.phone)
       AND NOT EXISTS (SELECT FROM record_hold WHERE account_id = account.id AND scope = edited.scope))`,
];
