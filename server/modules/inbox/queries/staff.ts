import { Account, asAssignee, staffWith, type AssigneeType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { INBOXES, type Inbox } from '../visibility.ts';

/** Those who may see the inbox, and so may be assigned its items or told of them. */
export function staffOf(ctx: Context, inbox: Inbox): Promise<Account[]> {
  return staffWith(ctx, INBOXES[inbox].scope);
}

/** Null for an integrator, who is no account. */
export async function actingAccount({ db, actor }: Context): Promise<Account | null> {
  return actor.kind === 'admin' && actor.accountId ? db.findOneBy(Account, { id: actor.accountId }) : null;
}

export async function assigneesFor(ctx: Context, inbox: Inbox): Promise<AssigneeType[]> {
  return (await staffOf(ctx, inbox)).map(asAssignee);
}
