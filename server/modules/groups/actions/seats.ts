import { Any } from 'typeorm';
import { Account, accountIsKnown } from '#modules/identity';
import { linkIsVouched } from '#modules/people';
import { placementOf, placesLeft } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { forgetAnswers } from '#platform/idempotency/keys.ts';
import { broadcastGroupChange } from '../activity.ts';
import type { Group } from '../entities/group.ts';
import { Invitation } from '../entities/invitation.ts';
import { Membership } from '../entities/membership.ts';
import { groupErrors } from '../errors.ts';
import { closeHistory, shareHistory } from './readers.ts';

export const LARGEST_GROUP = 500;

export async function freeSeats({ db }: Context, { id, capacity }: Group): Promise<number> {
  return placesLeft(capacity ?? LARGEST_GROUP, await db.countBy(Membership, { groupId: id, standing: 'current' }));
}

/** A group is never filled beyond its capacity. */
export async function placementIn(
  tx: Context,
  group: Group,
  joinsWaitlist: boolean,
): Promise<'confirmed' | 'waitlisted'> {
  const placement = placementOf(1, await freeSeats(tx, group), joinsWaitlist ? 'waitlist' : 'refuse');
  if (!placement) throw groupErrors.GROUP_FULL();
  return placement;
}

/** An unused invitation would be a way back in for someone who was removed. Returns those that it deleted. */
async function dropInvitations({ db }: Context, groupId: string, personId: string): Promise<Invitation[]> {
  const accounts = await db.findBy(Account, { personId });
  const addresses = accounts.flatMap(({ email, phone }) => [email ?? [], phone ?? []].flat());
  return db.remove(await db.findBy(Invitation, { groupId, address: Any(addresses) }));
}

/** The group's row must be locked. */
export async function seat(tx: Context, group: Group, personId: string): Promise<void> {
  await placementIn(tx, group, false);
  const seated = { standing: 'current', joinedAt: tx.now, leftAt: null, note: null, wasRemoved: false } as const;
  await tx.db.upsert(Membership, { groupId: group.id, personId, ...seated }, ['groupId', 'personId']);
  for (const { hostId, expiresAt } of await dropInvitations(tx, group.id, personId)) {
    if (expiresAt > tx.now) await shareHistory(tx, { groupId: group.id, personId }, hostId);
  }
  await broadcastGroupChange(tx, group.id);
  // Guests see how many places are left.
  await invalidatePublicCache(tx);
}

/** A repeated request must not be answered with what only a member or leader may see. */
export async function forgetAnswersTo(tx: Context, { personId }: Membership): Promise<void> {
  const accountIds = (await tx.db.findBy(Account, { personId })).map(({ id }) => id);
  await forgetAnswers(tx, accountIds);
}

/** Ends a membership, a request or a turn on the waitlist. Someone who never got in leaves no trace. */
export async function unseat(tx: Context, membership: Membership, { isRemoval = false } = {}): Promise<void> {
  const { id, groupId, personId, standing, joinedAt } = membership;
  await dropInvitations(tx, groupId, personId);
  await closeHistory(tx, membership);
  await forgetAnswersTo(tx, membership);
  await broadcastGroupChange(tx, groupId);
  await invalidatePublicCache(tx);
  if (!joinedAt && standing !== 'current') return void (await tx.db.delete(Membership, { id }));
  const leaving = standing === 'current' && { leftAt: tx.now, wasRemoved: isRemoval };
  await tx.db.update(Membership, { id }, { standing: 'former', isLeader: false, note: null, ...leaving });
}

/** A leader who cannot sign in could do nothing for the group, and so does not count. */
export async function requireAnotherLeader({ db }: Context, { id, groupId, isLeader }: Membership): Promise<void> {
  if (!isLeader) return;
  const others = await db.query<unknown[]>(
    `SELECT 1 FROM group_membership leader JOIN account a ON a.person_id = leader.person_id AND NOT a.is_disabled
       AND ${accountIsKnown('a')} AND ${linkIsVouched('a', 'admin:groups')}
     WHERE leader.group_id = $1 AND leader.is_leader AND leader.id <> $2`,
    [groupId, id],
  );
  if (others.length === 0) throw groupErrors.GROUP_LAST_LEADER();
}
