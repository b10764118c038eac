import { approvePerson } from '#modules/approvals';
import { ownAccount } from '#modules/identity';
import { notify } from '#modules/notices';
import { isChildToday, loadPerson, Person, personName } from '#modules/people';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { line, readFields } from '#platform/input.ts';
import { fold } from '#platform/text/fold.ts';
import type { Group } from '../entities/group.ts';
import { Membership } from '../entities/membership.ts';
import { groupErrors } from '../errors.ts';
import { groupNotification, notifyOfAdmission } from '../notifications.ts';
import { isCallerIn, readersAmong } from '../queries/members.ts';
import { loadHasAccount, rosterOf } from '../queries/roster.ts';
import { auditStaff, isGroupStaff, lockAsLeader, lockAsLeaderOrAdmin } from './authority.ts';
import { shareHistory } from './readers.ts';
import { forgetAnswersTo, placementIn, requireAnotherLeader, seat, unseat } from './seats.ts';
import { addToWaitlist, fillGroup } from './waitlist.ts';

const NEWCOMERS: RateLimit = { name: 'group-newcomer', attempts: 30, minutes: 24 * 60 };

interface Entry {
  group: Group;
  membership: Membership;
  person: Person;
}

/** The membership is read again once the group is locked, since it may have changed during the wait. */
async function lockEntry(tx: Context, id: string, lock = lockAsLeaderOrAdmin): Promise<Entry> {
  const group = await lock(tx, found(await tx.db.findOneBy(Membership, { id })).groupId);
  const membership = found(await tx.db.findOneBy(Membership, { id }));
  return { group, membership, person: found(await loadPerson(tx, membership.personId)) };
}

export async function welcome(tx: Context, group: Group, person: Person, joinsWaitlist: boolean): Promise<void> {
  const placement = await placementIn(tx, group, joinsWaitlist);
  await approvePerson(tx, person.id);
  await auditStaff(tx, group, { person: personName(person) });
  if (placement === 'waitlisted') return addToWaitlist(tx, group, person.id);
  await seat(tx, group, person.id);
  if (await isCallerIn(tx, group.id, { asLeader: true })) {
    await shareHistory(tx, { groupId: group.id, personId: person.id }, tx.actor.accountId);
  }
  await notifyOfAdmission(tx, group, person.id);
}

/** Also for someone already on the roster whom the church does not know. A leader's yes makes them known. */
export function approveRequest(ctx: Context, id: string, joinsWaitlist: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { group, membership, person } = await lockEntry(tx, id);
    if (membership.standing === 'former') throw groupErrors.GROUP_NOT_ON_ROSTER();
    if (membership.standing === 'current') await approvePerson(tx, person.id);
    else await welcome(tx, group, person, joinsWaitlist);
    const { accountIds, personIds } = await readersAmong(tx, [person.id]);
    if (accountIds.length + personIds.length === 0) throw groupErrors.GROUP_NEEDS_OFFICE();
  });
}

/** For the office, which can choose among everyone in the church's records. */
export function addPersonToGroup(
  ctx: Context,
  groupId: string,
  personId: string,
  joinsWaitlist: boolean,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockAsLeaderOrAdmin(tx, groupId);
    const person = found(await tx.db.findOneBy(Person, { id: personId }));
    if (await tx.db.existsBy(Membership, { groupId, personId, standing: 'current' })) {
      throw groupErrors.GROUP_ALREADY_ON_ROSTER(undefined, { name: personName(person) });
    }
    await welcome(tx, group, person, joinsWaitlist);
  });
}

/** Always a new record with only a name, so that a leader can neither look anyone up nor put them in unasked. */
export function addNewcomer(
  ctx: Context,
  groupId: string,
  input: Pick<Person, 'firstName' | 'lastName' | 'isChild'>,
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockAsLeader(tx, groupId);
    const names = readFields(input, { firstName: line(80), lastName: line(80) });
    const name = `${names.firstName} ${names.lastName}`;
    if ((await rosterOf(tx, group.id)).some(({ person }) => fold(personName(person)) === fold(name))) {
      throw groupErrors.GROUP_ALREADY_ON_ROSTER('firstName', { name });
    }
    await spendAttempt(tx, NEWCOMERS, group.id);
    const language = group.language === 'both' ? tx.language : group.language;
    const person = await tx.db.save(Person, { ...names, language, isChild: input.isChild });
    await seat(tx, group, person.id);
  });
}

/** Takes someone off the roster or the waitlist, or declines their request. Only staff may leave a group without a leader. */
export function removeFromGroup(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { group, membership, person } = await lockEntry(tx, id);
    if (membership.standing === 'former') return;
    if (!isGroupStaff(tx)) await requireAnotherLeader(tx, membership);
    await unseat(tx, membership, { isRemoval: true });
    const news = groupNotification(membership.standing === 'current' ? 'removed' : 'declined', group);
    // Someone who was only ever a name on the roster is not written to for this.
    if (await loadHasAccount(tx, person.id)) await notify(tx, { personIds: [person.id] }, news);
    await fillGroup(tx, group);
    await auditStaff(tx, group, { person: personName(person) });
  });
}

/** For someone who came in by the office or by themselves, and so reads only what was shared since. */
export function openHistoryTo(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { membership } = await lockEntry(tx, id, lockAsLeader);
    if (membership.standing !== 'current') throw groupErrors.GROUP_NOT_ON_ROSTER();
    await shareHistory(tx, membership, tx.actor.accountId);
  });
}

async function promote(tx: Context, { group, membership, person }: Entry): Promise<void> {
  if (membership.standing !== 'current') throw groupErrors.GROUP_NOT_ON_ROSTER();
  if (await isChildToday(tx, person)) throw groupErrors.GROUP_LEADER_IS_CHILD();
  if (!isGroupStaff(tx) && !(await loadHasAccount(tx, person.id))) {
    throw groupErrors.GROUP_LEADER_NEEDS_ACCOUNT(undefined, { name: personName(person) });
  }
  if (membership.isLeader) return;
  await approvePerson(tx, person.id);
  await tx.db.update(Membership, { id: membership.id }, { isLeader: true });
  await notify(tx, { personIds: [person.id] }, groupNotification('promoted', group));
}

async function demote(tx: Context, membership: Membership): Promise<void> {
  if (!isGroupStaff(tx)) await requireAnotherLeader(tx, membership);
  await tx.db.update(Membership, { id: membership.id }, { isLeader: false });
  await forgetAnswersTo(tx, membership);
}

export function setLeader(ctx: Context, id: string, isLeader: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const entry = await lockEntry(tx, id);
    await (isLeader ? promote(tx, entry) : demote(tx, entry.membership));
    await auditStaff(tx, entry.group, { person: personName(entry.person), isLeader });
  });
}

/** The other leads from now on, and the caller stays as a member. */
export function handOver(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const entry = await lockEntry(tx, id, lockAsLeader);
    await promote(tx, entry);
    const own = { groupId: entry.group.id, personId: found((await ownAccount(tx)).personId) };
    await demote(tx, await tx.db.findOneByOrFail(Membership, own));
  });
}
