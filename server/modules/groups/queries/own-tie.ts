import { linkIsVouched } from '#modules/people';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { callerIsIn, callerIsInvitedTo, callerWaitsFor } from '../visibility.ts';

export const TIES = ['none', 'invited', 'requested', 'waitlisted', 'member', 'leader'] as const;
export type Tie = (typeof TIES)[number];

/** An account that the church does not know counts as `requested`, even if its person is on the roster. */
export const loadOwnTie = defineLoader(async (ctx, groupIds): Promise<Tie[]> => {
  if (!ctx.actor.accountId) return groupIds.map(() => 'none');
  const rows = await ctx.db.query<{ tie: Tie }[]>(
    `SELECT CASE
       WHEN ${callerIsIn(ctx, 'asked.id', { asLeader: true })} THEN 'leader'
       WHEN ${callerIsIn(ctx, 'asked.id')} THEN 'member'
       WHEN ${callerWaitsFor(ctx, 'asked.id')} THEN 'waitlisted'
       WHEN ${callerIsInvitedTo(ctx, 'asked.id')} THEN 'invited'
       WHEN EXISTS (SELECT FROM group_membership m JOIN account a ON a.person_id = m.person_id
         AND ${linkIsVouched('a', 'admin:groups')}
         WHERE m.group_id = asked.id AND a.id = $2 AND m.standing <> 'former' AND (m.standing = 'requested' OR NOT $3)) THEN 'requested'
       ELSE 'none' END AS tie
     FROM unnest($1::uuid[]) WITH ORDINALITY AS asked (id, place) ORDER BY place`,
    [groupIds, ctx.actor.accountId, Boolean(ctx.actor.isKnown)],
  );
  return rows.map(({ tie }) => tie);
});

export async function isLeaderOrAdmin(ctx: Context, groupId: string): Promise<boolean> {
  return can(ctx.actor, 'admin:groups') || (await loadOwnTie(ctx, groupId)) === 'leader';
}
