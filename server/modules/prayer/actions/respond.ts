import { isCallerIn } from '#modules/groups';
import { requireKnown } from '#modules/identity';
import { spendAttempt } from '#platform/access/rate-limit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { Intercession } from '../entities/intercession.ts';
import { PrayerEntry } from '../entities/prayer-entry.ts';
import { Prayer } from '../entities/prayer.ts';
import { prayerErrors } from '../errors.ts';
import { broadcastChange, broadcastCount } from '../live.ts';
import { loadTally } from '../queries/wall.ts';
import { circleShown, isOwn, prayersToRead } from '../visibility.ts';
import { addEntry } from './entries.ts';
import { notifyAuthor } from './notify.ts';

const ENCOURAGEMENTS = { name: 'prayer-encouragements', attempts: 30, minutes: 60 };

async function lockReadable(tx: Context, id: string): Promise<Prayer> {
  return found(await prayersToRead(tx).andWhere({ id }).setLock('for_no_key_update').getOne());
}

export function prayFor(ctx: Context, id: string): Promise<Prayer> {
  const row = { prayerId: id, accountId: signedInAs(ctx).accountId };
  return inTransaction(ctx, async (tx) => {
    const prayer = await lockReadable(tx, id);
    if (await tx.db.existsBy(Intercession, row)) return prayer;
    await tx.db.insert(Intercession, row);
    await broadcastCount(tx, prayer, (await loadTally(tx, id)).count);
    return prayer;
  });
}

export async function encourage(ctx: Context, id: string, body: string): Promise<Prayer> {
  await spendAttempt(ctx, ENCOURAGEMENTS, signedInAs(ctx).accountId);
  return inTransaction(ctx, async (tx) => {
    const prayer = await lockReadable(tx, id);
    if (!isOwn(tx, prayer)) requireKnown(tx);
    if (!circleShown(prayer)) throw prayerErrors.PRAYER_NOT_OPEN();
    if (!(await addEntry(tx, prayer, 'encouragement', body))) return prayer;
    if (!isOwn(tx, prayer)) await notifyAuthor(tx, prayer, 'encouraged');
    await broadcastChange(tx, prayer);
    return prayer;
  });
}

/** A group's request has no moderator, so its leader can take it down, without learning an anonymous author. */
export function takeDownAsLeader(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const prayer = await lockReadable(tx, id);
    if (!(await isCallerIn(tx, prayer.groupId ?? '', { asLeader: true }))) throw commonErrors.NOT_FOUND();
    await tx.db.update(Prayer, { id }, { review: 'declined', needsReview: false });
    await notifyAuthor(tx, prayer, 'declined');
    await broadcastChange(tx, prayer);
  });
}

/**
 * A member removes their own words, even under a request that they can no longer read, which is then not returned.
 * An author also removes any encouragement under their request.
 */
export function removeEntry(ctx: Context, id: string): Promise<Prayer | undefined> {
  return inTransaction(ctx, async (tx) => {
    const entry = found(await tx.db.findOneBy(PrayerEntry, { id }));
    const prayer = found(await tx.db.findOneBy(Prayer, { id: entry.prayerId }));
    if (!mayRemove(tx, prayer, entry)) throw commonErrors.NOT_FOUND();
    await tx.db.delete(PrayerEntry, { id });
    await broadcastChange(tx, prayer);
    return (await prayersToRead(tx).andWhere({ id: prayer.id }).getExists()) ? prayer : undefined;
  });
}

export function mayRemove(ctx: Context, prayer: Prayer, entry: PrayerEntry): boolean {
  const isMembers = entry.kind === 'update' || entry.kind === 'encouragement';
  return isMembers && (isOwn(ctx, entry) || isOwn(ctx, prayer));
}
