import { currentMembers } from '#modules/groups';
import { staffWith, type Account } from '#modules/identity';
import { alertStaff, notify, staffResponsibleFor } from '#modules/notices';
import type { Context } from '#platform/context.ts';
import type { Prayer } from '../entities/prayer.ts';
import { adminPathOf, scopeToReview } from '../visibility.ts';
import { HEADLINES } from '../wording.ts';

/** A caller gets no such notice, since it leads to a page that only an author can open. */
export async function notifyAuthor(tx: Context, { id, authorId }: Prayer, news: keyof typeof HEADLINES): Promise<void> {
  if (!authorId) return;
  const notification = { topic: 'prayer', title: HEADLINES[news], path: `/prayer/${id}`, isPrivate: true } as const;
  await notify(tx, { accountIds: [authorId] }, notification);
}

/** Notifies the author too: otherwise the one member with no notice would be exposed as the author. */
export async function notifyGroup(tx: Context, { id, groupId }: Prayer): Promise<void> {
  if (!groupId) return;
  const notification = { topic: 'prayer', title: HEADLINES.inGroup, path: `/prayer/${id}` } as const;
  await notify(tx, await currentMembers(tx, groupId), notification);
}

/** Skips an author who is on the staff, unless she is anonymous and skipping her would reveal her. */
async function staffToReview(tx: Context, prayer: Prayer): Promise<Account[]> {
  const responsible = await staffResponsibleFor(tx, scopeToReview(prayer), 'admin:moderation');
  if (prayer.isAnonymous) return responsible;
  const isOther = ({ id, lastSignInAt }: Account): boolean => id !== prayer.authorId && lastSignInAt !== null;
  return (
    responsible.some(isOther) ? responsible : await staffWith(tx, scopeToReview(prayer), 'admin:moderation')
  ).filter(isOther);
}

/** Pastors hear of an urgent request at once, if they may read it, and without waiting for a moderator. */
export async function notifyStaff(tx: Context, prayer: Prayer, isNewlyUrgent: boolean): Promise<void> {
  const path = adminPathOf(prayer);
  const pastors = isNewlyUrgent ? await staffResponsibleFor(tx, 'admin:pastoral', 'admin:moderation') : [];
  await alertStaff(tx, pastors, { subject: HEADLINES.urgent, path, kind: 'urgent' });
  if (!prayer.needsReview) return;
  const reviewers = await staffToReview(tx, prayer);
  const others = reviewers.filter(({ id }) => !pastors.some((pastor) => pastor.id === id));
  await alertStaff(tx, others, { subject: HEADLINES.waiting, path, kind: 'routine' });
}
