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
import { loadAccount, MemberProfileType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { liftMute, muteAuthor, setHidden } from '../actions/moderation.ts';
import type { ChatMessage } from '../entities/chat-message.ts';
import type { ChatMute } from '../entities/chat-mute.ts';
import { listAllMessages, mutesInForce } from '../queries/chat.ts';

@ObjectType('AdminChatMessage', { description: 'A chat message, as moderators see it.' })
class AdminChatMessageType {
  @Field(() => ID, { description: 'Identifies the message.' })
  id!: string;

  @Field(() => String, { description: 'Plain text.' })
  text!: string;

  @Field(() => DateTime, { description: 'When it was sent.' })
  createdAt!: Date;

  @Field(() => Boolean, { description: 'Whether a moderator took it off the screen.' })
  isHidden!: boolean;
}

@ObjectType('AdminChatMute', { description: 'A member who may not write in the chat.' })
class AdminChatMuteType {
  @Field(() => ID, { description: 'Identifies the mute.' })
  id!: string;

  @Field(() => DateTime, { nullable: true, description: 'When it runs out; null lasts until it is lifted.' })
  until!: Date | null;
}

const AdminChatMessageConnection = connectionOf('AdminChatMessage', AdminChatMessageType);

@Resolver(() => AdminChatMessageType)
export class ChatModerationResolver {
  @Scoped('admin:moderation')
  @Query(() => AdminChatMessageConnection, {
    description: 'The last 30 days of chat, hidden messages included, newest first.',
  })
  adminChatMessages(
    @Ctx() ctx: Context,
    @Args(() => SearchArgs) args: SearchArgs,
  ): Promise<Page<AdminChatMessageType>> {
    return listAllMessages(ctx, args);
  }

  @FieldResolver(() => MemberProfileType, { description: 'Who wrote it.' })
  async author(@Ctx() ctx: Context, @Root() { accountId }: ChatMessage): Promise<MemberProfileType> {
    return found(await loadAccount(ctx, accountId));
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: "Takes a message off everyone's screen." })
  chatMessageHide(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return setHidden(ctx, id, true);
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: 'Shows a hidden message again.' })
  chatMessageRestore(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return setHidden(ctx, id, false);
  }
}

@Resolver(() => AdminChatMuteType)
export class ChatMuteResolver {
  @Scoped('admin:moderation')
  @Query(() => [AdminChatMuteType], { description: 'Who is muted now, the latest first.' })
  chatMutes(@Ctx() ctx: Context): Promise<AdminChatMuteType[]> {
    return mutesInForce(ctx);
  }

  @FieldResolver(() => MemberProfileType, { description: 'Who is muted.' })
  async member(@Ctx() ctx: Context, @Root() { accountId }: ChatMute): Promise<MemberProfileType> {
    return found(await loadAccount(ctx, accountId));
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, {
    description: "Stops a message's author from writing, and hides all they wrote in that stream.",
  })
  chatMuteCreate(
    @Ctx() ctx: Context,
    @Arg('messageId', () => ID) messageId: string,
    @Arg('hours', () => Int, { nullable: true, description: 'Omitted, it lasts until it is lifted.' })
    hours?: number | null,
  ): Promise<void> {
    return muteAuthor(ctx, messageId, hours);
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: 'Lets a muted member write again. What was hidden stays hidden.' })
  chatMuteLift(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return liftMute(ctx, id);
  }
}
