import { agreesToTexts, isReadByOthers, personForSender } from '#modules/identity';
import { hasStopped, type Channel } from '#modules/messaging';
import { countForm, countFormFor, looksLikeSpam, mayConfirm } from '#platform/access/guest-forms.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { calendarUrl, isScheduled } from '../calendar-file.ts';
import type { InboxItem } from '../entities/inbox-item.ts';
import { loadThread } from '../queries/items.ts';
import { addressFor } from '../queries/recipient.ts';
import { scopeOf } from '../visibility.ts';
import { earlierItem, filedUnder, fileItem, fingerprintOf, type NewItem } from './file-item.ts';
import { startStepsAfter } from './first-visits.ts';
import { sendTemplate } from './write-to-person.ts';

export type Submission = Omit<NewItem, 'language'> & { kind: 'visit' | 'join' | 'meeting' };

/** What a guest learns. It is the same whether or not the church already knew them. */
export interface Receipt {
  confirmedBy: Channel[];
  startsAt: Date | null;
  calendarUrl: string | null;
}

const REPEAT_WINDOW_MS = 24 * 60 * 60_000;

/**
 * It goes where the form says, since a guest must not learn of a record or write to one. Email is free, so a text goes
 * only to someone who gave no email or who asked for texts. A member's form was filled in for her, so she did not
 * choose a shared address.
 */
async function confirm(tx: Context, item: InboxItem, occasion: Submission['kind']): Promise<void> {
  const channels: Channel[] = item.email && !item.wantsTexts ? ['email'] : ['email', 'text'];
  for (const channel of channels) {
    const address = addressFor(item, channel);
    if (!address || (channel === 'text' && (await hasStopped(tx, address)))) continue;
    if (item.isConfidential && item.accountId && (await isReadByOthers(tx, item, address))) continue;
    if (await mayConfirm(tx, channel, address)) await sendTemplate(tx, item, { occasion, channel, to: item });
  }
}

async function receiptFor(tx: Context, item: InboxItem): Promise<Receipt> {
  const thread = await loadThread(tx, item.id);
  const visit = item.kind === 'visit' && isScheduled(item) ? item : null;
  return {
    confirmedBy: thread.flatMap(({ kind, channel }) => (kind === 'automatic' && channel ? [channel] : [])),
    startsAt: visit?.startsAt ?? null,
    calendarUrl: visit && calendarUrl(tx, visit, tx.language),
  };
}

/** The same answers again within a day get the first receipt, and file and send nothing. */
export async function submitForm(ctx: Context, submission: Submission, website?: string | null): Promise<Receipt> {
  await countForm(ctx);
  const isSpam = looksLikeSpam(website, [submission.message, submission.availability, submission.childrenAges]);
  const fingerprint = fingerprintOf(ctx, [submission, isSpam]);
  const details = { ...submission, fingerprint, language: ctx.language };
  return inTransaction(ctx, async (tx) => {
    const earlier = await earlierItem(tx, fingerprint);
    if (earlier && tx.now.getTime() - earlier.createdAt.getTime() < REPEAT_WINDOW_MS) return receiptFor(tx, earlier);
    if (isSpam) return receiptFor(tx, await fileItem(tx, { ...details, status: 'spam', isUnread: false }));
    // Counted together with the network, so that a stranger cannot lock someone's address out.
    await countFormFor(tx, details.email ?? details.phone);
    const wantsTexts = await agreesToTexts(tx, details);
    const personId = await personForSender(tx, details, scopeOf(details));
    const accountId = tx.actor.kind === 'member' ? tx.actor.accountId : null;
    const item = await fileItem(tx, {
      ...details,
      ...(await filedUnder(tx, personId, details)),
      wantsTexts,
      accountId,
    });
    await startStepsAfter(tx, item);
    await confirm(tx, item, submission.kind);
    return receiptFor(tx, item);
  });
}
