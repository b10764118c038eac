import { Any, IsNull } from 'typeorm';
import { loadAccount, nameAmongMembers } from '#modules/identity';
import { isOwnCase, moderationErrors, requireImpartial } from '#modules/moderation';
import { notify } from '#modules/notices';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { commonErrors, found } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { broadcastTopicChange } from '../activity.ts';
import { Mute } from '../entities/mute.ts';
import { Post } from '../entities/post.ts';
import { Report } from '../entities/report.ts';
import { HAS_WORDS, isOpenToModerator } from '../visibility.ts';
import { holdTopic } from './reach.ts';
import { eraseSettledQuotes, saveArrangement, type Arrangement } from './write.ts';

const DAY_MS = 24 * 60 * 60_000;

const REMOVED: Bilingual = {
  en: 'A moderator removed one of your posts',
  es: 'Un moderador retiró una de sus publicaciones',
};
const MUTED: Bilingual = {
  en: 'A moderator has paused your posting in discussions',
  es: 'Un moderador suspendió sus publicaciones en las conversaciones',
};

/** A moderator's own post gets the same refusal whether or not it was reported, so she cannot tell. */
async function postInReach(tx: Context, id: string): Promise<Post> {
  const post = found(
    await tx.db.createQueryBuilder(Post, 'post').where({ id }).andWhere(isOpenToModerator(tx)).getOne(),
  );
  if (isOwnCase(tx, post.authorId)) throw moderationErrors.MODERATION_OWN_CASE();
  return post;
}

async function nameOf(tx: Context, accountId: string): Promise<string> {
  return nameAmongMembers(found(await loadAccount(tx, accountId)), 'en');
}

function notifyAuthor(tx: Context, { authorId }: Post, title: Bilingual): Promise<void> {
  return notify(tx, { accountIds: [authorId] }, { topic: 'discussions', title, path: '/community/discussions' });
}

/** Closes its reports, but keeping it leaves open those the moderator had not seen. Deleted text stays gone. */
export function moderatePost(ctx: Context, id: string, isRemoved: boolean, readIds?: string[] | null): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const topic = await holdTopic(tx, found(await tx.db.findOneBy(Post, { id })).topicId);
    const post = await postInReach(tx, id);
    const restored = post.body ? 'shown' : 'withdrawn';
    const [from, to] = isRemoved ? (['shown', 'removed'] as const) : (['removed', restored] as const);
    const { affected } = await tx.db.update(Post, { id, state: from }, { state: to });
    const read = readIds && !isRemoved && { id: Any(readIds) };
    await tx.db.update(Report, { postId: id, settledAt: IsNull(), ...read }, { settledAt: tx.now });
    if (!post.body) await eraseSettledQuotes(tx, id);
    if (affected) await broadcastTopicChange(tx, topic);
    if (affected && isRemoved) await notifyAuthor(tx, post, REMOVED);
    await audit(tx, await nameOf(tx, post.authorId), { isRemoved });
  });
}

export function arrangeAsModerator(ctx: Context, id: string, arrangement: Arrangement): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const topic = await holdTopic(tx, id);
    if (topic.groupId) throw commonErrors.NOT_FOUND();
    await saveArrangement(tx, topic, arrangement);
    await audit(tx, topic.id, { isPinned: arrangement.isPinned ?? null, isLocked: arrangement.isLocked ?? null });
  });
}

export function muteAuthor(ctx: Context, postId: string, input: { days: number }): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { days } = readFields(input, { days: wholeNumber(1, 365) });
    const post = await postInReach(tx, postId);
    const endsAt = new Date(tx.now.getTime() + days * DAY_MS);
    await tx.db.upsert(Mute, { accountId: post.authorId, endsAt }, ['accountId']);
    await notifyAuthor(tx, post, MUTED);
    await audit(tx, await nameOf(tx, post.authorId), { days });
  });
}

export function liftMute(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { accountId } = found(await tx.db.findOneBy(Mute, { id }));
    await requireImpartial(tx, accountId);
    await tx.db.delete(Mute, { id });
    await audit(tx, await nameOf(tx, accountId));
  });
}

/** An emptied topic is already hidden; this deletes it, unless a report still needs it. */
export const sweepDiscussions: JobHandler = {
  name: 'discussion-sweep',
  schedule: '37 10 * * *',
  async run({ db, now }) {
    await db.query('DELETE FROM discussion_mute WHERE ends_at < $1', [now]);
    await db.query(
      `WITH swept AS (
         DELETE FROM discussion_topic topic WHERE NOT ${HAS_WORDS} AND NOT EXISTS (
           SELECT FROM discussion_post post JOIN discussion_report ON post_id = post.id WHERE topic_id = topic.id)
         RETURNING id)
       DELETE FROM group_reader WHERE item_id IN (SELECT id FROM swept)`,
    );
  },
};
