import {
  decide,
  fileReport,
  hasOtherModerator,
  muteAuthor,
  settleReports,
  type Decision,
  type ReportInput,
} from '#modules/moderation';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { ChatMessage } from '../entities/chat-message.ts';
import { liveErrors } from '../errors.ts';
import { CHAT } from '../forum.ts';
import { hasOpenChat } from '../queries/chat.ts';
import { chatTopic } from '../topics.ts';
import { lockMessage } from './chat.ts';

/** PostgreSQL limits a notification to 8,000 bytes. */
const IDS_PER_EVENT = 100;

/** Returns whether anyone but its author moderates. */
export function reportMessage(ctx: Context, id: string, input: ReportInput): Promise<boolean> {
  return inTransaction(ctx, async (tx) => {
    const message = await lockMessage(tx, { id, isHidden: false });
    if (!(await hasOpenChat(tx, message.streamId))) throw liveErrors.CHAT_CLOSED();
    await fileReport(tx, CHAT, message, message.text, input);
    return hasOtherModerator(tx, message.authorId);
  });
}

/** A message that its author deleted stays hidden. */
export function moderateMessage(ctx: Context, id: string, decision: Decision): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const message = await lockMessage(tx, { id });
    const isHidden = decision.isRemoved || !message.text;
    await decide(tx, CHAT, { ...message, isErased: !message.text }, decision, async () => {
      if (isHidden === message.isHidden) return false;
      await tx.db.update(ChatMessage, { id }, { isHidden });
      await chatTopic.publish(tx, message.streamId, isHidden ? { hiddenIds: [id] } : { shownId: id });
      return true;
    });
  });
}

/** Also removes all that the author wrote in that stream. */
export function muteMessageAuthor(ctx: Context, messageId: string, hours: number | null): Promise<void> {
  if (hours !== null) readFields({ hours }, { hours: wholeNumber(1, 8760) });
  return inTransaction(ctx, async (tx) => {
    const message = found(await tx.db.findOneBy(ChatMessage, { id: messageId }));
    const { streamId, authorId } = message;
    await muteAuthor(tx, CHAT, message, hours);
    const shown = { streamId, authorId, isHidden: false };
    const ids = (await tx.db.findBy(ChatMessage, shown)).map(({ id }) => id);
    await tx.db.update(ChatMessage, shown, { isHidden: true });
    await settleReports(tx, CHAT, ids);
    while (ids.length > 0) await chatTopic.publish(tx, streamId, { hiddenIds: ids.splice(0, IDS_PER_EVENT) });
  });
}
