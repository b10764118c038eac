import { Account, asAssignee, staffWith, type AssigneeType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { inboxErrors } from '../errors.ts';
import { INBOXES, type Inbox } from '../visibility.ts';

/** Those who may work on such an item, and so may be assigned it or told of it. */
export function staffOf(ctx: Context, inbox: Inbox, isConfidential = false): Promise<Account[]> {
  const { scope } = INBOXES[inbox];
  return isConfidential ? staffWith(ctx, scope, 'admin:pastoral') : staffWith(ctx, scope);
}

export async function checkAssignee(
  ctx: Context,
  inbox: Inbox,
  { assigneeId, isConfidential }: { assigneeId?: string | null; isConfidential?: boolean },
): Promise<void> {
  if (!assigneeId || (await staffOf(ctx, inbox, isConfidential)).some(({ id }) => id === assigneeId)) return;
  const code = inbox === 'followUps' && isConfidential ? 'ASSIGNEE_NOT_PASTOR' : 'ASSIGNEE_CANNOT_SEE';
  throw inboxErrors[code]('assigneeId');
}

/** Null for an integrator, who is no account. */
export async function actingAccount({ db, actor }: Context): Promise<Account | null> {
  return actor.kind === 'admin' && actor.accountId ? db.findOneBy(Account, { id: actor.accountId }) : null;
}

export async function assigneesFor(ctx: Context, inbox: Inbox, isConfidential = false): Promise<AssigneeType[]> {
  return (await staffOf(ctx, inbox, isConfidential)).map(asAssignee);
}
