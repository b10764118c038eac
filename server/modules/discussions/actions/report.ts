import { IsNull } from 'typeorm';
import { staffWith } from '#modules/identity';
import { notify, type Notification } from '#modules/notices';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { optional, paragraphs, readFields, type OptionalString } from '#platform/input.ts';
import { Report, type ReportReason } from '../entities/report.ts';
import { discussionErrors } from '../errors.ts';
import { quoteOf } from '../queries/moderation.ts';
import { reachPost } from './reach.ts';

const REPORTS: RateLimit = { name: 'discussion-report', attempts: 10, minutes: 24 * 60 };

const REPORTED: Notification = {
  topic: 'discussions',
  title: { en: 'A post was reported', es: 'Alguien reportó una publicación' },
  path: '/admin/moderation',
};

/** Always stores the report, unless it repeats one of the caller's that is still waiting. */
export function reportPost(
  ctx: Context,
  postId: string,
  input: { reason: ReportReason; note?: OptionalString },
): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { topic, post } = await reachPost(tx, postId);
    const { accountId: reporterId } = signedInAs(tx);
    if (post.authorId === reporterId) throw discussionErrors.DISCUSSION_OWN_REPORT();
    const { note } = readFields(input, { note: optional(paragraphs(500)) });
    const report = { postId, reporterId, quote: quoteOf(post, topic) };
    if (await tx.db.existsBy(Report, { ...report, settledAt: IsNull(), ...(note && { note }) })) return;
    await spendAttempt(tx, REPORTS, reporterId);
    const isAlreadyWaiting = await tx.db.existsBy(Report, { postId, settledAt: IsNull() });
    await tx.db.insert(Report, { ...report, reason: input.reason, note, createdAt: tx.now });
    if (isAlreadyWaiting) return;
    const moderators = (await staffWith(tx, 'admin:moderation')).filter(({ id }) => id !== post.authorId);
    await notify(tx, { accountIds: moderators.map(({ id }) => id) }, REPORTED);
  });
}
