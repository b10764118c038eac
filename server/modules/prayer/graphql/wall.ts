import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { ViewerType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { OnTopic } from '#platform/graphql/on-topic.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { askForPrayer, editPrayer, markAnswered, postUpdate, withdrawPrayer } from '../actions/ask.ts';
import { encourage, prayFor, removeEntry, takeDownAsLeader } from '../actions/respond.ts';
import { prayerChanges, wallToFollow, type PrayerChange } from '../live.ts';
import { findPrayer, listOwnEncouragements, listOwnPrayers, listWall } from '../queries/wall.ts';
import { PrayerChangesInput, PrayerInput, WallArgs } from './inputs.ts';
import { OwnEncouragementType, PrayerChangeType, PrayerPayload, PrayerType } from './types.ts';

const PrayerConnection = connectionOf('Prayer', PrayerType);
const OwnEncouragementConnection = connectionOf('OwnEncouragement', OwnEncouragementType);

@Resolver(() => ViewerType)
export class PrayerWallResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => PrayerConnection, { description: 'The approved requests that are meant for the caller, newest first.' })
  prayerWall(@Ctx() ctx: Context, @Args(() => WallArgs) args: WallArgs): Promise<Page<PrayerType>> {
    return listWall(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => PrayerType, { nullable: true, description: 'One request. Null also when it is not for the caller.' })
  prayer(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PrayerType | null> {
    return findPrayer(ctx, id);
  }

  @Public()
  @OnTopic(prayerChanges, () => PrayerChangeType, {
    description: "Changes to the caller's wall, or with `groupId` to the requests of a group that they are in.",
    key: wallToFollow,
  })
  prayerChanged(
    @Root() change: PrayerChange,
    @Arg('groupId', () => ID, { nullable: true }) _groupId?: string,
  ): PrayerChange {
    return change;
  }

  @FieldResolver(() => PrayerConnection, { description: 'Their own prayer requests, newest first.' })
  prayers(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<PrayerType>> {
    return listOwnPrayers(ctx, page);
  }

  @FieldResolver(() => OwnEncouragementConnection, {
    description: 'What they wrote under any request, even one now closed to them, newest first.',
  })
  encouragements(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<OwnEncouragementType>> {
    return listOwnEncouragements(ctx, page);
  }

  @SignedIn()
  @Mutation(() => PrayerPayload, {
    description:
      'Asks for prayer. A request for the wall waits for a moderator. A shared sign-in gets no `prayer` back.',
  })
  async prayerAsk(@Ctx() ctx: Context, @Arg('input', () => PrayerInput) input: PrayerInput): Promise<PrayerPayload> {
    const prayer = await askForPrayer(ctx, input);
    // A repeat returns the first request, which would show whoever shares her sign-in that it is hers.
    return ctx.actor.isShared ? {} : { prayer };
  }

  @SignedIn()
  @Mutation(() => PrayerPayload, {
    description: "Changes the caller's request. New words and a wider audience wait for a moderator.",
  })
  async prayerEdit(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PrayerChangesInput) input: PrayerChangesInput,
  ): Promise<PrayerPayload> {
    return { prayer: await editPrayer(ctx, id, input) };
  }

  @SignedIn()
  @Mutation(() => PrayerPayload, {
    description: "Adds news to the caller's request. On the wall it is reviewed first.",
  })
  async prayerUpdatePost(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('body', () => String) body: string,
  ): Promise<PrayerPayload> {
    return { prayer: await postUpdate(ctx, id, body) };
  }

  @SignedIn()
  @Mutation(() => PrayerPayload, { description: "Marks the caller's request as answered, or as open again." })
  async prayerMarkAnswered(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('isAnswered', () => Boolean, { defaultValue: true }) isAnswered: boolean,
    @Arg('body', () => String, { nullable: true, description: 'An update that tells how.' }) body?: string | null,
  ): Promise<PrayerPayload> {
    return { prayer: await markAnswered(ctx, id, isAnswered, body) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Deletes the caller's request and all that was written under it." })
  prayerWithdraw(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return withdrawPrayer(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'A leader takes down a request in their group. Its author is told.' })
  groupPrayerTakeDown(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return takeDownAsLeader(ctx, id);
  }

  @SignedIn()
  @Mutation(() => PrayerPayload, { description: 'Says that the caller prayed. It counts once.' })
  async prayerPray(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PrayerPayload> {
    return { prayer: await prayFor(ctx, id) };
  }

  @SignedIn()
  @Mutation(() => PrayerPayload, { description: 'Leaves encouragement for the members who can read the request.' })
  async prayerEncourage(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('body', () => String) body: string,
  ): Promise<PrayerPayload> {
    return { prayer: await encourage(ctx, id, body) };
  }

  @SignedIn()
  @Mutation(() => PrayerPayload, {
    description: "Removes the caller's own words, or encouragement under their request.",
  })
  async prayerEntryRemove(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<PrayerPayload> {
    return { prayer: await removeEntry(ctx, id) };
  }
}
