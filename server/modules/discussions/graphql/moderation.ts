import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { liftMute, ReportIdsArg } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs, SearchArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { arrangeAsModerator, moderatePost, mutePostAuthor } from '../actions/moderate.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { DISCUSSIONS } from '../forum.ts';
import { listMutes, listReportedPosts } from '../queries/moderation.ts';
import { findCommunityTopic, listCommunityTopics } from '../queries/topics.ts';
import { AdminPostConnection, AdminTopicType, MuteType, type AdminPostType } from './moderation-types.ts';
import { ArrangementArgs } from './types.ts';

@ArgsType()
class QueueArgs extends PageArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Lists those already decided instead, the newest first.' })
  isSettled!: boolean;
}

const AdminTopicConnection = connectionOf('AdminDiscussionTopic', AdminTopicType);
const MuteConnection = connectionOf('AdminDiscussionMute', MuteType);

@Resolver()
export class ModerationResolver {
  @Scoped('admin:moderation')
  @Query(() => AdminPostConnection, { description: 'The reported posts that wait for a decision, the oldest first.' })
  discussionQueue(@Ctx() ctx: Context, @Args(() => QueueArgs) args: QueueArgs): Promise<Page<AdminPostType>> {
    return listReportedPosts(ctx, args);
  }

  @Scoped('admin:moderation')
  @Query(() => AdminTopicConnection, { description: "The whole community's topics, the removed ones too." })
  adminDiscussionTopics(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<DiscussionTopic>> {
    return listCommunityTopics(ctx, args);
  }

  @Scoped('admin:moderation')
  @Query(() => AdminTopicType, { nullable: true, description: "One of the whole community's topics; never a group's." })
  adminDiscussionTopic(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DiscussionTopic | null> {
    return findCommunityTopic(ctx, id);
  }

  @Scoped('admin:moderation')
  @Query(() => MuteConnection, { description: 'Who may not write in discussions now, the first to return first.' })
  discussionMutes(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<MuteType>> {
    return listMutes(ctx, page);
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, {
    description: "Removes someone else's post, or keeps or restores it, and settles its reports.",
  })
  discussionPostModerate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('isRemoved', () => Boolean) isRemoved: boolean,
    @ReportIdsArg() reportIds?: string[] | null,
  ): Promise<void> {
    return moderatePost(ctx, id, { isRemoved, reportIds });
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: "Pins or locks one of the whole community's topics." })
  adminDiscussionTopicArrange(@Ctx() ctx: Context, @Args(() => ArrangementArgs) args: ArrangementArgs): Promise<void> {
    return arrangeAsModerator(ctx, args.id, args);
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: "Keeps a post's author from writing in any discussion for a time." })
  discussionAuthorMute(
    @Ctx() ctx: Context,
    @Arg('postId', () => ID) postId: string,
    @Arg('days', () => Int, { description: 'From 1 to 365.' }) days: number,
  ): Promise<void> {
    return mutePostAuthor(ctx, postId, { days });
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: 'Lets a muted member write again.' })
  discussionMuteLift(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return liftMute(ctx, DISCUSSIONS, id);
  }
}
