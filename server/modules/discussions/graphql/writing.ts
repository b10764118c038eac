import { Arg, Args, Ctx, Field, ID, Mutation, ObjectType, Resolver } from 'type-graphql';
import { ReportArgs } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { reportPost } from '../actions/moderate.ts';
import { arrangeAsLeader, deletePost, editPost, react, reply, startTopic } from '../actions/write.ts';
import type { ReactionKind } from '../entities/reaction.ts';
import type { DiscussionTopic } from '../entities/topic.ts';
import { ArrangementArgs, DiscussionPostInput, PostType, ReactionEnum, TopicType } from './types.ts';

@ObjectType({ description: 'The outcome of starting a topic.' })
class DiscussionTopicPayload extends Payload {
  @Field(() => TopicType, { nullable: true, description: 'The new topic.' })
  topic?: DiscussionTopic;
}

@ObjectType({ description: 'The outcome of replying.' })
class DiscussionPostPayload extends Payload {
  @Field(() => PostType, { nullable: true, description: 'The new reply.' })
  post?: PostType;
}

@Resolver()
export class WritingResolver {
  @SignedIn()
  @Mutation(() => DiscussionTopicPayload, { description: "Starts a topic for all members, or in a caller's group." })
  async discussionTopicCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => DiscussionPostInput) input: DiscussionPostInput,
    @Arg('groupId', () => ID, { nullable: true }) groupId?: string | null,
  ): Promise<DiscussionTopicPayload> {
    return { topic: await startTopic(ctx, groupId ?? null, input) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "A group's leader pins or locks one of its topics." })
  discussionTopicArrange(@Ctx() ctx: Context, @Args(() => ArrangementArgs) args: ArrangementArgs): Promise<void> {
    return arrangeAsLeader(ctx, args.id, args);
  }

  @SignedIn()
  @Mutation(() => DiscussionPostPayload, { description: 'Replies to a topic.' })
  async discussionPostCreate(
    @Ctx() ctx: Context,
    @Arg('topicId', () => ID) topicId: string,
    @Arg('body', () => String, { description: 'Plain text, in up to 5,000 characters.' }) body: string,
  ): Promise<DiscussionPostPayload> {
    return { post: await reply(ctx, topicId, { body }) };
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Changes the caller's own post, which is then marked as edited." })
  discussionPostUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => DiscussionPostInput) input: DiscussionPostInput,
  ): Promise<void> {
    return editPost(ctx, id, input);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Erases the caller's own post, or any in a group that they lead." })
  discussionPostDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deletePost(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Gives a post a reaction, or takes it back.' })
  discussionReactionSet(
    @Ctx() ctx: Context,
    @Arg('postId', () => ID) postId: string,
    @Arg('kind', () => ReactionEnum) kind: ReactionKind,
    @Arg('isOn', () => Boolean) isOn: boolean,
  ): Promise<void> {
    return react(ctx, postId, kind, isOn);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Shows a post to the moderators. Its author is not told who did.' })
  discussionPostReport(@Ctx() ctx: Context, @Args(() => ReportArgs) args: ReportArgs): Promise<void> {
    return reportPost(ctx, args.id, args);
  }
}
