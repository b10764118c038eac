import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { AccountApprovalType } from '#modules/approvals';
import type { Account } from '#modules/identity';
import { can } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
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
