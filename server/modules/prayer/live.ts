import { isCallerIn } from '#modules/groups';
import type { Context } from '#platform/context.ts';
import { refusal } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { defineTopic } from '#platform/jobs/pub-sub.ts';
import type { Prayer } from './entities/prayer.ts';
import { circleShown } from './visibility.ts';

export interface PrayerChange {
  id: string;
  /** Given when nothing else changed, so that a congregation praying at once does not refetch the wall each time. */
  prayedCount?: number;
}

export const prayerChanges = defineTopic<PrayerChange>('prayer');

function wallsShowing(prayer: Prayer): string[] {
  const circle = circleShown(prayer);
  if (circle === 'everyone') return ['guests', 'members'];
  return circle && circle !== 'pastors' ? [circle] : [];
}

export async function wallToFollow(ctx: Context, { groupId }: { groupId?: string | null }): Promise<string> {
  if (!groupId) return ctx.actor.isKnown ? 'members' : 'guests';
  if (await isCallerIn(ctx, groupId)) return groupId;
  throw refusal(ctx.actor.kind === 'guest' ? 'UNAUTHENTICATED' : 'FORBIDDEN', ctx.language);
}

async function broadcast(tx: Context, walls: string[], change: PrayerChange): Promise<void> {
  if (walls.includes('guests')) await invalidatePublicCache(tx);
  for (const wall of new Set(walls)) await prayerChanges.publish(tx, wall, change);
}

/** Pass the request's earlier state too, so that readers who just lost access also refetch. */
export function broadcastChange(tx: Context, prayer: Prayer, before = prayer): Promise<void> {
  return broadcast(tx, [prayer, before].flatMap(wallsShowing), { id: prayer.id });
}

export function broadcastCount(tx: Context, prayer: Prayer, prayedCount: number): Promise<void> {
  return broadcast(tx, wallsShowing(prayer), { id: prayer.id, prayedCount });
}
