import { hasVouchingRole } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { identityErrors } from '../errors.ts';

export const recordIsKnown = (person: string): string =>
  `(${person}.status IN ('member', 'regular') OR ${person}.is_approved AND ${person}.status <> 'deceased')`;

/**
 * The one rule for whether the church knows an account, as an SQL condition on its alias. Only staff, a group's leader
 * or the church's code can change anything that it reads. A decision about the account outranks its record.
 */
export function accountIsKnown(account: string): string {
  return `(${hasVouchingRole(account)} OR coalesce(${account}.approval = 'approved', EXISTS (
    SELECT FROM person own_record WHERE own_record.id = ${account}.person_id AND ${recordIsKnown('own_record')})))`;
}

export function requireKnown({ actor }: Context): void {
  if (!actor.isKnown) throw identityErrors.ACCOUNT_NOT_KNOWN();
}

/** Those of the accounts that the church knows. */
export async function knownAmong({ db }: Context, accountIds: readonly string[]): Promise<string[]> {
  const rows = await db.query<{ id: string }[]>(
    `SELECT id FROM account WHERE id = ANY($1) AND ${accountIsKnown('account')}`,
    [accountIds],
  );
  return rows.map(({ id }) => id);
}
