import { Arg, Args, Ctx, Field, FieldResolver, ID, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { ImageType, loadImage } from '#modules/media';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Public, SameForEveryGuest } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { formattedHtml } from '#platform/text/formatted-text.ts';
import { inLanguage } from '#platform/text/translation.ts';
import type { ChurchEvent, EventCategory } from '../entities/event.ts';
import { calendarMonth, categoriesInUse, listDates, nextDates, publishedEvent } from '../queries/calendar.ts';
import { comingDates, dateToShow } from '../queries/dates.ts';
import { summaryOf } from '../summary.ts';
import { CalendarArgs, DateListArgs } from './calendar-args.ts';
import { EventCategoryEnum } from './enums.ts';
import { EventDateType, EventType } from './event-types.ts';

export const EventDateConnection = connectionOf('EventDate', EventDateType);

@ObjectType('EventMonth', { description: 'One month of the calendar.' })
class MonthType {
  @Field(() => String, { description: 'Such as `2027-06`.' })
  month!: string;

  @Field(() => Day, { description: 'The day that it now is at the church.' })
  today!: string;

  @Rows(200)
  @Field(() => [EventDateType], { description: 'Every published date that touches the month, in order.' })
  dates!: EventDateType[];
}

@Resolver(() => EventType)
export class CalendarResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => EventDateConnection, { description: 'Published dates in order. A series is listed two years ahead.' })
  eventDates(@Ctx() ctx: Context, @Args(() => DateListArgs) args: DateListArgs): Promise<Page<EventDateType>> {
    return listDates(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => MonthType, { description: 'A month of the calendar.' })
  eventMonth(@Ctx() ctx: Context, @Args(() => CalendarArgs) args: CalendarArgs): Promise<MonthType> {
    return calendarMonth(ctx, args);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => [EventDateType], { description: 'The next date of each published event, soonest first.' })
  nextEvents(
    @Ctx() ctx: Context,
    @Arg('limit', () => Int, { defaultValue: 3 }) limit: number,
  ): Promise<EventDateType[]> {
    return nextDates(ctx, limit);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => [EventCategoryEnum], { description: 'The categories that have something coming.' })
  eventCategories(@Ctx() ctx: Context): Promise<EventCategory[]> {
    return categoriesInUse(ctx);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => EventType, { nullable: true, description: 'A published event.' })
  event(@Ctx() ctx: Context, @Arg('slug', () => String) slug: string): Promise<EventType | null> {
    return publishedEvent(ctx, slug);
  }

  @FieldResolver(() => String, { description: 'What to expect, as HTML that is safe to show.' })
  descriptionHtml(@Ctx() { language }: Context, @Root() { description }: ChurchEvent): string {
    return formattedHtml(inLanguage(description, language));
  }

  @FieldResolver(() => String, { description: 'The opening of its description, as plain text.' })
  summary(@Ctx() { language }: Context, @Root() event: ChurchEvent): string {
    return summaryOf(event, language);
  }

  @FieldResolver(() => ImageType, { nullable: true, description: 'Its picture.' })
  image(@Ctx() ctx: Context, @Root() { imageId }: ChurchEvent): Promise<ImageType | null> | null {
    return imageId ? loadImage(ctx, imageId) : null;
  }

  @Costs(COSTS.calculation)
  @FieldResolver(() => [EventDateType], { description: 'Its next dates, with cancelled ones marked as such.' })
  comingDates(
    @Ctx() ctx: Context,
    @Root() { id }: ChurchEvent,
    @Arg('limit', () => Int, { defaultValue: 12 }) limit: number,
  ): Promise<EventDateType[]> {
    return comingDates(ctx, id, limit);
  }

  @Costs(COSTS.calculation)
  @FieldResolver(() => EventDateType, { description: 'Its date with this id; or else its next, or else its last.' })
  async date(
    @Ctx() ctx: Context,
    @Root() event: ChurchEvent,
    @Arg('id', () => ID, { nullable: true }) id?: string | null,
  ): Promise<EventDateType> {
    return found(await dateToShow(ctx, event.id, id));
  }
}
