import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Resolver } from 'type-graphql';
import { BulkPayload, PeopleSelectionInput } from '#modules/lists';
import { JoinsWaitlistArg } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { addPeopleToGroup } from '../actions/add-many.ts';

@ObjectType({ description: 'The outcome of adding many people to a group.' })
class GroupMembersPayload extends BulkPayload {
  @Field(() => Int, { nullable: true, description: 'How many got no place, and are on the waitlist.' })
  waitlistedCount?: number;
}

@Resolver()
export class AddManyResolver {
  @Scoped('admin:groups', 'admin:people')
  @Costs(COSTS.report)
  @Mutation(() => GroupMembersPayload, { description: 'Does `adminGroupMemberAdd` for up to 500 people.' })
  adminGroupMembersAdd(
    @Ctx() ctx: Context,
    @Arg('groupId', () => ID) groupId: string,
    @Arg('selection', () => PeopleSelectionInput) selection: PeopleSelectionInput,
    @JoinsWaitlistArg() joinsWaitlist: boolean,
  ): Promise<GroupMembersPayload> {
    return addPeopleToGroup(ctx, groupId, selection, joinsWaitlist);
  }
}
