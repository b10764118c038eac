import { groupsSharing } from '#modules/groups';
import { reportsForCaller } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { DISCUSSIONS } from './forum.ts';

const hasPost = (condition: string): string =>
  `EXISTS (SELECT FROM discussion_post any_post WHERE any_post.topic_id = topic.id AND ${condition})`;

/** An SQL condition on `topic`: it still has a post with text. */
export const HAS_WORDS = hasPost("any_post.body <> ''");

/** Taking down an opening post takes down its topic, since the title is part of it. */
const IS_STANDING = `${hasPost("any_post.state = 'shown'")}
  AND NOT ${hasPost("any_post.is_opening AND any_post.state IN ('hidden', 'removed')")}`;

/** The one rule for members, as an SQL condition on `topic`. */
export function callerMayRead(ctx: Context): string {
  if (!ctx.actor.isKnown) return 'FALSE';
  return `((topic.group_id IS NULL OR EXISTS (${groupsSharing(ctx, 'topic.id')})) AND ${IS_STANDING})`;
}

/** The one rule for moderators, as an SQL condition on `post`: it is the whole community's, or it was reported. */
export function isOpenToModerator(ctx: Context): string {
  return `(EXISTS (SELECT FROM discussion_topic WHERE id = post.topic_id AND group_id IS NULL)
    OR EXISTS (${reportsForCaller(ctx, DISCUSSIONS, 'post')}))`;
}
