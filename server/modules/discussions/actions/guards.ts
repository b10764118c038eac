import { requireUnmuted } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Post } from '../entities/post.ts';
import { DiscussionTopic } from '../entities/topic.ts';
import { discussionErrors } from '../errors.ts';
import { DISCUSSIONS } from '../forum.ts';
import { findReadableTopic } from '../queries/topics.ts';

/** Locks the topic's row, so that no post is added while the topic is being closed or removed. */
export async function lockTopic({ db }: Context, id: string): Promise<DiscussionTopic> {
  return found(await db.findOne(DiscussionTopic, { where: { id }, lock: { mode: 'for_no_key_update' } }));
}

export async function lockReadableTopic(tx: Context, id: string): Promise<DiscussionTopic> {
  await lockTopic(tx, id);
  return found(await findReadableTopic(tx, id));
}

export async function lockReadablePost(tx: Context, id: string): Promise<{ topic: DiscussionTopic; post: Post }> {
  const topic = await lockReadableTopic(tx, found(await tx.db.findOneBy(Post, { id })).topicId);
  return { topic, post: found(await tx.db.findOneBy(Post, { id, state: 'shown' })) };
}

/** Refuses a muted caller or a locked topic. Returns the caller's account id. */
export async function requireWriter(tx: Context, topic?: DiscussionTopic): Promise<string> {
  const accountId = await requireUnmuted(tx, DISCUSSIONS);
  if (topic?.isLocked) throw discussionErrors.DISCUSSION_LOCKED();
  return accountId;
}
