import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { liftMute, moderatedFields, MuteFacts, ReportIdsArg } from '#modules/moderation';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { moderateMessage, muteMessageAuthor } from '../actions/moderation.ts';
import { CHAT } from '../forum.ts';
import { listAllMessages, listMutes } from '../queries/chat.ts';

@ObjectType('AdminChatMessage', { description: 'A chat message, as moderators see it.' })
class AdminChatMessageType {
  @Field(() => ID, { description: 'Identifies the message.' })
  id!: string;

  @Field(() => String, { description: 'Plain text; empty once its author has deleted it.' })
  text!: string;

  @Field(() => DateTime, { description: 'When it was sent.' })
  createdAt!: Date;

  @Field(() => Boolean, { description: 'Whether a moderator took it off the screen.' })
  isHidden!: boolean;
}

@ObjectType('AdminChatMute', { description: 'A member who may not write in the chat.' })
class AdminChatMuteType extends MuteFacts {
  @Field(() => DateTime, {
    name: 'until',
    nullable: true,
    description: 'When it runs out; null lasts until it is lifted.',
  })
  endsAt!: Date | null;
}

@ArgsType()
class ChatListArgs extends SearchArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Only those with a report that waits.' })
  isReported!: boolean;
}

export const moderatedChatFields = moderatedFields(CHAT, AdminChatMessageType, AdminChatMuteType);

const AdminChatMessageConnection = connectionOf('AdminChatMessage', AdminChatMessageType);

@Resolver()
export class ChatModerationResolver {
  @Scoped('admin:moderation')
  @Query(() => AdminChatMessageConnection, {
    description: 'The last 30 days of chat, hidden messages included, newest first.',
  })
  adminChatMessages(
    @Ctx() ctx: Context,
    @Args(() => ChatListArgs) args: ChatListArgs,
  ): Promise<Page<AdminChatMessageType>> {
    return listAllMessages(ctx, args);
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: "Takes someone else's message off every screen, and settles its reports." })
  chatMessageHide(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return moderateMessage(ctx, id, { isRemoved: true });
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: "Keeps or restores someone else's message, and settles its reports." })
  chatMessageRestore(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @ReportIdsArg() reportIds?: string[] | null,
  ): Promise<void> {
    return moderateMessage(ctx, id, { isRemoved: false, reportIds });
  }

  @Scoped('admin:moderation')
  @Query(() => [AdminChatMuteType], { description: 'Who is muted now, the latest first.' })
  chatMutes(@Ctx() ctx: Context): Promise<AdminChatMuteType[]> {
    return listMutes(ctx);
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
    return muteMessageAuthor(ctx, messageId, hours ?? null);
  }

  @Scoped('admin:moderation')
  @Mutation(() => Payload, { description: 'Lets a muted member write again. What was hidden stays hidden.' })
  chatMuteLift(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return liftMute(ctx, CHAT, id);
  }
}
