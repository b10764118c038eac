import { Arg, Args, Ctx, FieldResolver, ID, Int, Query, Resolver, Root } from 'type-graphql';
import { groupActivity, GroupType, loadGroup, type Activity } from '#modules/groups';
import { loadAccount, MemberProfileType, ViewerType, type Account } from '#modules/identity';
import { hasOtherModerator } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { OnTopic } from '#platform/graphql/on-topic.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { followedForum } from '../activity.ts';
import type { Post } from '../entities/post.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { DISCUSSIONS } from '../forum.ts';
import {
  findReadableTopic,
  listReplies,
  listTopics,
  loadOpening,
  loadReplyCount,
  loadTallies,
  titleOf,
  type Tally,
} from '../queries/topics.ts';
import { PostType, TallyType, TopicListArgs, TopicType } from './types.ts';

const TopicConnection = connectionOf('DiscussionTopic', TopicType);
const PostConnection = connectionOf('DiscussionPost', PostType);

@Resolver(() => TopicType)
export class TopicResolver {
  @SignedIn()
  @Query(() => TopicConnection, { description: 'Topics: the pinned ones first, then by their latest post.' })
  discussionTopics(
    @Ctx() ctx: Context,
    @Args(() => TopicListArgs) args: TopicListArgs,
  ): Promise<Page<DiscussionTopic>> {
    return listTopics(ctx, args);
  }

  @SignedIn()
  @Query(() => TopicType, { nullable: true, description: "One topic. A group's is null for anyone outside it." })
  discussionTopic(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DiscussionTopic | null> {
    return findReadableTopic(ctx, id);
  }

  @SignedIn()
  @OnTopic(groupActivity, () => ID, {
    description: "The id of each topic that changes, in the community or in one of the caller's groups.",
    nullable: true,
    key: followedForum,
  })
  discussionChanged(
    @Root() { topicId }: Activity,
    @Arg('groupId', () => ID, { nullable: true }) _groupId?: string | null,
  ): string | null {
    return topicId ?? null;
  }

  @FieldResolver(() => String, { description: 'Plain text, or a stand-in once its opening post is deleted.' })
  title(@Ctx() ctx: Context, @Root() topic: DiscussionTopic): string {
    return titleOf(ctx, topic);
  }

  @FieldResolver(() => GroupType, { nullable: true, description: "Null for the whole community's." })
  group(@Ctx() ctx: Context, @Root() { groupId }: DiscussionTopic): Promise<GroupType | null> | null {
    return groupId ? loadGroup(ctx, groupId) : null;
  }

  @FieldResolver(() => PostType, { nullable: true, description: "Null once its author's account is deleted." })
  opening(@Ctx() ctx: Context, @Root() { id }: DiscussionTopic): Promise<PostType | null> {
    return loadOpening(ctx, id);
  }

  @FieldResolver(() => Int, { description: 'How many replies are shown.' })
  replyCount(@Ctx() ctx: Context, @Root() { id }: DiscussionTopic): Promise<number> {
    return loadReplyCount(ctx, id);
  }

  @FieldResolver(() => PostConnection, { description: 'The replies, the newest first.' })
  replies(
    @Ctx() ctx: Context,
    @Root() { id }: DiscussionTopic,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<PostType>> {
    return listReplies(ctx, id, page);
  }
}

@Resolver(() => PostType)
export class PostResolver {
  @FieldResolver(() => String, { nullable: true, description: 'Plain text; null unless it is shown.' })
  body(@Root() { state, body }: Post): string | null {
    return state === 'shown' ? body : null;
  }

  @FieldResolver(() => MemberProfileType, { nullable: true, description: 'Null unless it is shown.' })
  author(@Ctx() ctx: Context, @Root() { state, authorId }: Post): Promise<MemberProfileType | null> | null {
    return state === 'shown' ? loadAccount(ctx, authorId) : null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller wrote it.' })
  isOwn(@Ctx() { actor }: Context, @Root() { authorId }: Post): boolean {
    return authorId === actor.accountId;
  }

  @FieldResolver(() => Boolean, { description: "Whether a report of the caller's waits for a moderator." })
  async isReportedByCaller(@Ctx() ctx: Context, @Root() { id }: Post): Promise<boolean> {
    return (await DISCUSSIONS.loadReports(ctx, id)).some(
      ({ reporterId, settledAt }) => reporterId === ctx.actor.accountId && !settledAt,
    );
  }

  @FieldResolver(() => Boolean, {
    description: 'False while no moderator but its author exists. A report of it then waits until one is named.',
  })
  async hasModerator(@Ctx() ctx: Context, @Root() { state, authorId }: Post): Promise<boolean> {
    return state !== 'shown' || hasOtherModerator(ctx, authorId);
  }

  @Rows(5)
  @FieldResolver(() => [TallyType], { description: 'One for each kind of reaction.' })
  reactions(@Ctx() ctx: Context, @Root() { id }: Post): Promise<Tally[]> {
    return loadTallies(ctx, id);
  }
}

@Resolver(() => ViewerType)
export class OwnMuteResolver {
  @FieldResolver(() => DateTime, { nullable: true, description: 'Until when they may not write in discussions.' })
  async discussionMuteEndsAt(@Ctx() ctx: Context, @Root() { id }: Account): Promise<Date | null> {
    return (await DISCUSSIONS.loadMute(ctx, id))?.endsAt ?? null;
  }
}
