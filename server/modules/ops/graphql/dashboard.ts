import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { attendedEventDates, datesThisWeek, EventDate, EventDateType } from '#modules/events';
import { attendedMeetings, Meeting } from '#modules/groups';
import { newVisitorsByDay } from '#modules/people';
import { attendanceByDay } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { attentionItems } from '../queries/attention.ts';
import { givingByDay, lastWeeks, weeklyTrend } from '../queries/trends.ts';
import { AttentionItemType, CountTrendType, GatheringType, MoneyTrendType } from './dashboard-types.ts';

const GatheringConnection = connectionOf('Gathering', GatheringType);

@Resolver()
export class DashboardResolver {
  @Scoped('admin:portal')
  @Costs(COSTS.statement * 20)
  @Query(() => [AttentionItemType], { description: "What waits within the caller's scopes, the urgent kinds first." })
  attentionItems(@Ctx() ctx: Context): Promise<AttentionItemType[]> {
    return attentionItems(ctx);
  }

  @Scoped('admin:events')
  @Query(() => [EventDateType], {
    description: 'The first 50 published dates of today and the next six days, cancelled ones included.',
  })
  eventDatesThisWeek(@Ctx() ctx: Context): Promise<EventDateType[]> {
    return datesThisWeek(ctx);
  }

  @Scoped('admin:people')
  @Query(() => CountTrendType, {
    description: 'Visitors by the week in which they were added, but for those imported.',
  })
  visitorTrend(@Ctx() ctx: Context): Promise<CountTrendType> {
    return weeklyTrend(ctx, newVisitorsByDay);
  }

  @Scoped('admin:groups')
  @Query(() => CountTrendType, { description: "People marked present at groups' meetings." })
  groupAttendanceTrend(@Ctx() ctx: Context): Promise<CountTrendType> {
    return weeklyTrend(ctx, (_, days) => attendanceByDay(ctx, Meeting, days));
  }

  @Scoped('admin:events')
  @Query(() => CountTrendType, { description: 'People checked in at events or marked present at classes.' })
  eventAttendanceTrend(@Ctx() ctx: Context): Promise<CountTrendType> {
    return weeklyTrend(ctx, (_, days) => attendanceByDay(ctx, EventDate, days));
  }

  @Scoped('admin:groups')
  @Query(() => GatheringConnection, { description: 'The meetings that `groupAttendanceTrend` counts, latest first.' })
  async groupGatherings(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<GatheringType>> {
    return attendedMeetings(ctx, await lastWeeks(ctx), page);
  }

  @Scoped('admin:events')
  @Query(() => GatheringConnection, { description: 'The dates that `eventAttendanceTrend` counts, latest first.' })
  async eventGatherings(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<GatheringType>> {
    return attendedEventDates(ctx, await lastWeeks(ctx), page);
  }

  @Scoped('admin:giving')
  @Query(() => MoneyTrendType, { description: 'Gifts to all funds, net of reversals.' })
  givingTrend(@Ctx() ctx: Context): Promise<MoneyTrendType> {
    return weeklyTrend(ctx, givingByDay);
  }
}
