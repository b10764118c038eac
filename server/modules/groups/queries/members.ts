import type { Context } from '../../../platform/context.ts';
import { isId } from '../../../platform/input.ts';
import { callerIsIn } from '../visibility.ts';

interface Rank {
  asLeader?: boolean;
}

/** Asks the database each time, so a subscription can call it for every event. */
export async function isCallerIn(ctx: Context, groupId: string, rank: Rank = {}): Promise<boolean> {
  if (!ctx.actor.accountId || !isId(groupId)) return false;
  const rows = await ctx.db.query<unknown[]>(`SELECT 1 WHERE ${callerIsIn(ctx, '$1::uuid', rank)}`, [groupId]);
  return rows.length > 0;
}

/** Those who are in the group now, as an audience for `notify`. */
export async function currentMembers(
  { db }: Context,
  groupId: string,
  { asLeader = false }: Rank = {},
): Promise<{ personIds: string[] }> {
  const rows = await db.query<{ id: string }[]>(
    `SELECT tie.person_id AS id FROM group_membership tie
     JOIN study_group g ON g.id = tie.group_id AND NOT g.is_archived
     WHERE g.id = $1 AND tie.standing = 'current' AND (tie.is_leader OR NOT $2)`,
    [groupId, asLeader],
  );
  return { personIds: rows.map(({ id }) => id) };
}
