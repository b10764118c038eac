import { churchDetails } from '#modules/church';
import { signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { spokenTime } from '#platform/time/wall-clock.ts';
import { Post } from '../entities/post.ts';
import { DiscussionTopic } from '../entities/topic.ts';
import { discussionErrors } from '../errors.ts';
import { loadMute } from '../queries/moderation.ts';
import { findReadableTopic } from '../queries/topics.ts';

/** Locks the topic's row, so that no post is added while the topic is being closed or removed. */
export async function holdTopic({ db }: Context, id: string): Promise<DiscussionTopic> {
  return found(await db.findOne(DiscussionTopic, { where: { id }, lock: { mode: 'for_no_key_update' } }));
}

export async function reachTopic(tx: Context, id: string): Promise<DiscussionTopic> {
  await holdTopic(tx, id);
  return found(await findReadableTopic(tx, id));
}

export async function reachPost(tx: Context, id: string): Promise<{ topic: DiscussionTopic; post: Post }> {
  const topic = await reachTopic(tx, found(await tx.db.findOneBy(Post, { id })).topicId);
  return { topic, post: found(await tx.db.findOneBy(Post, { id, state: 'shown' })) };
}

/** Returns the caller's account id. */
export async function requireVoice(tx: Context, topic?: DiscussionTopic): Promise<string> {
  const { accountId } = signedInAs(tx);
  const mute = await loadMute(tx, accountId);
  if (mute) {
    const when = spokenTime(mute.endsAt, (await churchDetails(tx)).timeZone, tx.language);
    throw discussionErrors.DISCUSSION_MUTED(undefined, { when: when.replace(/\.$/, '') });
  }
  if (topic?.isLocked) throw discussionErrors.DISCUSSION_LOCKED();
  return accountId;
}
