import type { SelectQueryBuilder } from 'typeorm';
import { groupsSharing, loadGroupsSharing } from '#modules/groups';
import { isOwnCase } from '#modules/moderation';
import { can, type Actor, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { PrayerEntry } from './entities/prayer-entry.ts';
import { Prayer, type PrayerAudience } from './entities/prayer.ts';

type Reach = Pick<Prayer, 'audience' | 'isSharedWithPastors'>;

const WALL: string[] = ['everyone', 'members'] satisfies PrayerAudience[];

export const isForTheWall = ({ audience }: Pick<Prayer, 'audience'>): boolean => WALL.includes(audience);

/** A circle is an audience, or for a group its id. */
export const circleOf = ({ audience, groupId }: Pick<Prayer, 'audience' | 'groupId'>): string => groupId ?? audience;

/** Who reads it now. `CIRCLE_SHOWN` says the same in SQL. */
export const circleShown = (prayer: Prayer): string | null =>
  prayer.review === 'approved' ? circleOf(prayer) : prayer.earlierCircle;

export const CIRCLE_SHOWN = `(CASE WHEN prayer.review = 'approved'
  THEN coalesce(CAST(prayer.group_id AS text), prayer.audience) ELSE prayer.earlier_circle END)`;

export const isOwn = ({ actor }: Context, { authorId }: { authorId: string | null }): boolean =>
  authorId === actor.accountId && !actor.isShared;

const wallCirclesOf = ({ actor }: Context): string[] => (actor.isKnown ? WALL : ['everyone']);

/**
 * The one rule for readers of the site. No staff role widens it, and a shared sign-in reads only the walls. Narrow it
 * with `andWhere`.
 */
export function prayersToRead(ctx: Context): SelectQueryBuilder<Prayer> {
  const query = ctx.db.createQueryBuilder(Prayer, 'prayer');
  if (ctx.actor.isShared) return query.where(`${CIRCLE_SHOWN} = ANY(:circles)`, { circles: wallCirclesOf(ctx) });
  return query.where(
    `(prayer.author_id = :accountId OR ${CIRCLE_SHOWN} = ANY(:circles)
      OR (prayer.group_id IS NOT NULL OR prayer.earlier_circle IS NOT NULL)
        AND ${CIRCLE_SHOWN} IN (${groupsSharing(ctx, 'prayer.id')}))`,
    { accountId: ctx.actor.accountId ?? null, circles: wallCirclesOf(ctx) },
  );
}

export const reachesStaff = ({ audience, isSharedWithPastors }: Reach): boolean =>
  audience !== 'group' || isSharedWithPastors;

/** A moderator reviews only what every member is meant to read. */
export const scopeToReview = (prayer: Pick<Prayer, 'audience'>): Scope =>
  isForTheWall(prayer) ? 'admin:moderation' : 'admin:pastoral';

export const mayReview = (staff: Pick<Actor, 'scopes'>, prayer: Reach): boolean =>
  reachesStaff(prayer) && can(staff, 'admin:moderation') && can(staff, scopeToReview(prayer));

/** The one rule for the portal. */
export function prayersToReview({ db, actor }: Context): SelectQueryBuilder<Prayer> {
  const audiences = (['everyone', 'members', 'group', 'pastors'] as const).filter((audience) =>
    mayReview(actor, { audience, isSharedWithPastors: true }),
  );
  return db
    .createQueryBuilder(Prayer, 'prayer')
    .where("prayer.audience = ANY(:audiences) AND (prayer.audience <> 'group' OR prayer.is_shared_with_pastors)", {
      audiences,
    });
}

/**
 * For someone who may read the request: each entry stays with the circle that it was written for. Encouragement is
 * between members, so guests get only updates.
 */
export async function mayReadEntry(ctx: Context, prayer: Prayer, entry: PrayerEntry): Promise<boolean> {
  if (entry.kind === 'note') return false;
  if (isOwn(ctx, prayer) || (entry.kind === 'encouragement' && isOwn(ctx, entry))) return true;
  if (entry.kind === 'reply' || !entry.isApproved) return false;
  if (!ctx.actor.isKnown) return entry.kind === 'update' && entry.circle === 'everyone';
  if (WALL.includes(entry.circle)) return true;
  return !ctx.actor.isShared && (await loadGroupsSharing(ctx, prayer.id)).includes(entry.circle);
}

/** For staff who may review the request. The pastors' notes are hidden from its author, even one who is a pastor. */
export function mayReviewEntry(ctx: Context, prayer: Prayer, entry: PrayerEntry): boolean {
  const isPastor = can(ctx.actor, 'admin:pastoral');
  if (entry.kind === 'note') return isPastor && (!isOwnCase(ctx, prayer.authorId) || isOwnCase(ctx, entry.authorId));
  if (entry.kind === 'reply') return isPastor;
  return WALL.includes(entry.circle) || (isPastor && (entry.circle === 'pastors' || entry.isSharedWithPastors));
}

export const adminPathOf = ({ id }: Pick<Prayer, 'id'>): string => `/admin/inbox/prayer/${id}`;
