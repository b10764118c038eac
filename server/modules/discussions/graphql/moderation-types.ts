import { Args, Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { moderatedFields, MuteFacts } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import type { Post } from '../entities/post.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { DISCUSSIONS } from '../forum.ts';
import { wordsForModerators } from '../queries/moderation.ts';
import { listReplies, loadOpening, loadTopic, titleOf } from '../queries/topics.ts';
import { PostFacts, TopicFacts } from './types.ts';

@ObjectType('AdminDiscussionTopic', { description: "One of the whole community's topics, as moderators see it." })
export class AdminTopicType extends TopicFacts {}

@ObjectType('AdminDiscussionPost', { description: "A post of the whole community's, or a group's that was reported." })
export class AdminPostType extends PostFacts {
  @Field(() => Boolean, { description: 'Whether it opens its topic, which is then removed with it.' })
  isOpening!: boolean;
}

@ObjectType('AdminDiscussionMute', { description: 'A member who may not write in discussions for a time.' })
export class MuteType extends MuteFacts {
  @Field(() => DateTime, { description: 'When they may write again.' })
  endsAt!: Date | null;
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
}

export const moderationFields = [
  AdminTopicFields,
  AdminPostFields,
  moderatedFields(DISCUSSIONS, AdminPostType, MuteType),
];
