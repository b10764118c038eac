import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { can } from '../../../platform/access.ts';
import type { Context } from '../../../platform/context.ts';
import { AccountApprovalType } from '../../approvals/index.ts';
import type { Account } from '../../identity/index.ts';
import { loadGroupNames } from '../queries/roster.ts';

@Resolver(() => AccountApprovalType)
export class ApprovalGroupsResolver {
  @FieldResolver(() => [String], {
    description: 'The groups that they are in or ask to join; empty without `admin:groups`.',
  })
  async groupNames(@Ctx() ctx: Context, @Root() { personId }: Account): Promise<string[]> {
    return personId && can(ctx.actor, 'admin:groups') ? loadGroupNames(ctx, personId) : [];
  }
}
