import { groupActivity, isCallerIn } from '#modules/groups';
import { requireKnown } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { commonErrors } from '#platform/errors.ts';
import type { DiscussionTopic } from './entities/topic.ts';

/** The whole community is followed like one more group, to which every known member belongs. */
const COMMUNITY = 'community';

export async function followedForum(ctx: Context, { groupId }: { groupId?: string | null }): Promise<string> {
  requireKnown(ctx);
  if (typeof groupId !== 'string') return COMMUNITY;
  if (await isCallerIn(ctx, groupId)) return groupId;
  throw commonErrors.NOT_FOUND();
}

export function broadcastTopicChange(tx: Context, { id, groupId }: DiscussionTopic): Promise<void> {
  return groupActivity.publish(tx, groupId ?? COMMUNITY, { topicId: id });
}
