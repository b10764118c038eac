import { Any } from 'typeorm';
import { vouchFor } from '#modules/approvals';
import { ownAccount, vouchedPerson } from '#modules/identity';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { optional, paragraphs, readFields, type OptionalString } from '#platform/input.ts';
import { broadcastGroupChange } from '../activity.ts';
import type { Group } from '../entities/group.ts';
import { Invitation } from '../entities/invitation.ts';
import { Membership } from '../entities/membership.ts';
import { groupErrors } from '../errors.ts';
import { notifyLeaders } from '../notifications.ts';
import { findKnownGroup } from '../queries/groups.ts';
import { loadOwnTie, type Tie } from '../queries/own-tie.ts';
import { lockGroup } from './authority.ts';
import { placementIn, requireAnotherLeader, seat, unseat } from './seats.ts';
import { addToWaitlist, fillGroup } from './waitlist.ts';

const JOININGS: RateLimit = { name: 'group-join', attempts: 10, minutes: 60 };

async function lockKnownGroup(tx: Context, id: string): Promise<Group> {
  await lockGroup(tx, id);
  return found(await findKnownGroup(tx, id));
}

/**
 * Joins an open group, accepts an invitation, or else asks the leaders. Doing it again changes nothing. Someone whom the
 * church does not know yet asks even at an open group. An invitation is to an address that they proved, and vouches for them.
 */
export async function joinGroup(
  ctx: Context,
  id: string,
  input: { note?: OptionalString; joinsWaitlist: boolean },
): Promise<Tie> {
  const { note } = readFields(input, { note: optional(paragraphs(500)) });
  const person = await vouchedPerson(ctx, 'admin:groups');
  return inTransaction(ctx, async (tx) => {
    const group = await lockKnownGroup(tx, id);
    if (!person) throw groupErrors.GROUP_NEEDS_RECORD();
    const tie = await loadOwnTie(tx, group.id);
    if (tie === 'member' || tie === 'leader' || tie === 'waitlisted') return tie;
    const own = { groupId: group.id, personId: person.id };
    const wasRemoved = await tx.db.existsBy(Membership, { ...own, wasRemoved: true });
    const { accountId } = signedInAs(tx);
    if (tie === 'invited' && !tx.actor.isKnown && !(await vouchFor(tx, accountId)))
      throw groupErrors.GROUP_NEEDS_OFFICE();
    const mayEnter = tie === 'invited' || (group.admission === 'open' && !wasRemoved && tx.actor.isKnown);
    if (!mayEnter && tie === 'requested') return tie;
    if (await tx.db.existsBy(Membership, { ...own, standing: 'current' })) {
      await broadcastGroupChange(tx, group.id);
      return 'member';
    }
    const placement = await placementIn(tx, group, input.joinsWaitlist);
    await spendAttempt(tx, JOININGS, accountId);
    if (mayEnter && placement === 'waitlisted') {
      await addToWaitlist(tx, group, person.id);
      await notifyLeaders(tx, 'waits', group, person);
      return 'waitlisted';
    }
    if (mayEnter) await seat(tx, group, person.id);
    else await tx.db.upsert(Membership, { ...own, standing: 'requested', note }, ['groupId', 'personId']);
    await broadcastGroupChange(tx, group.id);
    await notifyLeaders(tx, mayEnter ? 'joined' : 'requested', group, person);
    return mayEnter ? 'member' : 'requested';
  });
}

/** Leaves the group or its waitlist, takes back a request, or turns down an invitation. */
export async function leaveGroup(ctx: Context, id: string): Promise<void> {
  const person = await vouchedPerson(ctx, 'admin:groups');
  await inTransaction(ctx, async (tx) => {
    const group = await lockKnownGroup(tx, id);
    const { email, phone } = await ownAccount(tx);
    await tx.db.delete(Invitation, { groupId: id, address: Any([email ?? [], phone ?? []].flat()) });
    const own = person && (await tx.db.findOneBy(Membership, { groupId: id, personId: person.id }));
    if (!own || own.standing === 'former') return;
    await requireAnotherLeader(tx, own);
    await unseat(tx, own);
    if (own.standing === 'current') await notifyLeaders(tx, 'left', group, person);
    await fillGroup(tx, group);
  });
}
