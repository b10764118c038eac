import { readersInGroup } from '#modules/groups';
import { knownAmong, nameInMessages, ownAccount } from '#modules/identity';
import { notify } from '#modules/notices';
import { hasAllowance, type RateLimit } from '#platform/access/rate-limit.ts';
import type { Context } from '#platform/context.ts';
import { Post } from '../entities/post.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { topicPath } from '../queries/topics.ts';

/** Counted for each reader and topic, so that many replies in one evening send one notice. */
const NOTICES: RateLimit = { name: 'discussion-notice', attempts: 1, minutes: 60 };

/** A notice quotes nothing: it would outlast the post's removal, and the reader's place in the group. */
async function notifyReaders(
  tx: Context,
  topic: DiscussionTopic,
  readers: string[],
  en: string,
  es: string,
): Promise<void> {
  const author = nameInMessages(await ownAccount(tx));
  const title = { en: `${author.en} ${en}`, es: `${author.es} ${es}` };
  await notify(tx, { accountIds: readers }, { topic: 'discussions', title, path: topicPath(topic) });
}

export async function notifyOfTopic(tx: Context, topic: DiscussionTopic): Promise<void> {
  if (!topic.groupId) return;
  const readers = (await readersInGroup(tx, topic.groupId, topic.id)).filter((id) => id !== tx.actor.accountId);
  await notifyReaders(tx, topic, readers, 'started a topic in your group', 'inició un tema en su grupo');
}

/** Those who have written in the topic and can still read it. */
export async function notifyOfReply(tx: Context, topic: DiscussionTopic): Promise<void> {
  const posts = await tx.db.find(Post, { select: { authorId: true }, where: { topicId: topic.id, state: 'shown' } });
  const members = topic.groupId ? await readersInGroup(tx, topic.groupId, topic.id) : undefined;
  const readers: string[] = [];
  for (const id of await knownAmong(
    tx,
    posts.map(({ authorId }) => authorId),
  )) {
    const isReader = id !== tx.actor.accountId && (members?.includes(id) ?? true);
    if (isReader && (await hasAllowance(tx, NOTICES, `${topic.id} ${id}`))) readers.push(id);
  }
  await notifyReaders(
    tx,
    topic,
    readers,
    'replied in a discussion that you are in',
    'respondió en una conversación suya',
  );
}
