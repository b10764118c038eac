import { Args, Ctx, Field, FieldResolver, ID, ObjectType, Resolver, Root } from 'type-graphql';
import { loadAccount, MemberProfileType } from '#modules/identity';
import { isOwnCase } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import type { Mute } from '../entities/mute.ts';
import type { Post } from '../entities/post.ts';
import type { Report, ReportReason } from '../entities/report.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { loadMute, reportsToReview, wordsForModerators } from '../queries/moderation.ts';
import { listReplies, loadOpening, loadTopic, titleOf } from '../queries/topics.ts';
import { PostFacts, ReasonEnum, TopicFacts } from './types.ts';

@ObjectType('AdminDiscussionTopic', { description: "One of the whole community's topics, as moderators see it." })
export class AdminTopicType extends TopicFacts {}

@ObjectType('AdminDiscussionPost', { description: "A post of the whole community's, or a group's that was reported." })
export class AdminPostType extends PostFacts {
  @Field(() => Boolean, { description: 'Whether it opens its topic, which is then removed with it.' })
  isOpening!: boolean;
}

@ObjectType('AdminDiscussionReport', { description: "One member's complaint about a post." })
class ReportType {
  @Field(() => ID, { description: 'Identifies the report.' })
  id!: string;

  @Field(() => ReasonEnum, { description: 'Why.' })
  reason!: ReportReason;

  @Field(() => String, { nullable: true, description: 'What the reporter added.' })
  note!: string | null;

  @Field(() => String, {
    description:
      'The post as it stood then, after its title if it opens a topic. Empty once it is both deleted and decided.',
  })
  quote!: string;

  @Field(() => DateTime, { nullable: true, description: 'When a moderator decided.' })
  settledAt!: Date | null;
}

@ObjectType('AdminDiscussionMute', { description: 'A member who may not write in discussions for a time.' })
export class MuteType {
  @Field(() => ID, { description: 'Identifies the mute.' })
  id!: string;

  @Field(() => DateTime, { description: 'When they may write again.' })
  endsAt!: Date;
}

export const AdminPostConnection = connectionOf('AdminDiscussionPost', AdminPostType);

@Resolver(() => AdminTopicType)
class AdminTopicFields {
  @FieldResolver(() => String, { description: 'Plain text, or a stand-in once its opening post is deleted.' })
  title(@Ctx() ctx: Context, @Root() topic: DiscussionTopic): string {
    return titleOf(ctx, topic);
  }

  @FieldResolver(() => AdminPostType, { nullable: true, description: "Null once its author's account is deleted." })
  opening(@Ctx() ctx: Context, @Root() { id }: DiscussionTopic): Promise<AdminPostType | null> {
    return loadOpening(ctx, id);
  }

  @FieldResolver(() => AdminPostConnection, { description: 'The replies, the newest first.' })
  replies(
    @Ctx() ctx: Context,
    @Root() { id }: DiscussionTopic,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<AdminPostType>> {
    return listReplies(ctx, id, page);
  }
}

@Resolver(() => AdminPostType)
class AdminPostFields {
  @FieldResolver(() => String, {
    nullable: true,
    description: "What it says now. Null once deleted, and for a group's post while no report of it waits.",
  })
  words(@Ctx() ctx: Context, @Root() post: Post): Promise<string | null> {
    return wordsForModerators(ctx, post);
  }

  @FieldResolver(() => AdminTopicType, {
    nullable: true,
    description: "Null for a group's post: moderators learn neither the group nor the rest of the topic.",
  })
  async topic(@Ctx() ctx: Context, @Root() { topicId }: Post): Promise<DiscussionTopic | null> {
    const topic = found(await loadTopic(ctx, topicId));
    return topic.groupId ? null : topic;
  }

  @FieldResolver(() => MemberProfileType, { description: 'Who wrote it.' })
  async author(@Ctx() ctx: Context, @Root() { authorId }: Post): Promise<MemberProfileType> {
    return found(await loadAccount(ctx, authorId));
  }

  @FieldResolver(() => MuteType, { nullable: true, description: 'Set while its author is muted.' })
  authorMute(@Ctx() ctx: Context, @Root() { authorId }: Post): Promise<MuteType | null> {
    return loadMute(ctx, authorId);
  }

  @Rows(5)
  @FieldResolver(() => [ReportType], { description: 'Its reports, the oldest first. None for whoever wrote it.' })
  reports(@Ctx() ctx: Context, @Root() post: Post): Promise<ReportType[]> {
    return reportsToReview(ctx, post);
  }

  @FieldResolver(() => Boolean, {
    description: "Whether the caller, or their token's owner, wrote it and so cannot moderate it.",
  })
  isOwn(@Ctx() ctx: Context, @Root() { authorId }: Post): boolean {
    return isOwnCase(ctx, authorId);
  }
}

@Resolver(() => ReportType)
class ReportFields {
  @FieldResolver(() => MemberProfileType, {
    nullable: true,
    description: 'Who reported it. Null once their account is deleted.',
  })
  async reporter(@Ctx() ctx: Context, @Root() { reporterId }: Report): Promise<MemberProfileType | null> {
    return reporterId ? loadAccount(ctx, reporterId) : null;
  }
}

@Resolver(() => MuteType)
class MuteFields {
  @FieldResolver(() => MemberProfileType, { description: 'Who is muted.' })
  async member(@Ctx() ctx: Context, @Root() { accountId }: Mute): Promise<MemberProfileType> {
    return found(await loadAccount(ctx, accountId));
  }
}

export const moderationFields = [AdminTopicFields, AdminPostFields, ReportFields, MuteFields];
