import { Ctx, FieldResolver, Resolver } from 'type-graphql';
import { ViewerType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { groupsInvitedTo, groupsWaitedFor, ownGroups } from '../queries/groups.ts';
import { GroupType } from './group-type.ts';

@Resolver(() => ViewerType)
export class OwnGroupsResolver {
  @Rows(10)
  @FieldResolver(() => [GroupType], { description: 'The groups that they are in now, in the order of the week.' })
  groups(@Ctx() ctx: Context): Promise<GroupType[]> {
    return ownGroups(ctx);
  }

  @FieldResolver(() => [GroupType], { description: 'The groups that are waiting for their answer to an invitation.' })
  groupInvitations(@Ctx() ctx: Context): Promise<GroupType[]> {
    return groupsInvitedTo(ctx);
  }

  @Rows(5)
  @FieldResolver(() => [GroupType], { description: 'The groups in which they wait for a place.' })
  groupWaitlists(@Ctx() ctx: Context): Promise<GroupType[]> {
    return groupsWaitedFor(ctx);
  }
}
