import { LessThan } from 'typeorm';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { advisoryLock, inTransaction, signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { line, readFields } from '#platform/input.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { ChatMessage } from '../entities/chat-message.ts';
import { ChatMute } from '../entities/chat-mute.ts';
import { liveErrors } from '../errors.ts';
import { hasOpenChat, isMuted } from '../queries/chat.ts';
import { chatTopic } from '../topics.ts';

const LIMITS: RateLimit[] = [
  { name: 'chat-minute', attempts: 10, minutes: 1 },
  { name: 'chat-hour', attempts: 120, minutes: 60 },
];
const KEPT_MS = 30 * 24 * 60 * 60_000;

/** Held by a post and by a mute, so that no message slips in behind the mute. */
export const lockWriter = (tx: Context, accountId: string): Promise<void> => advisoryLock(tx, `chat-${accountId}`);

export async function postMessage(ctx: Context, streamId: string, typed: string): Promise<ChatMessage> {
  const { accountId } = signedInAs(ctx);
  const { text } = readFields({ text: typed }, { text: line(300) });
  if (!(await hasOpenChat(ctx, streamId))) throw liveErrors.CHAT_CLOSED();
  for (const limit of LIMITS) await spendAttempt(ctx, limit, accountId);
  return inTransaction(ctx, async (tx) => {
    await lockWriter(tx, accountId);
    if (await isMuted(tx, accountId)) throw liveErrors.CHAT_MUTED();
    const message = await tx.db.save(ChatMessage, { streamId, accountId, text, createdAt: tx.now });
    await chatTopic.publish(tx, streamId, { shownId: message.id });
    return message;
  });
}

export function deleteMessage(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { streamId } = found(await tx.db.findOneBy(ChatMessage, { id, accountId: signedInAs(tx).accountId }));
    await tx.db.delete(ChatMessage, { id });
    await chatTopic.publish(tx, streamId, { hiddenIds: [id] });
  });
}

export const sweepChat: JobHandler = {
  name: 'chat-sweep',
  schedule: '23 10 * * *',
  async run({ db, now }) {
    await db.delete(ChatMessage, { createdAt: LessThan(new Date(now.getTime() - KEPT_MS)) });
    await db.delete(ChatMute, { until: LessThan(now) });
  },
};
