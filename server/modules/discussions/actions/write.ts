import { isCallerIn, shareWithGroup } from '#modules/groups';
import { accountsOfOnePerson } from '#modules/identity';
import { eraseSettledQuotes } from '#modules/moderation';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { line, paragraphs, readChanges, readFields, type OptionalString } from '#platform/input.ts';
import { broadcastTopicChange, followedForum } from '../activity.ts';
import { Post } from '../entities/post.ts';
import { Reaction, type ReactionKind } from '../entities/reaction.ts';
import { DiscussionTopic } from '../entities/topic.ts';
import { discussionErrors } from '../errors.ts';
import { DISCUSSIONS } from '../forum.ts';
import { lockReadablePost, lockReadableTopic, lockTopic, requireWriter } from './guards.ts';
import { notifyOfReply, notifyOfTopic } from './notify-readers.ts';

const TOPICS: RateLimit = { name: 'discussion-topic', attempts: 5, minutes: 60 };
const POSTS: RateLimit = { name: 'discussion-post', attempts: 20, minutes: 10 };
const REACTIONS: RateLimit = { name: 'discussion-reaction', attempts: 120, minutes: 10 };

const VALIDATORS = { title: line(120), body: paragraphs(5000) };

export interface PostInput {
  title?: OptionalString;
  body?: OptionalString;
}

export interface Arrangement {
  isPinned?: boolean | null;
  isLocked?: boolean | null;
}

export function startTopic(ctx: Context, groupId: string | null, input: PostInput): Promise<DiscussionTopic> {
  return inTransaction(ctx, async (tx) => {
    await followedForum(tx, { groupId });
    const authorId = await requireWriter(tx);
    const { title, body } = readFields(input, VALIDATORS);
    await spendAttempt(tx, TOPICS, authorId);
    const topic = await tx.db.save(DiscussionTopic, { groupId, title, createdAt: tx.now, lastPostAt: tx.now });
    await tx.db.insert(Post, { topicId: topic.id, authorId, body, isOpening: true, createdAt: tx.now });
    if (groupId) await shareWithGroup(tx, groupId, topic.id);
    await broadcastTopicChange(tx, topic);
    await notifyOfTopic(tx, topic);
    return topic;
  });
}

export function reply(ctx: Context, topicId: string, input: PostInput): Promise<Post> {
  return inTransaction(ctx, async (tx) => {
    const topic = await lockReadableTopic(tx, topicId);
    const authorId = await requireWriter(tx, topic);
    const { body } = readFields(input, { body: VALIDATORS.body });
    await spendAttempt(tx, POSTS, authorId);
    // Keeps replies in order even when a request that began earlier commits later.
    const createdAt = new Date(Math.max(tx.now.getTime(), topic.lastPostAt.getTime() + 1));
    const post = await tx.db.save(Post, { topicId, authorId, body, createdAt });
    await tx.db.update(DiscussionTopic, { id: topicId }, { lastPostAt: createdAt });
    await broadcastTopicChange(tx, topic);
    await notifyOfReply(tx, topic);
    return post;
  });
}

/** The title goes with the opening post. */
export function editPost(ctx: Context, id: string, input: PostInput): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { topic, post } = await lockReadablePost(tx, id);
    if (post.authorId !== tx.actor.accountId) throw discussionErrors.DISCUSSION_NOT_YOURS();
    await requireWriter(tx, topic);
    const given = post.isOpening ? input : { body: input.body };
    const { title = topic.title, body = post.body } = readChanges<PostInput, typeof VALIDATORS>(given, VALIDATORS);
    if (title === topic.title && body === post.body) return;
    await spendAttempt(tx, POSTS, post.authorId);
    await tx.db.update(Post, { id }, { body, editedAt: tx.now });
    await tx.db.update(DiscussionTopic, { id: topic.id }, { title });
    await broadcastTopicChange(tx, topic);
  });
}

async function leads(tx: Context, { groupId }: DiscussionTopic): Promise<boolean> {
  return groupId !== null && isCallerIn(tx, groupId, { asLeader: true });
}

/** An author can always take their words back: when muted, in a locked or removed topic, or after leaving the group. */
export function deletePost(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { authorId, topicId } = found(await tx.db.findOneBy(Post, { id }));
    const isOwn = authorId === tx.actor.accountId;
    const topic = isOwn ? await lockTopic(tx, topicId) : (await lockReadablePost(tx, id)).topic;
    if (!isOwn && !(await leads(tx, topic))) throw discussionErrors.DISCUSSION_NOT_YOURS();
    // What a moderator removed stays removed, or its topic would come back.
    await tx.db.update(Post, { id, state: 'shown' }, { state: isOwn ? 'withdrawn' : 'hidden' });
    await tx.db.update(Post, { id }, { body: '' });
    await eraseSettledQuotes(tx, DISCUSSIONS, id);
    await tx.db.delete(Reaction, { postId: id });
    await broadcastTopicChange(tx, topic);
  });
}

export function react(ctx: Context, postId: string, kind: ReactionKind, isOn: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { topic } = await lockReadablePost(tx, postId);
    const reaction = { postId, kind, accountId: await requireWriter(tx) };
    await spendAttempt(tx, REACTIONS, reaction.accountId);
    await tx.db.query(
      `DELETE FROM discussion_reaction WHERE post_id = $1 AND kind = $2 AND account_id IN ${accountsOfOnePerson('$3')}`,
      [postId, kind, reaction.accountId],
    );
    if (isOn) await tx.db.insert(Reaction, reaction);
    await broadcastTopicChange(tx, topic);
  });
}

export async function saveArrangement(tx: Context, topic: DiscussionTopic, given: Arrangement): Promise<void> {
  const changes = { isPinned: given.isPinned ?? topic.isPinned, isLocked: given.isLocked ?? topic.isLocked };
  await tx.db.update(DiscussionTopic, { id: topic.id }, changes);
  await broadcastTopicChange(tx, topic);
}

export function arrangeAsLeader(ctx: Context, id: string, arrangement: Arrangement): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const topic = await lockReadableTopic(tx, id);
    if (!(await leads(tx, topic))) throw discussionErrors.DISCUSSION_LEADERS_ONLY();
    await saveArrangement(tx, topic, arrangement);
  });
}
