import { nameInMessages, ownAccount } from '#modules/identity';
import { spendAttempt, type RateLimit } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { paragraphs, readFields, type OptionalString } from '#platform/input.ts';
import { inEachLanguage } from '#platform/text/locale.ts';
import { GroupMessage } from '../entities/group-message.ts';
import { groupNotification, notifyMembers } from '../notifications.ts';
import { lockAsLeader } from './authority.ts';

/** Counted for each group, so that naming more leaders does not raise the limit. */
const MESSAGES: RateLimit = { name: 'group-message', attempts: 5, minutes: 24 * 60 };

export function messageGroup(ctx: Context, groupId: string, input: { body: OptionalString }): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockAsLeader(tx, groupId);
    const { body } = readFields(input, { body: paragraphs(1000) });
    await spendAttempt(tx, MESSAGES, group.id);
    const author = await ownAccount(tx);
    await tx.db.insert(GroupMessage, { groupId, authorId: author.id, body, createdAt: tx.now });
    await notifyMembers(tx, group, {
      ...groupNotification('message', group, { name: nameInMessages(author) }),
      details: inEachLanguage(() => body.split(/\n+/)),
    });
  });
}
