import { awaitsCaller, mutesInForce, reportsForCaller } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Post } from '../entities/post.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { DISCUSSIONS } from '../forum.ts';
import { loadTopic } from './topics.ts';

const isWaiting = (ctx: Context): string => awaitsCaller(ctx, DISCUSSIONS, 'post');

/** Those that wait come oldest first, and those that are settled newest first. */
export function listReportedPosts(ctx: Context, args: PageRequest & { isSettled: boolean }): Promise<Page<Post>> {
  const { isSettled } = args;
  const query = ctx.db
    .createQueryBuilder(Post, 'post')
    .where(
      isSettled ? `EXISTS (${reportsForCaller(ctx, DISCUSSIONS, 'post')}) AND NOT ${isWaiting(ctx)}` : isWaiting(ctx),
    );
  return paginate(query, args, { by: 'post.created_at', descending: isSettled });
}

export function countReportedPosts(ctx: Context): Promise<number> {
  return ctx.db.createQueryBuilder(Post, 'post').where(isWaiting(ctx)).getCount();
}

export function quoteOf(post: Post, topic: DiscussionTopic): string {
  return post.isOpening ? `${topic.title}\n\n${post.body}` : post.body;
}

/** Once a report is closed, moderators see only the reported text of a group's post, not later edits. */
export async function wordsForModerators(ctx: Context, post: Post): Promise<string | null> {
  const [topic, reports] = await Promise.all([loadTopic(ctx, post.topicId), DISCUSSIONS.loadReports(ctx, post.id)]);
  const isOpen = topic?.groupId === null || reports.some(({ settledAt }) => !settledAt);
  return isOpen && post.body ? quoteOf(post, found(topic)) : null;
}

export function listMutes(ctx: Context, page: PageRequest): Promise<Page<{ id: string; endsAt: Date | null }>> {
  return paginate(mutesInForce(ctx, DISCUSSIONS), page, { by: 'mute.ends_at' });
}
