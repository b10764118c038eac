import { Field, ID, ObjectType } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Account } from '../entities/account.ts';
import { staffName } from '../names.ts';
import { loadAccount } from '../queries/accounts.ts';

@ObjectType('Assignee', { description: 'A member of staff who can follow something up.' })
export class AssigneeType {
  @Field(() => ID, { description: 'Identifies their account.' })
  id!: string;

  @Field(() => String, { description: 'Their name, or else their address.' })
  name!: string;
}

export const asAssignee = (account: Account): AssigneeType => ({ id: account.id, name: staffName(account) });

export async function assigneeWith(ctx: Context, id: string | null): Promise<AssigneeType | null> {
  const account = id ? await loadAccount(ctx, id) : null;
  return account && asAssignee(account);
}
