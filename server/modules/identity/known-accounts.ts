/**
 * The one rule for whether the church knows an account, as an SQL condition on its alias. Only staff, a group's leader
 * or the church's code can change anything that it reads. A decision about the account outranks its record.
 */
export function accountIsKnown(account: string): string {
  return `(${account}.roles <> '{}' OR coalesce(${account}.approval = 'approved', EXISTS (
    SELECT FROM person own_record WHERE own_record.id = ${account}.person_id
      AND (own_record.status IN ('member', 'regular') OR own_record.is_approved))))`;
}
