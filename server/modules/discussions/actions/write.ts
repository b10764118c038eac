import { IsNull, Not } from 'typeorm';
import { isCallerIn, shareWithGroup } from '#modules/groups';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { line, paragraphs, readChanges, readFields, type OptionalString } from '#platform/input.ts';
import { broadcastTopicChange, followedForum } from '../activity.ts';
import { Post } from '../entities/post.ts';
import { Reaction, type ReactionKind } from '../entities/reaction.ts';
import { Report } from '../entities/report.ts';
import { DiscussionTopic } from '../entities/topic.ts';
import { discussionErrors } from '../errors.ts';
import { notifyOfReply, notifyOfTopic } from './notify-readers.ts';
import { holdTopic, reachPost, reachTopic, requireVoice } from './reach.ts';

const TOPICS: RateLimit = { name: 'discussion-topic', attempts: 5, minutes: 60 };
const POSTS: RateLimit = { name: 'discussion-post', attempts: 20, minutes: 10 };
const REACTIONS: RateLimit = { name: 'discussion-reaction', attempts: 120, minutes: 10 };

const VALIDATORS = { title: line(120), body: paragraphs(5000) };

export interface Words {
  title?: OptionalString;
  body?: OptionalString;
}

export interface Arrangement {
  isPinned?: boolean | null;
  isLocked?: boolean | null;
}

export function startTopic(ctx: Context, groupId: string | null, input: Words): Promise<DiscussionTopic> {
  return inTransaction(ctx, async (tx) => {
    await followedForum(tx, { groupId });
    const authorId = await requireVoice(tx);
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

export function reply(ctx: Context, topicId: string, input: Words): Promise<Post> {
  return inTransaction(ctx, async (tx) => {
    const topic = await reachTopic(tx, topicId);
    const authorId = await requireVoice(tx, topic);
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
export function editPost(ctx: Context, id: string, input: Words): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { topic, post } = await reachPost(tx, id);
    if (post.authorId !== tx.actor.accountId) throw discussionErrors.DISCUSSION_NOT_YOURS();
    await requireVoice(tx, topic);
    const given = post.isOpening ? input : { body: input.body };
    const { title = topic.title, body = post.body } = readChanges<Words, typeof VALIDATORS>(given, VALIDATORS);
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

/** Erases reports' copies of a deleted post, once no moderator still has to read them. */
export async function eraseSettledQuotes({ db }: Context, postId: string): Promise<void> {
  await db.update(Report, { postId, settledAt: Not(IsNull()) }, { quote: '' });
}

/** An author can always take their words back: when muted, in a locked or removed topic, or after leaving the group. */
export function deletePost(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { authorId, topicId } = found(await tx.db.findOneBy(Post, { id }));
    const isOwn = authorId === tx.actor.accountId;
    const topic = isOwn ? await holdTopic(tx, topicId) : (await reachPost(tx, id)).topic;
    if (!isOwn && !(await leads(tx, topic))) throw discussionErrors.DISCUSSION_NOT_YOURS();
    // What a moderator removed stays removed, or its topic would come back.
    await tx.db.update(Post, { id, state: 'shown' }, { state: isOwn ? 'withdrawn' : 'hidden' });
    await tx.db.update(Post, { id }, { body: '' });
    await eraseSettledQuotes(tx, id);
    await tx.db.delete(Reaction, { postId: id });
    await broadcastTopicChange(tx, topic);
  });
}

export function react(ctx: Context, postId: string, kind: ReactionKind, isOn: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { topic } = await reachPost(tx, postId);
    const reaction = { postId, kind, accountId: await requireVoice(tx) };
    await spendAttempt(tx, REACTIONS, reaction.accountId);
    await tx.db.delete(Reaction, reaction);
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
    const topic = await reachTopic(tx, id);
    if (!(await leads(tx, topic))) throw discussionErrors.DISCUSSION_LEADERS_ONLY();
    await saveArrangement(tx, topic, arrangement);
  });
}
