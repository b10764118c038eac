import { inTransaction, type Context } from '../../../platform/context.ts';
import { paragraphs, readFields, type Typed } from '../../../platform/input.ts';
import { spendAttempt, type RateLimit } from '../../../platform/rate-limit.ts';
import { nameInMessages, ownAccount } from '../../identity/index.ts';
import { GroupMessage } from '../entities/group-message.ts';
import { inBoth, tellMembers, tidings } from '../tidings.ts';
import { lockAsLeader } from './authority.ts';

/** For the group, not the leader, so that naming more leaders buys no more texts. */
const MESSAGES: RateLimit = { name: 'group-message', attempts: 5, minutes: 24 * 60 };

export function messageGroup(ctx: Context, groupId: string, input: { body: Typed }): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const group = await lockAsLeader(tx, groupId);
    const { body } = readFields(input, { body: paragraphs(1000) });
    await spendAttempt(tx, MESSAGES, group.id);
    const author = await ownAccount(tx);
    await tx.db.insert(GroupMessage, { groupId, authorId: author.id, body, createdAt: tx.now });
    await tellMembers(tx, group, {
      ...tidings('message', group, { name: nameInMessages(author) }),
      details: inBoth(() => body.split(/\n+/)),
    });
  });
}
