import { Arg, Args, Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import { ViewerType, type Account } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { chooseWays, markNoticesRead } from '../actions/own-notices.ts';
import { waysForEveryTopic } from '../queries/choices.ts';
import { countUnreadNotices, listOwnNotices } from '../queries/own-notices.ts';
import { NoticeType, NoticeWaysInput, NoticeWaysPayload, NoticeWaysType } from './types.ts';

const NoticeConnection = connectionOf('Notice', NoticeType);

@Resolver(() => ViewerType)
export class NoticeResolver {
  @FieldResolver(() => NoticeConnection, { description: 'Their notices of the last 180 days, newest first.' })
  notices(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<NoticeType>> {
    return listOwnNotices(ctx, page);
  }

  @FieldResolver(() => Int, { description: 'How many of their notices are unread.' })
  unreadNoticeCount(@Ctx() ctx: Context): Promise<number> {
    return countUnreadNotices(ctx);
  }

  @FieldResolver(() => [NoticeWaysType], { description: 'For each topic, how its notices reach them.' })
  noticeWays(@Ctx() ctx: Context, @Root() account: Account): Promise<NoticeWaysType[]> {
    return waysForEveryTopic(ctx, account);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Marks one of the caller's notices as read, or without an id all of them." })
  noticeMarkRead(@Ctx() ctx: Context, @Arg('id', () => ID, { nullable: true }) id?: string | null): Promise<void> {
    return markNoticesRead(ctx, id);
  }

  @SignedIn()
  @Mutation(() => NoticeWaysPayload, { description: "Chooses how one topic's notices reach the caller." })
  async noticeWaysUpdate(
    @Ctx() ctx: Context,
    @Arg('input', () => NoticeWaysInput) input: NoticeWaysInput,
  ): Promise<NoticeWaysPayload> {
    return { ways: await chooseWays(ctx, input) };
  }
}
