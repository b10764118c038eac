import { Any, MoreThan } from 'typeorm';
import { isOwnCase } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { paginate, type Page, type PageRequest } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Mute } from '../entities/mute.ts';
import { Post } from '../entities/post.ts';
import { Report } from '../entities/report.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { reportsForCaller } from '../visibility.ts';
import { loadTopic } from './topics.ts';

const isWaiting = (ctx: Context): string => `EXISTS (${reportsForCaller(ctx)} AND settled_at IS NULL)`;

/** Those that wait come oldest first, and those that are settled newest first. */
export function listReportedPosts(ctx: Context, args: PageRequest & { isSettled: boolean }): Promise<Page<Post>> {
  const { isSettled } = args;
  const query = ctx.db
    .createQueryBuilder(Post, 'post')
    .where(isSettled ? `EXISTS (${reportsForCaller(ctx)}) AND NOT ${isWaiting(ctx)}` : isWaiting(ctx));
  return paginate(query, args, { by: 'post.created_at', descending: isSettled });
}

export function countReportedPosts(ctx: Context): Promise<number> {
  return ctx.db.createQueryBuilder(Post, 'post').where(isWaiting(ctx)).getCount();
}

export const loadReports = defineLoader(async ({ db }, postIds) => {
  const reports = await db.find(Report, { where: { postId: Any(postIds) }, order: { createdAt: 'ASC' } });
  return postIds.map((id) => reports.filter(({ postId }) => postId === id));
});

export async function reportsToReview(ctx: Context, { id, authorId }: Post): Promise<Report[]> {
  return isOwnCase(ctx, authorId) ? [] : loadReports(ctx, id);
}

export function quoteOf(post: Post, topic: DiscussionTopic): string {
  return post.isOpening ? `${topic.title}\n\n${post.body}` : post.body;
}

/** Once a report is closed, moderators see only the reported text of a group's post, not later edits. */
export async function wordsForModerators(ctx: Context, post: Post): Promise<string | null> {
  const [topic, reports] = await Promise.all([loadTopic(ctx, post.topicId), loadReports(ctx, post.id)]);
  const isOpen = topic?.groupId === null || reports.some(({ settledAt }) => !settledAt);
  return isOpen && post.body ? quoteOf(post, found(topic)) : null;
}

export const loadMute = defineLoader(async ({ db, now }, accountIds) => {
  const mutes = await db.findBy(Mute, { accountId: Any(accountIds), endsAt: MoreThan(now) });
  return accountIds.map((id) => mutes.find(({ accountId }) => accountId === id) ?? null);
});

export function listMutes({ db, now }: Context, page: PageRequest): Promise<Page<Mute>> {
  return paginate(db.createQueryBuilder(Mute, 'mute').where({ endsAt: MoreThan(now) }), page, { by: 'mute.ends_at' });
}
