import { Ctx, Field, FieldResolver, ObjectType, Resolver, Root } from 'type-graphql';
import { churchDetails } from '#modules/church';
import { churchClock, endOf, hasEnded, startOf, type Repeat } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import { TranslationType } from '#platform/graphql/translated.ts';
import { inLanguage, type Translation } from '#platform/text/translation.ts';
import type { EventDate } from '../entities/event-date.ts';
import { placeOf, scheduleOf } from '../queries/dates.ts';
import { eventOf } from '../queries/events.ts';
import { RepeatEnum } from './enums.ts';
import { EventDateType, EventType } from './event-types.ts';

@ObjectType('EventRule', { description: 'The rule that a run of dates follows.' })
class RuleType {
  @Field(() => RepeatEnum, { description: 'How it repeats.' })
  repeat!: Repeat;

  @Field(() => Day, { description: 'Its first day, which gives the weekday and the week of the month.' })
  day!: string;

  @Field(() => Day, { nullable: true, description: 'The last day on which a date may begin; null when it has no end.' })
  until!: string | null;
}

@Resolver(() => EventDateType)
export class EventDateFields {
  @FieldResolver(() => EventType, { description: 'What it is a date of.' })
  event(@Ctx() ctx: Context, @Root() date: EventDate): Promise<EventType> {
    return eventOf(ctx, date);
  }

  @FieldResolver(() => DateTime, { description: 'The instant at which it begins.' })
  async startsAt(@Ctx() ctx: Context, @Root() date: EventDate): Promise<Date> {
    return startOf(date, (await churchDetails(ctx)).timeZone);
  }

  @FieldResolver(() => DateTime, { description: 'The instant at which it ends.' })
  async endsAt(@Ctx() ctx: Context, @Root() date: EventDate): Promise<Date> {
    return endOf(date, (await churchDetails(ctx)).timeZone);
  }

  @FieldResolver(() => String, { description: 'Where it is; empty when at the church.' })
  async place(@Ctx() ctx: Context, @Root() date: EventDate): Promise<string> {
    return inLanguage(placeOf(await eventOf(ctx, date), date), ctx.language);
  }

  @FieldResolver(() => RuleType, { nullable: true, description: 'Null once it has left the calendar.' })
  rule(@Ctx() ctx: Context, @Root() date: EventDate): Promise<RuleType | null> {
    return scheduleOf(ctx, date);
  }

  @Scoped('admin:events')
  @FieldResolver(() => TranslationType, { description: "Its own place in both languages; blank for the event's." })
  placeTranslation(@Root() { place }: EventDate): Translation {
    return place;
  }

  @Scoped('admin:events')
  @FieldResolver(() => TranslationType, { description: 'Its note in both languages.' })
  noteTranslation(@Root() { note }: EventDate): Translation {
    return note;
  }

  @FieldResolver(() => Boolean, { description: 'Whether it was called off.' })
  isCancelled(@Root() { cancelledAt }: EventDate): boolean {
    return cancelledAt !== null;
  }

  @FieldResolver(() => Boolean, { description: 'Whether it has ended.' })
  async isOver(@Ctx() ctx: Context, @Root() date: EventDate): Promise<boolean> {
    return hasEnded(date, await churchClock(ctx));
  }
}
