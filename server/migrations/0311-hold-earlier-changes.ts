/**
 * Entries by staff or tokens who today lack the scope, with the people whom each touched. An edit or a link is logged
 * by name alone, so namesakes are held alike. A merge is found by the milestone of the same transaction.
 */
const UNVOUCHED = `entry AS (
  SELECT entry.*, guarded.scope FROM audit_entry entry
  CROSS JOIN (VALUES ('admin:giving', 'treasurer'), ('admin:pastoral', 'pastor')) guarded (scope, role)
  WHERE entry.action IN ('personUpdate', 'personAccountLink', 'personMerge', 'peopleImportStart')
    AND entry.actor_kind IN ('admin', 'integrator')
    AND NOT EXISTS (SELECT FROM account WHERE entry.actor_kind = 'admin' AND id = entry.account_id
      AND roles && ARRAY['admin', guarded.role])
    AND NOT EXISTS (SELECT FROM api_token WHERE entry.actor_kind = 'integrator' AND name = entry.actor_name
      AND scopes && ARRAY['admin:*', guarded.scope])),
touched (entry_id, person_id, cause, changed) AS (
  SELECT entry.id, person.id, CASE action WHEN 'personUpdate' THEN 'edit' ELSE 'link' END, details -> 'changed'
  FROM entry JOIN person ON entry.subject = coalesce(nullif(trim(first_name || ' ' || last_name), ''), person.email)
    AND person.created_at <= entry.created_at
  WHERE action IN ('personUpdate', 'personAccountLink')
  UNION SELECT entry.id, person_id, 'merge', '["email", "phone"]'
  FROM entry JOIN person_milestone USING (created_at) WHERE action = 'personMerge' AND happening ->> 'kind' = 'merge'
  UNION SELECT entry.id, person.id, 'import', to_jsonb(array_remove(ARRAY[
      CASE WHEN after ->> 'email' = email THEN 'email' END, CASE WHEN after ->> 'phone' = phone THEN 'phone' END], NULL))
  FROM entry JOIN people_import run ON run.file_name = entry.subject AND run.actor_name = entry.actor_name
  JOIN people_import_change change ON import_id = run.id AND kind = 'updated' AND change.created_at >= entry.created_at
  JOIN person ON person.id = person_id WHERE action = 'peopleImportStart'),
unvouched AS (
  SELECT entry.created_at, actor_name, scope, person_id, email, phone, cause, changed,
    CASE cause WHEN 'merge' THEN concat(details ->> 'merged', ' + ', subject) END AS merged_names,
    md5(entry.id::text || person_id::text)::uuid AS change_id
  FROM touched JOIN entry ON entry.id = entry_id JOIN person ON person.id = person_id),
edited AS (
  SELECT DISTINCT ON (person_id, scope, kind) unvouched.*, kind, value
  FROM unvouched, LATERAL (VALUES ('email', email), ('phone', phone)) address (kind, value)
  WHERE changed @> to_jsonb(kind)
  ORDER BY person_id, scope, kind, created_at)`;

const SHARED = 'person_id, change_id, scope, actor_name, cause, merged_names';

const INSERT = `INSERT INTO record_hold
  (created_at, person_id, change_id, scope, changed_by, cause, merged_names, kind, value, account_id)`;

export const statements: string[] = [
  // Accounts that were linked by hand, that were made after an address on their record was changed, or whose record
  // was merged: nothing says which side they came from.
  `WITH ${UNVOUCHED} ${INSERT}
   SELECT DISTINCT ON (account.id, scope) made.created_at, ${SHARED}, 'account', NULL, account.id
   FROM account JOIN (
     SELECT created_at, ${SHARED} FROM unvouched WHERE cause IN ('link', 'merge')
     UNION ALL SELECT created_at, ${SHARED} FROM edited
   ) made USING (person_id)
   WHERE cause IN ('link', 'merge') OR account.created_at >= made.created_at
   ORDER BY account.id, scope, made.created_at DESC`,
  // The changed addresses themselves, unless an account that stays trusted has proved them.
  `WITH ${UNVOUCHED} ${INSERT}
   SELECT created_at, ${SHARED}, kind, value, NULL FROM edited
   WHERE value IS NOT NULL AND NOT EXISTS (
     SELECT FROM account WHERE account.person_id = edited.person_id AND value IN (account.email, account.phone)
       AND NOT EXISTS (SELECT FROM record_hold WHERE account_id = account.id AND scope = edited.scope))`,
];
