import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { isStaff, loadAccount } from '#modules/identity';
import { ReportArgs } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { OnTopic } from '#platform/graphql/on-topic.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { deleteMessage, postMessage } from '../actions/chat.ts';
import { reportMessage } from '../actions/moderation.ts';
import { chatName } from '../chat-name.ts';
import type { ChatMessage } from '../entities/chat-message.ts';
import { shownMessages } from '../queries/chat.ts';
import { chatTopic, type ChatChange } from '../topics.ts';

@ObjectType('ChatMessage', { description: "A message in a stream's chat, which anyone may read." })
export class ChatMessageType {
  @Field(() => ID, { description: 'Identifies the message.' })
  id!: string;

  @Field(() => String, { description: 'Plain text.' })
  text!: string;

  @Field(() => DateTime, { description: 'When it was sent.' })
  createdAt!: Date;
}

@ObjectType('ChatChange', { description: 'What changed in a chat.' })
class ChatChangeType {
  @Field(() => ChatMessageType, { nullable: true, description: 'A message that is new, or no longer hidden.' })
  shown!: ChatMessageType | null;

  @Field(() => [ID], { description: 'Messages to take off the screen.' })
  hiddenIds!: string[];
}

@ObjectType({ description: 'The outcome of writing in a chat.' })
class ChatMessagePayload extends Payload {
  @Field(() => ChatMessageType, { nullable: true, description: 'The message as others see it.' })
  message?: ChatMessageType;
}

@ObjectType({ description: 'The outcome of reporting a chat message.' })
class ChatReportPayload extends Payload {
  @Field(() => Boolean, {
    nullable: true,
    description: 'False if only its author moderates. The report then waits for another.',
  })
  hasModerator?: boolean;
}

@Resolver(() => ChatMessageType)
export class ChatResolver {
  @Public()
  @Rows(100)
  @Query(() => [ChatMessageType], { description: 'The last 100 messages of an open chat, oldest first.' })
  chatMessages(@Ctx() ctx: Context, @Arg('streamId', () => ID) streamId: string): Promise<ChatMessageType[]> {
    return shownMessages(ctx, streamId);
  }

  @Public()
  @SameForEveryGuest()
  @OnTopic(chatTopic, () => ChatChangeType, {
    description: "A message was sent or hidden in a stream's chat.",
    key: (_, { streamId }: { streamId: string }) => streamId,
  })
  async chatChanged(
    @Ctx() ctx: Context,
    @Root() { shownId, hiddenIds = [] }: ChatChange,
    @Arg('streamId', () => ID) streamId: string,
  ): Promise<ChatChangeType> {
    const [shown = null] = shownId ? await shownMessages(ctx, streamId, { id: shownId }) : [];
    return { shown, hiddenIds };
  }

  @FieldResolver(() => String, { description: 'Their first name and an initial, or a nickname that they chose.' })
  async authorName(@Ctx() ctx: Context, @Root() { authorId }: ChatMessage): Promise<string> {
    return chatName(found(await loadAccount(ctx, authorId)), ctx.language);
  }

  @FieldResolver(() => Boolean, {
    description: "Whether one of the church's staff wrote it, which a name cannot prove.",
  })
  async isFromStaff(@Ctx() ctx: Context, @Root() { authorId }: ChatMessage): Promise<boolean> {
    return isStaff(found(await loadAccount(ctx, authorId)));
  }

  @FieldResolver(() => Boolean, { description: 'Whether the caller wrote it.' })
  isOwn(@Ctx() { actor }: Context, @Root() { authorId }: ChatMessage): boolean {
    return authorId === actor.accountId;
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Erases the caller's own message, and takes it off everyone's screen." })
  chatMessageDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deleteMessage(ctx, id);
  }

  @SignedIn()
  @Mutation(() => ChatReportPayload, {
    description: 'Shows a message to the moderators. Its author is not told who did.',
  })
  async chatMessageReport(@Ctx() ctx: Context, @Args(() => ReportArgs) args: ReportArgs): Promise<ChatReportPayload> {
    return { hasModerator: await reportMessage(ctx, args.id, args) };
  }

  @SignedIn()
  @Mutation(() => ChatMessagePayload, {
    description: 'Writes up to 300 characters in an open chat, up to 10 times a minute.',
  })
  async chatMessageSend(
    @Ctx() ctx: Context,
    @Arg('streamId', () => ID) streamId: string,
    @Arg('text', () => String) text: string,
  ): Promise<ChatMessagePayload> {
    return { message: await postMessage(ctx, streamId, text) };
  }
}
