import { decide, fileReport, muteAuthor, type Decision, type ReportInput } from '#modules/moderation';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { broadcastTopicChange } from '../activity.ts';
import { Post } from '../entities/post.ts';
import { DISCUSSIONS } from '../forum.ts';
import { quoteOf } from '../queries/moderation.ts';
import { HAS_WORDS, isOpenToModerator } from '../visibility.ts';
import { lockReadablePost, lockTopic } from './guards.ts';
import { saveArrangement, type Arrangement } from './write.ts';

export function reportPost(ctx: Context, id: string, input: ReportInput): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { topic, post } = await lockReadablePost(tx, id);
    await fileReport(tx, DISCUSSIONS, post, quoteOf(post, topic), input);
  });
}

async function postToModerate(tx: Context, id: string): Promise<Post> {
  return found(await tx.db.createQueryBuilder(Post, 'post').where({ id }).andWhere(isOpenToModerator(tx)).getOne());
}

/** A post that is put back after its author erased it stays erased. */
export function moderatePost(ctx: Context, id: string, decision: Decision): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const topic = await lockTopic(tx, found(await tx.db.findOneBy(Post, { id })).topicId);
    const post = await postToModerate(tx, id);
    const restored = post.body ? 'shown' : 'withdrawn';
    const [from, to] = decision.isRemoved ? (['shown', 'removed'] as const) : (['removed', restored] as const);
    await decide(tx, DISCUSSIONS, { ...post, isErased: !post.body }, decision, async () => {
      const { affected } = await tx.db.update(Post, { id, state: from }, { state: to });
      if (affected) await broadcastTopicChange(tx, topic);
      return Boolean(affected);
    });
  });
}

export function arrangeAsModerator(ctx: Context, id: string, arrangement: Arrangement): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const topic = await lockTopic(tx, id);
    if (topic.groupId) throw commonErrors.NOT_FOUND();
    await saveArrangement(tx, topic, arrangement);
    await audit(tx, topic.id, { isPinned: arrangement.isPinned ?? null, isLocked: arrangement.isLocked ?? null });
  });
}

export function mutePostAuthor(ctx: Context, postId: string, input: { days: number }): Promise<void> {
  const { days } = readFields(input, { days: wholeNumber(1, 365) });
  return inTransaction(ctx, async (tx) => muteAuthor(tx, DISCUSSIONS, await postToModerate(tx, postId), days * 24));
}

/** An emptied topic is already hidden; this deletes it, unless a report still needs it. */
export const sweepDiscussions: JobHandler = {
  name: 'discussion-sweep',
  schedule: '37 10 * * *',
  async run({ db }) {
    await db.query(
      `WITH swept AS (
         DELETE FROM discussion_topic topic WHERE NOT ${HAS_WORDS} AND NOT EXISTS (
           SELECT FROM discussion_post post JOIN moderation_report ON post_id = post.id WHERE topic_id = topic.id)
         RETURNING id)
       DELETE FROM group_reader WHERE item_id IN (SELECT id FROM swept)`,
    );
  },
};
