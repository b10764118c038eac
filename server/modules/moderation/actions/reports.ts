import { Any, IsNull, Not } from 'typeorm';
import { staffWith } from '#modules/identity';
import { notify } from '#modules/notices';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { signedInAs, type Context } from '#platform/context.ts';
import { optional, paragraphs, readFields, type OptionalString } from '#platform/input.ts';
import type { ReportReason } from '../entities/report.ts';
import { moderationErrors } from '../errors.ts';
import type { Forum, Written } from '../forum.ts';

const REPORTS: RateLimit = { name: 'report', attempts: 10, minutes: 24 * 60 };

export interface ReportInput {
  reason: ReportReason;
  note?: OptionalString;
}

/** Stores the report, unless it repeats one of the caller's that still waits. The caller holds the item's lock. */
export async function fileReport(
  tx: Context,
  forum: Forum,
  item: Written,
  quote: string,
  input: ReportInput,
): Promise<void> {
  const { accountId: reporterId } = signedInAs(tx);
  if (item.authorId === reporterId) throw moderationErrors.DISCUSSION_OWN_REPORT();
  const { note } = readFields(input, { note: optional(paragraphs(500)) });
  const about = { [forum.itemKey]: item.id };
  const waiting = await tx.db.findBy(forum.report, { ...about, settledAt: IsNull() });
  if (waiting.some((each) => each.reporterId === reporterId && each.quote === quote && (!note || each.note === note)))
    return;
  await spendAttempt(tx, REPORTS, reporterId);
  await tx.db.insert(forum.report, { ...about, reporterId, quote, reason: input.reason, note, createdAt: tx.now });
  if (waiting.length > 0) return;
  const accountIds = (await staffWith(tx, 'admin:moderation')).map(({ id }) => id).filter((id) => id !== item.authorId);
  await notify(tx, { accountIds }, { topic: 'discussions', title: forum.notices.reported, path: forum.queuePath });
}

/** Settles the items' waiting reports: all of them, or those in `readIds`. */
export async function settleReports(
  { db, now }: Context,
  forum: Forum,
  itemIds: string[],
  readIds?: string[] | null,
): Promise<void> {
  const waiting = { [forum.itemKey]: Any(itemIds), settledAt: IsNull(), ...(readIds && { id: Any(readIds) }) };
  await db.update(forum.report, waiting, { settledAt: now });
}

/** Erases reports' copies of a deleted text, once no moderator still has to read them. */
export async function eraseSettledQuotes({ db }: Context, forum: Forum, itemId: string): Promise<void> {
  await db.update(forum.report, { [forum.itemKey]: itemId, settledAt: Not(IsNull()) }, { quote: '' });
}
