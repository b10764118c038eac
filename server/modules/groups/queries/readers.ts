import { accountIsKnown } from '#modules/identity';
import { linkIsVouched } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { callerIsIn, groupsSharing } from '../visibility.ts';

/** The ids of the groups through which the caller reads a prayer or topic. */
export const loadGroupsSharing = defineLoader(async (ctx, itemIds) => {
  const rows = await ctx.db.query<{ groupIds: string[] }[]>(
    `SELECT ARRAY(${groupsSharing(ctx, 'item.id')}) AS "groupIds"
     FROM unnest($1::uuid[]) WITH ORDINALITY item(id, place) ORDER BY place`,
    [itemIds],
  );
  return rows.map(({ groupIds }) => groupIds);
});

/** The known accounts in the group now that a prayer or topic was shared with. */
export async function readersInGroup({ db }: Context, groupId: string, itemId: string): Promise<string[]> {
  const rows = await db.query<{ id: string }[]>(
    `SELECT account.id FROM group_reader JOIN account ON account.id = account_id
     JOIN group_membership USING (group_id, person_id) WHERE group_id = $1 AND item_id = $2 AND standing = 'current'
       AND ${accountIsKnown('account')} AND ${linkIsVouched('account', 'admin:groups')}`,
    [groupId, itemId],
  );
  return rows.map(({ id }) => id);
}

/** By roster entry: whether the caller leads the group and reads something there that this member does not. */
export const loadMissesHistory = defineLoader(async (ctx, entryIds) => {
  const rows = await ctx.db.query<{ id: string }[]>(
    `SELECT tie.id FROM group_membership tie JOIN account newcomer USING (person_id)
     WHERE tie.id = ANY($1) AND tie.standing = 'current' AND ${callerIsIn(ctx, 'tie.group_id', { asLeader: true })}
       AND EXISTS (SELECT item_id FROM group_reader WHERE group_id = tie.group_id AND account_id = $2
         EXCEPT SELECT item_id FROM group_reader WHERE group_id = tie.group_id AND account_id = newcomer.id)`,
    [entryIds, ctx.actor.accountId ?? null],
  );
  const missing = new Set(rows.map(({ id }) => id));
  return entryIds.map((id) => missing.has(id));
});
