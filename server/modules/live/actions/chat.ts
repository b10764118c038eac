import { IsNull, LessThan, type FindOptionsWhere } from 'typeorm';
import { eraseSettledQuotes, requireUnmuted } from '#modules/moderation';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { line, readFields } from '#platform/input.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { ChatMessage, ChatReport } from '../entities/chat-message.ts';
import { liveErrors } from '../errors.ts';
import { CHAT } from '../forum.ts';
import { hasOpenChat } from '../queries/chat.ts';
import { chatTopic } from '../topics.ts';

const LIMITS: RateLimit[] = [
  { name: 'chat-minute', attempts: 10, minutes: 1 },
  { name: 'chat-hour', attempts: 120, minutes: 60 },
];
const KEPT_MS = 30 * 24 * 60 * 60_000;

export async function lockMessage({ db }: Context, where: FindOptionsWhere<ChatMessage>): Promise<ChatMessage> {
  return found(await db.findOne(ChatMessage, { where, lock: { mode: 'for_no_key_update' } }));
}

export async function postMessage(ctx: Context, streamId: string, typed: string): Promise<ChatMessage> {
  const { accountId } = signedInAs(ctx);
  const { text } = readFields({ text: typed }, { text: line(300) });
  if (!(await hasOpenChat(ctx, streamId))) throw liveErrors.CHAT_CLOSED();
  for (const limit of LIMITS) await spendAttempt(ctx, limit, accountId);
  return inTransaction(ctx, async (tx) => {
    const authorId = await requireUnmuted(tx, CHAT);
    const message = await tx.db.save(ChatMessage, { streamId, authorId, text, createdAt: tx.now });
    await chatTopic.publish(tx, streamId, { shownId: message.id });
    return message;
  });
}

/** A report that waits keeps its copy of the text until a moderator has read it. */
export function deleteMessage(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { streamId } = await lockMessage(tx, { id, authorId: signedInAs(tx).accountId });
    await eraseSettledQuotes(tx, CHAT, id);
    if (await tx.db.existsBy(ChatReport, { messageId: id, settledAt: IsNull() }))
      await tx.db.update(ChatMessage, { id }, { text: '', isHidden: true });
    else await tx.db.delete(ChatMessage, { id });
    await chatTopic.publish(tx, streamId, { hiddenIds: [id] });
  });
}

export const sweepChat: JobHandler = {
  name: 'chat-sweep',
  schedule: '23 10 * * *',
  async run({ db, now }) {
    await db.delete(ChatMessage, { createdAt: LessThan(new Date(now.getTime() - KEPT_MS)) });
  },
};
