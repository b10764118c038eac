import type { SelectQueryBuilder } from 'typeorm';
import { can, type Actor, type Scope } from '../../platform/access.ts';
import type { Context } from '../../platform/context.ts';
import { callerIsIn } from '../groups/index.ts';
import type { PrayerEntry } from './entities/prayer-entry.ts';
import { Prayer, type PrayerAudience } from './entities/prayer.ts';

const WALL: PrayerAudience[] = ['everyone', 'members'];

export const isForTheWall = ({ audience }: Pick<Prayer, 'audience'>): boolean => WALL.includes(audience);

export const circleOf = ({ audience, groupId }: Pick<Prayer, 'audience' | 'groupId'>): string => groupId ?? audience;

export const isOwn = ({ actor }: Context, { authorId }: { authorId: string | null }): boolean =>
  authorId === actor.accountId;

/** The one rule for readers of the site. No staff role widens it. Narrow it with `andWhere`. */
export function prayersToRead(ctx: Context): SelectQueryBuilder<Prayer> {
  const { accountId = null, isKnown } = ctx.actor;
  return ctx.db.createQueryBuilder(Prayer, 'prayer').where(
    `(prayer.author_id = :accountId OR prayer.review = 'approved' AND (
        prayer.audience = ANY(:audiences) OR prayer.audience = 'group' AND ${callerIsIn(ctx, 'prayer.group_id')}))`,
    { accountId, audiences: isKnown ? WALL : ['everyone'] },
  );
}

/** A moderator reviews only what every member is meant to read. */
export const scopeToReview = (prayer: Pick<Prayer, 'audience'>): Scope =>
  isForTheWall(prayer) ? 'admin:moderation' : 'admin:pastoral';

export const mayReview = (staff: Pick<Actor, 'scopes'>, prayer: Pick<Prayer, 'audience'>): boolean =>
  can(staff, 'admin:moderation') && can(staff, scopeToReview(prayer));

/** The one rule for the portal. */
export function prayersToReview({ db, actor }: Context): SelectQueryBuilder<Prayer> {
  const audiences = (['everyone', 'members', 'group', 'pastors'] as const).filter((audience) =>
    mayReview(actor, { audience }),
  );
  return db.createQueryBuilder(Prayer, 'prayer').where('prayer.audience = ANY(:audiences)', { audiences });
}

/** For someone who may read the request. Encouragement is between members, so guests get only its updates. */
export function mayReadEntry(ctx: Context, prayer: Prayer, entry: PrayerEntry): boolean {
  if (entry.kind === 'note') return false;
  if (isOwn(ctx, prayer)) return true;
  if (entry.kind === 'reply' || !entry.isApproved) return false;
  if (entry.kind === 'update') return entry.circle === circleOf(prayer) || entry.circle === 'everyone';
  return Boolean(ctx.actor.isKnown) && (entry.circle === circleOf(prayer) || isFromTheWall(entry));
}

const isFromTheWall = ({ circle }: PrayerEntry): boolean => WALL.some((audience) => audience === circle);

/** For staff who may review the request. */
export function mayReviewEntry({ actor }: Context, entry: PrayerEntry): boolean {
  const isPastoral = entry.kind === 'reply' || entry.kind === 'note' || !isFromTheWall(entry);
  return !isPastoral || can(actor, 'admin:pastoral');
}
