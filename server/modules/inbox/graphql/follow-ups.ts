import { Arg, Args, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { AssigneeType } from '#modules/identity';
import { PeopleSelectionInput } from '#modules/lists';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { deleteFollowUp } from '../actions/follow-up.ts';
import { startFollowUp, startFollowUps } from '../actions/start-follow-ups.ts';
import { myFollowUps, type MyFollowUp } from '../queries/my-follow-ups.ts';
import { assigneesFor } from '../queries/staff.ts';
import { ifVisible } from '../visibility.ts';
import { InboxEnum } from './enums.ts';
import { FollowUpStartInput } from './inbox-inputs.ts';
import { InboxItemPayload } from './inbox-types.ts';

@ObjectType('MyFollowUp', { description: 'Something open that is assigned to the caller, from any inbox.' })
class MyFollowUpType implements MyFollowUp {
  @Field(() => ID, { description: 'The id of the item or prayer request in its inbox.' })
  id!: string;

  @Field(() => InboxEnum, { description: 'Says which mutations work on it.' })
  inbox!: MyFollowUp['inbox'];

  @Field(() => String, { description: 'What to do, or else its kind.' })
  title!: string;

  @Field(() => String, { nullable: true, description: 'Whom it is about. Null for an anonymous prayer request.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'The last thing that they wrote, or its details.' })
  summary!: string | null;

  @Field(() => String, { nullable: true, description: 'Where to call, in E.164 form. Never a held number.' })
  phone!: string | null;

  @Field(() => Day, { nullable: true, description: 'The last day for following up.' })
  dueOn!: string | null;

  @Field(() => Boolean, { description: "Whether that day has passed, by the church's clock." })
  isOverdue!: boolean;

  @Field(() => Boolean, { description: 'Whether it needs admin:pastoral.' })
  isConfidential!: boolean;

  @Field(() => Boolean, { description: 'Whether the person wrote something that staff have yet to open or review.' })
  isUnread!: boolean;

  @Field(() => String, { description: 'Where it opens in the portal.' })
  adminPath!: string;
}

@ObjectType({ description: 'The outcome of starting a follow-up for many people.' })
class FollowUpsStartPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many got one.' })
  startedCount?: number;

  @Field(() => Int, {
    nullable: true,
    description: 'How many have the very same one open, or, unless it is a funeral, have died.',
  })
  skippedCount?: number;
}

const MyFollowUpConnection = connectionOf('MyFollowUp', MyFollowUpType);

@Resolver()
export class FollowUpResolver {
  @Scoped('admin:portal')
  @Query(() => MyFollowUpConnection, {
    description: 'What is assigned to the caller in every inbox that they may see, the earliest due day first.',
  })
  myFollowUps(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<MyFollowUpType>> {
    return myFollowUps(ctx, page);
  }

  @Scoped('admin:inbox')
  @Query(() => [AssigneeType], { description: 'The staff who may see follow-ups, or confidential ones.' })
  followUpAssignees(
    @Ctx() ctx: Context,
    @Arg('isConfidential', () => Boolean, { defaultValue: false }) isConfidential: boolean,
  ): Promise<AssigneeType[]> {
    return assigneesFor(ctx, 'followUps', isConfidential);
  }

  @Scoped('admin:inbox')
  @Mutation(() => InboxItemPayload, {
    description: 'Starts a follow-up for a person. If they have the very same one open, it answers with that.',
  })
  async followUpStart(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID) personId: string,
    @Arg('input', () => FollowUpStartInput) input: FollowUpStartInput,
  ): Promise<InboxItemPayload> {
    return { item: ifVisible(ctx, await startFollowUp(ctx, personId, input)) };
  }

  @Scoped('admin:inbox', 'admin:people')
  @Mutation(() => FollowUpsStartPayload, { description: 'Starts one for each of up to 500 people, with one notice.' })
  followUpsStart(
    @Ctx() ctx: Context,
    @Arg('selection', () => PeopleSelectionInput) selection: PeopleSelectionInput,
    @Arg('input', () => FollowUpStartInput) input: FollowUpStartInput,
  ): Promise<FollowUpsStartPayload> {
    return startFollowUps(ctx, selection, input);
  }

  @Scoped('admin:inbox')
  @Mutation(() => Payload, { description: 'Deletes a follow-up with its notes and messages.' })
  followUpDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteFollowUp(ctx, id);
  }
}
