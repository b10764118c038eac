export const statements: string[] = [
  // Invited by staff, or named to keep a volunteer roster.
  `UPDATE account SET approval = 'approved'
   WHERE id IN (SELECT coordinator_id FROM volunteer_opportunity) OR email IN (
     SELECT coalesce(substring(subject FROM ' \\(([^ ]+)\\)$'), subject) FROM audit_entry
     WHERE action = 'userInvite' AND details->'roles' = '[]')`,
  // Taken into a group by someone else. Whoever may have walked into an open one waits instead.
  `UPDATE person SET is_approved = TRUE WHERE id IN (
     SELECT tie.person_id FROM group_membership tie JOIN study_group g ON g.id = tie.group_id
     WHERE tie.joined_at IS NOT NULL AND NOT tie.was_removed AND (
       tie.is_leader
       OR NOT EXISTS (SELECT FROM account WHERE person_id = tie.person_id AND created_at <= tie.created_at)
       OR EXISTS (
         SELECT FROM notice JOIN account ON account.id = notice.account_id AND account.person_id = tie.person_id
         WHERE notice.path = '/community/groups/' || g.id
           AND notice.title->>'es' LIKE 'Le damos la bienvenida a %' AND notice.title->>'en' LIKE 'Welcome to %')
       OR g.admission <> 'open' AND (g.version = 1 OR NOT EXISTS (
         SELECT FROM audit_entry WHERE action = 'groupUpdate' AND created_at > tie.created_at
           AND subject IN (g.name->>'en', g.name->>'es')))))`,
];
