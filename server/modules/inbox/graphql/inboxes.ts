import { Arg, Args, Ctx, ID, Int, Mutation, Query, Resolver } from 'type-graphql';
import { AssigneeType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { addNote, markItem, reply, updateItem } from '../actions/follow-up.ts';
import { acceptMeeting, cancelMeeting } from '../actions/meetings.ts';
import { countItems, findItem, listItems } from '../queries/items.ts';
import { assigneesFor } from '../queries/staff.ts';
import { ifVisible, INBOXES, type Inbox } from '../visibility.ts';
import {
  FollowUpChangesInput,
  FollowUpInput,
  FollowUpListArgs,
  InboxListArgs,
  MeetingInput,
  ReplyInput,
  SignUpListArgs,
} from './inbox-inputs.ts';
import { InboxItemPayload, ItemType } from './inbox-types.ts';

const ItemConnection = connectionOf('InboxItem', ItemType);

/** The inboxes work alike, but each has fields of its own, so that the schema states the scope of every one. */
function inboxResolver(
  inbox: Inbox,
  noun: string,
  words: string,
  listArgs: typeof InboxListArgs,
  changesInput = FollowUpInput,
): new () => object {
  const { scope } = INBOXES[inbox];

  @Resolver()
  class InboxResolver {
    @Scoped(scope)
    @Query(() => ItemConnection, { name: `${noun}s`, description: `The inbox of ${words}s.` })
    list(@Ctx() ctx: Context, @Args(() => listArgs) args: InboxListArgs): Promise<Page<ItemType>> {
      return listItems(ctx, inbox, args);
    }

    @Scoped(scope)
    @Query(() => ItemType, { name: noun, nullable: true, description: `One ${words}. Asking leaves it unread.` })
    one(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<ItemType | null> {
      return findItem(ctx, inbox, id);
    }

    @Scoped(scope)
    @Mutation(() => InboxItemPayload, {
      name: `${noun}Update`,
      description: `Changes the status, assignee or due date of a ${words}.`,
    })
    async update(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('input', () => changesInput) input: FollowUpInput,
      @Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
      version?: number | null,
    ): Promise<InboxItemPayload> {
      return { item: ifVisible(ctx, await updateItem(ctx, { inbox, id }, input, version)) };
    }

    @Scoped(scope)
    @Mutation(() => InboxItemPayload, {
      name: `${noun}MarkRead`,
      description: `Marks a ${words} as read or unread, for all staff.`,
    })
    async mark(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('isRead', () => Boolean, { defaultValue: true }) isRead: boolean,
    ): Promise<InboxItemPayload> {
      return { item: await markItem(ctx, { inbox, id }, isRead) };
    }

    @Scoped(scope)
    @Mutation(() => InboxItemPayload, { name: `${noun}NoteAdd`, description: `Adds a note for staff to a ${words}.` })
    async note(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('body', () => String) body: string,
    ): Promise<InboxItemPayload> {
      return { item: await addNote(ctx, { inbox, id }, body) };
    }

    @Scoped(scope)
    @Mutation(() => InboxItemPayload, { name: `${noun}Reply`, description: `Answers a ${words} by email or text.` })
    async reply(
      @Ctx() ctx: Context,
      @Arg('id', () => ID) id: string,
      @Arg('input', () => ReplyInput) input: ReplyInput,
    ): Promise<InboxItemPayload> {
      return { item: await reply(ctx, { inbox, id }, input) };
    }
  }
  return InboxResolver;
}

/** For the inboxes that people write to. */
function arrivalResolver(inbox: Inbox, noun: string, words: string): new () => object {
  const { scope } = INBOXES[inbox];

  @Resolver()
  class ArrivalResolver {
    @Scoped(scope)
    @Query(() => Int, { name: `${noun}UnreadCount`, description: `How many ${words}s are unread.` })
    unread(@Ctx() ctx: Context): Promise<number> {
      return countItems(ctx, inbox, 'unread');
    }

    @Scoped(scope)
    @Query(() => [AssigneeType], { name: `${noun}Assignees`, description: `The staff who may see ${words}s.` })
    assignees(@Ctx() ctx: Context): Promise<AssigneeType[]> {
      return assigneesFor(ctx, inbox);
    }
  }
  return ArrivalResolver;
}

@Resolver()
class MeetingTimeResolver {
  @Scoped('admin:pastoral')
  @Mutation(() => InboxItemPayload, {
    description: 'Sets or moves a meeting, and sends the time and a calendar file to its `recipient`.',
  })
  async meetingRequestAccept(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => MeetingInput) input: MeetingInput,
  ): Promise<InboxItemPayload> {
    return { item: await acceptMeeting(ctx, id, input) };
  }

  @Scoped('admin:pastoral')
  @Mutation(() => InboxItemPayload, { description: 'Calls off the time of a meeting, and notifies the person.' })
  async meetingRequestCancel(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('note', () => String, { nullable: true, description: 'Up to 600 characters to send along.' })
    note?: string | null,
    @Arg('allowsShared', () => Boolean, { nullable: true, description: 'Also tells them where others read.' })
    allowsShared?: boolean | null,
  ): Promise<InboxItemPayload> {
    return { item: await cancelMeeting(ctx, id, { note, allowsShared }) };
  }
}

export const inboxResolvers = [
  inboxResolver('signUps', 'signUp', 'sign-up', SignUpListArgs),
  inboxResolver('meetings', 'meetingRequest', 'meeting request', InboxListArgs),
  inboxResolver('followUps', 'followUp', 'follow-up', FollowUpListArgs, FollowUpChangesInput),
  arrivalResolver('signUps', 'signUp', 'sign-up'),
  arrivalResolver('meetings', 'meetingRequest', 'meeting request'),
  MeetingTimeResolver,
];
