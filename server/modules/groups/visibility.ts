import pg from 'pg';
import { linkIsVouched } from '#modules/people';
import type { Context } from '#platform/context.ts';

/**
 * The one rule for what belongs to a group, as an SQL condition that needs no parameters: the caller is known, and
 * now in the group whose id `groupId` gives, such as `prayer.group_id`. No staff role passes it, and nobody
 * leads through a shared sign-in.
 */
export function callerIsIn({ actor }: Context, groupId: string, { asLeader = false } = {}): string {
  if (!actor.accountId || !actor.isKnown || (asLeader && actor.isShared)) return 'FALSE';
  return `EXISTS (
    SELECT FROM group_membership own_tie
    JOIN account own_account ON own_account.person_id = own_tie.person_id AND ${linkIsVouched('own_account', 'admin:groups')}
    JOIN study_group own_group ON own_group.id = own_tie.group_id AND NOT own_group.is_archived
    WHERE own_tie.group_id = ${groupId} AND own_tie.standing = 'current' ${asLeader ? 'AND own_tie.is_leader' : ''}
      AND own_account.id = ${pg.escapeLiteral(actor.accountId)})`;
}

/** An SQL query for the ids, as text, of the caller's groups in which a prayer or topic was shared with them. */
export function groupsSharing(ctx: Context, itemId: string): string {
  const { accountId } = ctx.actor;
  return `SELECT CAST(own_share.group_id AS text) FROM group_reader own_share
    WHERE own_share.item_id = ${itemId} AND own_share.account_id = ${accountId ? pg.escapeLiteral(accountId) : 'NULL'}
      AND ${callerIsIn(ctx, 'own_share.group_id')}`;
}

/** An SQL condition: the caller has proved an address that holds an invitation to the group. */
export function callerIsInvitedTo({ actor, now }: Context, groupId: string): string {
  if (!actor.accountId) return 'FALSE';
  return `EXISTS (
    SELECT FROM group_invitation own_invitation
    JOIN account invited ON own_invitation.address IN (invited.email, invited.phone)
    WHERE own_invitation.group_id = ${groupId} AND own_invitation.expires_at > to_timestamp(${now.getTime() / 1000})
      AND invited.id = ${pg.escapeLiteral(actor.accountId)})`;
}

/** An SQL condition: the caller is on the group's waitlist. */
export function callerWaitsFor({ actor }: Context, groupId: string): string {
  if (!actor.accountId) return 'FALSE';
  return `EXISTS (
    SELECT FROM group_membership own_turn
    JOIN account waiting ON waiting.person_id = own_turn.person_id AND ${linkIsVouched('waiting', 'admin:groups')}
    WHERE own_turn.group_id = ${groupId} AND own_turn.standing = 'waitlisted'
      AND waiting.id = ${pg.escapeLiteral(actor.accountId)})`;
}

/** An SQL condition on `g`: anyone may find it. */
export const IS_LISTED = "NOT g.is_archived AND g.admission <> 'private'";

/** An SQL condition on `g`: the caller may know that it exists. */
export function callerKnowsOf(ctx: Context): string {
  const isExpected = `${callerIsInvitedTo(ctx, 'g.id')} OR ${callerWaitsFor(ctx, 'g.id')}`;
  return `(${IS_LISTED} OR ${callerIsIn(ctx, 'g.id')} OR NOT g.is_archived AND (${isExpected}))`;
}
