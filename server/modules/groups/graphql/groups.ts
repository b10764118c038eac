import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { ownAccount } from '#modules/identity';
import { ImageType, loadImage } from '#modules/media';
import { JoinsWaitlistArg, placesLeft } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { commonErrors } from '#platform/errors.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { OnTopic } from '#platform/graphql/on-topic.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { joinGroup, leaveGroup } from '../actions/join.ts';
import { groupActivity, type Activity } from '../activity.ts';
import type { Group } from '../entities/group.ts';
import { findGroups, findKnownGroup } from '../queries/groups.ts';
import { isCallerIn } from '../queries/members.ts';
import { loadOwnTie, type Tie } from '../queries/own-tie.ts';
import { loadHeadcount, rosterOf, waitlistOf } from '../queries/roster.ts';
import { TieEnum } from './enums.ts';
import { GroupType } from './group-type.ts';
import { GroupListArgs } from './inputs.ts';
import { LeaderViewType } from './leader-types.ts';
import { MemberViewType } from './member.ts';

@ObjectType({ description: 'The outcome of joining a group or asking to.' })
class GroupJoinPayload extends Payload {
  @Field(() => TieEnum, { nullable: true, description: 'Where the caller now stands.' })
  tie?: Tie;
}

const GroupConnection = connectionOf('Group', GroupType);

async function followedGroup(ctx: Context, { id }: { id: string }): Promise<string> {
  if (await isCallerIn(ctx, id)) return id;
  throw commonErrors.NOT_FOUND();
}

@Resolver(() => GroupType)
export class GroupResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => GroupConnection, { description: 'The groups that anyone may find, in the order of the week.' })
  groups(@Ctx() ctx: Context, @Args(() => GroupListArgs) args: GroupListArgs): Promise<Page<GroupType>> {
    return findGroups(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => GroupType, {
    nullable: true,
    description: 'One group. A private one is null for all but its members and those invited to it.',
  })
  group(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<GroupType | null> {
    return findKnownGroup(ctx, id);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  image(@Ctx() ctx: Context, @Root() { imageId }: Group): Promise<ImageType | null> | null {
    return imageId ? loadImage(ctx, imageId) : null;
  }

  @FieldResolver(() => Int, { nullable: true, description: 'How many more can join; null when there is no limit.' })
  async placesLeft(@Ctx() ctx: Context, @Root() { id, capacity }: Group): Promise<number | null> {
    return capacity === null ? null : placesLeft(capacity, await loadHeadcount(ctx, id));
  }

  @FieldResolver(() => [String], { description: "Its leaders' given names; empty unless the church knows the caller." })
  async leaderNames(@Ctx() ctx: Context, @Root() { id }: Group): Promise<string[]> {
    const roster = ctx.actor.isKnown ? await rosterOf(ctx, id) : [];
    return roster.flatMap(({ isLeader, person }) => (isLeader && person.firstName) || []);
  }

  @FieldResolver(() => TieEnum, { description: 'Where the caller stands with it.' })
  ownTie(@Ctx() ctx: Context, @Root() { id }: Group): Promise<Tie> {
    return loadOwnTie(ctx, id);
  }

  @FieldResolver(() => Int, { nullable: true, description: "The caller's place on its waitlist, from 1." })
  async ownWaitlistPlace(@Ctx() ctx: Context, @Root() { id }: Group): Promise<number | null> {
    if ((await loadOwnTie(ctx, id)) !== 'waitlisted') return null;
    const [own, waiting] = [await ownAccount(ctx), await waitlistOf(ctx, id)];
    return waiting.findIndex(({ personId }) => personId === own.personId) + 1;
  }

  @FieldResolver(() => MemberViewType, { nullable: true, description: 'Null unless the caller is in it now.' })
  async inside(@Ctx() ctx: Context, @Root() group: Group): Promise<MemberViewType | null> {
    return ['member', 'leader'].includes(await loadOwnTie(ctx, group.id)) ? group : null;
  }

  @FieldResolver(() => LeaderViewType, { nullable: true, description: 'Null unless the caller leads it.' })
  async desk(@Ctx() ctx: Context, @Root() group: Group): Promise<LeaderViewType | null> {
    return (await loadOwnTie(ctx, group.id)) === 'leader' ? group : null;
  }

  @SignedIn()
  @Mutation(() => GroupJoinPayload, {
    description:
      'Accepts an invitation, joins an open group if the church knows the caller, or else asks its leaders for a place.',
  })
  async groupJoin(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @JoinsWaitlistArg() joinsWaitlist: boolean,
    @Arg('note', () => String, { nullable: true, description: 'For the leaders, with a request.' })
    note?: string | null,
  ): Promise<GroupJoinPayload> {
    return { tie: await joinGroup(ctx, id, { note, joinsWaitlist }) };
  }

  @SignedIn()
  @Mutation(() => Payload, {
    description: 'Leaves a group or its waitlist, takes back a request, or turns down an invitation.',
  })
  groupLeave(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return leaveGroup(ctx, id);
  }

  @SignedIn()
  @OnTopic(groupActivity, () => ID, {
    description: 'The id of a group that the caller is in, whenever its roster, meetings, guide or messages change.',
    nullable: true,
    key: followedGroup,
  })
  groupChanged(@Root() { topicId }: Activity, @Arg('id', () => ID) id: string): string | null {
    return topicId ? null : id;
  }
}
