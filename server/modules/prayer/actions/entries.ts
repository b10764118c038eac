import { churchToday } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { paragraphs, readFields, type OptionalString } from '#platform/input.ts';
import { PrayerEntry, type EntryKind } from '../entities/prayer-entry.ts';
import type { Prayer } from '../entities/prayer.ts';
import { prayerErrors } from '../errors.ts';
import { circleOf, isForTheWall } from '../visibility.ts';

const MOST_OF_A_KIND = 200;

export const readWords = paragraphs(2000);

const readersOf = (prayer: Prayer): Pick<PrayerEntry, 'circle' | 'isSharedWithPastors'> => ({
  circle: circleOf(prayer),
  isSharedWithPastors: prayer.isSharedWithPastors,
});

/** A request that leaves the wall is no longer moderated, so its waiting updates go to its new audience. */
export async function redirectWaitingUpdates({ db }: Context, prayer: Prayer): Promise<void> {
  await db.update(PrayerEntry, { prayerId: prayer.id, isApproved: false }, { ...readersOf(prayer), isApproved: true });
}

/** The caller holds the request's lock. The same words twice in a row are a double tap: the result is then null. */
export async function addEntry(
  tx: Context,
  prayer: Prayer,
  kind: EntryKind,
  given: OptionalString,
): Promise<PrayerEntry | null> {
  const { body } = readFields({ body: given }, { body: readWords });
  const authorId = tx.actor.accountId ?? null;
  const earlier = await tx.db.find(PrayerEntry, { where: { prayerId: prayer.id, kind }, order: { serial: 'ASC' } });
  if (earlier.findLast((entry) => entry.authorId === authorId)?.body === body) return null;
  if (earlier.length >= MOST_OF_A_KIND) throw prayerErrors.PRAYER_FULL('body', { limit: MOST_OF_A_KIND });
  return tx.db.save(PrayerEntry, {
    prayerId: prayer.id,
    authorId,
    kind,
    body,
    writtenOn: await churchToday(tx),
    ...readersOf(prayer),
    isApproved: kind !== 'update' || !isForTheWall(prayer),
  });
}
