import { loadAccount, nameAmongMembers } from '#modules/identity';
import { isOwnCase, moderationErrors, requireImpartial } from '#modules/moderation';
import { audit } from '#platform/access/audit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { ChatMessage } from '../entities/chat-message.ts';
import { ChatMute } from '../entities/chat-mute.ts';
import { chatTopic } from '../topics.ts';
import { lockWriter } from './chat.ts';

const HOUR_MS = 60 * 60_000;
/** As many ids as one notice carries with room to spare. */
const IDS_A_NOTICE = 100;

async function auditAuthor(tx: Context, accountId: string): Promise<void> {
  await audit(tx, nameAmongMembers(found(await loadAccount(tx, accountId)), 'en'));
}

export function setHidden(ctx: Context, id: string, isHidden: boolean): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { streamId, accountId } = found(await tx.db.findOneBy(ChatMessage, { id }));
    if (!isHidden) await requireImpartial(tx, accountId);
    await tx.db.update(ChatMessage, { id }, { isHidden });
    await chatTopic.publish(tx, streamId, isHidden ? { hiddenIds: [id] } : { shownId: id });
    await auditAuthor(tx, accountId);
  });
}

/** Also hides all that the author wrote in that stream. */
export function muteAuthor(ctx: Context, messageId: string, hours?: number | null): Promise<void> {
  if (typeof hours === 'number') readFields({ hours }, { hours: wholeNumber(1, 8760) });
  const until = hours ? new Date(ctx.now.getTime() + hours * HOUR_MS) : null;
  return inTransaction(ctx, async (tx) => {
    const { streamId, accountId } = found(await tx.db.findOneBy(ChatMessage, { id: messageId }));
    // A short mute of her own would replace a long one.
    if (isOwnCase(tx, accountId)) throw moderationErrors.MODERATION_OWN_CASE();
    await lockWriter(tx, accountId);
    await tx.db.upsert(ChatMute, { accountId, until }, ['accountId']);
    const shown = { streamId, accountId, isHidden: false };
    const ids = (await tx.db.findBy(ChatMessage, shown)).map(({ id }) => id);
    await tx.db.update(ChatMessage, shown, { isHidden: true });
    while (ids.length > 0) await chatTopic.publish(tx, streamId, { hiddenIds: ids.splice(0, IDS_A_NOTICE) });
    await auditAuthor(tx, accountId);
  });
}

export function liftMute(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const { accountId } = found(await tx.db.findOneBy(ChatMute, { id }));
    await requireImpartial(tx, accountId);
    await tx.db.delete(ChatMute, { id });
    await auditAuthor(tx, accountId);
  });
}
