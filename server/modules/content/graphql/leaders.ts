import { Arg, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { addLeader, deleteLeader, moveLeader, updateLeader } from '../actions/leaders.ts';
import type { Leader } from '../entities/leader.ts';
import { allLeaders, publishedLeaders } from '../queries/home.ts';
import { AdminLeaderType, LeaderInput, LeaderType } from './leader-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a leader.' })
class LeaderPayload extends Payload {
  @Field(() => AdminLeaderType, { nullable: true, description: 'As it now stands.' })
  leader?: AdminLeaderType;
}

@Resolver(() => LeaderType)
export class LeaderResolver {
  @Public()
  @SameForEveryGuest()
  @Rows(40)
  @Query(() => [LeaderType], { description: 'The leadership team, in order.' })
  leaders(@Ctx() ctx: Context): Promise<LeaderType[]> {
    return publishedLeaders(ctx);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Their portrait.' })
  portrait(@Ctx() ctx: Context, @Root() { portraitId }: Leader): Promise<ImageType | null> | null {
    return portraitId ? loadImage(ctx, portraitId) : null;
  }
}

@Resolver(() => AdminLeaderType)
export class AdminLeaderResolver {
  @Scoped('admin:content')
  @Query(() => [AdminLeaderType], { description: 'Every leader, drafts included, in order. There are at most 40.' })
  adminLeaders(@Ctx() ctx: Context): Promise<AdminLeaderType[]> {
    return allLeaders(ctx);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Their portrait.' })
  portrait(@Ctx() ctx: Context, @Root() { portraitId }: Leader): Promise<ImageType | null> | null {
    return portraitId ? loadImage(ctx, portraitId) : null;
  }

  @Scoped('admin:content')
  @Mutation(() => LeaderPayload, { description: 'Adds a leader at the end.' })
  async leaderCreate(@Ctx() ctx: Context, @Arg('input', () => LeaderInput) input: LeaderInput): Promise<LeaderPayload> {
    return { leader: await addLeader(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => LeaderPayload, { description: 'Changes a leader.' })
  async leaderUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => LeaderInput) input: LeaderInput,
    @VersionArg() version?: number | null,
  ): Promise<LeaderPayload> {
    return { leader: await updateLeader(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Moves a leader to a place in `adminLeaders`, counted from 0.' })
  leaderMove(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('position', () => Int) position: number,
  ): Promise<void> {
    return moveLeader(ctx, id, position);
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: 'Removes a leader for good.' })
  leaderDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteLeader(ctx, id);
  }
}
