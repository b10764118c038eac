import { accountIsKnown } from '#modules/identity';
import { linkIsVouched } from '#modules/people';
import type { Context } from '#platform/context.ts';
import { isId } from '#platform/input.ts';
import { callerIsIn } from '../visibility.ts';

interface Rank {
  asLeader?: boolean;
}

/** Asks the database each time, so a subscription can call it for every event. */
export async function isCallerIn(ctx: Context, groupId: string, rank: Rank = {}): Promise<boolean> {
  if (!ctx.actor.isKnown || !isId(groupId)) return false;
  const rows = await ctx.db.query<unknown[]>(`SELECT 1 WHERE ${callerIsIn(ctx, '$1::uuid', rank)}`, [groupId]);
  return rows.length > 0;
}

export interface Readers {
  accountIds: string[];
  /** Those who cannot sign in. */
  personIds: string[];
}

/** How a group's news reaches these people, as an audience for `notify`. An unknown or held account gets none. */
export async function readersAmong({ db }: Context, people: string[]): Promise<Readers> {
  const accounts = await db.query<{ id: string; personId: string; isKnown: boolean; isDisabled: boolean }[]>(
    `SELECT id, person_id AS "personId", is_disabled AS "isDisabled", ${accountIsKnown('account')} AS "isKnown"
     FROM account WHERE person_id = ANY($1) AND ${linkIsVouched('account', 'admin:groups')}`,
    [people],
  );
  const settled = new Set(
    accounts.flatMap(({ personId, isKnown, isDisabled }) => (isKnown && isDisabled ? [] : personId)),
  );
  return {
    accountIds: accounts.flatMap(({ id, isKnown, isDisabled }) => (isKnown && !isDisabled ? id : [])),
    personIds: people.filter((id) => !settled.has(id)),
  };
}

/** Those who are in the group now. */
export async function currentMembers(ctx: Context, groupId: string, { asLeader = false }: Rank = {}): Promise<Readers> {
  const rows = await ctx.db.query<{ id: string }[]>(
    `SELECT tie.person_id AS id FROM group_membership tie
     JOIN study_group g ON g.id = tie.group_id AND NOT g.is_archived
     WHERE g.id = $1 AND tie.standing = 'current' AND (tie.is_leader OR NOT $2)`,
    [groupId, asLeader],
  );
  return readersAmong(
    ctx,
    rows.map(({ id }) => id),
  );
}
