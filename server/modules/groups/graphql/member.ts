import { Arg, Args, Ctx, Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { loadAccount, MemberProfileType } from '#modules/identity';
import { loadPublishedGuide, StudyGuideType } from '#modules/study-guides';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { calendarFile } from '../calendar-file.ts';
import type { GroupMessage } from '../entities/group-message.ts';
import type { Group } from '../entities/group.ts';
import { loadComingMeetings } from '../queries/meetings.ts';
import { listMessages } from '../queries/messages.ts';
import { companionsIn, type Companion } from '../queries/roster.ts';
import { MeetingType } from './meeting-type.ts';

@ObjectType('GroupCompanion', { description: 'All that the members of a group see of each other.' })
class CompanionType implements Companion {
  @Field(() => String, { description: 'Their name. Never a part of their address.' })
  name!: string;

  @Field(() => Boolean, { description: 'Whether they lead the group.' })
  isLeader!: boolean;

  @Field(() => Boolean, { description: 'Whether their account has a role, which a name cannot prove.' })
  isStaff!: boolean;
}

@ObjectType('GroupMessage', { description: 'What a leader sent to the whole group.' })
class MessageType {
  @Field(() => ID, { description: 'Identifies the message.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it was sent.' })
  createdAt!: Date;

  @Field(() => String, { description: 'Plain text.' })
  body!: string;
}

const MessageConnection = connectionOf('GroupMessage', MessageType);

/** Resolve it with a Group, and only once the caller is known to be in it. */
@ObjectType('GroupInside', { description: 'What only those who are in a group now can see.' })
export class MemberViewType {
  @Field(() => String, { nullable: true, description: 'The address where it usually meets.' })
  homeAddress!: string | null;

  @Field(() => String, { nullable: true, description: "The leader's own guide, as plain text." })
  guideText!: string | null;
}

@Resolver(() => MessageType)
export class MessageFieldsResolver {
  @FieldResolver(() => MemberProfileType, { nullable: true, description: 'The leader who sent it.' })
  author(@Ctx() ctx: Context, @Root() { authorId }: GroupMessage): Promise<MemberProfileType | null> {
    return loadAccount(ctx, authorId);
  }
}

@Resolver(() => MemberViewType)
export class MemberViewResolver {
  @FieldResolver(() => [MeetingType], { description: 'The meetings from today on, with those that were cancelled.' })
  async meetings(
    @Ctx() ctx: Context,
    @Root() { id }: Group,
    @Arg('first', () => Int, { defaultValue: 6, description: 'How many at most.' }) first: number,
  ): Promise<MeetingType[]> {
    return (await loadComingMeetings(ctx, id)).slice(0, Math.max(0, first));
  }

  @FieldResolver(() => String, { description: 'The coming meetings as an iCalendar file, which names no place.' })
  async calendarFile(@Ctx() ctx: Context, @Root() group: Group): Promise<string> {
    return calendarFile(ctx, group, await loadComingMeetings(ctx, group.id), ctx.language);
  }

  @FieldResolver(() => StudyGuideType, { nullable: true, description: "The church's guide that it follows now." })
  studyGuide(@Ctx() ctx: Context, @Root() { guideId }: Group): Promise<StudyGuideType | null> | null {
    return guideId ? loadPublishedGuide(ctx, guideId) : null;
  }

  @FieldResolver(() => [CompanionType], { description: 'The adults who are in it, leaders first.' })
  companions(@Ctx() ctx: Context, @Root() { id }: Group): Promise<Companion[]> {
    return companionsIn(ctx, id);
  }

  @FieldResolver(() => MessageConnection, { description: 'What its leaders have sent, the newest first.' })
  messages(
    @Ctx() ctx: Context,
    @Root() { id }: Group,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<MessageType>> {
    return listMessages(ctx, id, page);
  }
}
