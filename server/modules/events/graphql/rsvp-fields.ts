import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { loadHeadcount, loadPlacesLeft, loadTally } from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import type { EventDate } from '../entities/event-date.ts';
import type { ChurchEvent } from '../entities/event.ts';
import { eventOf } from '../queries/events.ts';
import { choicesOf, loadQuestions } from '../questions.ts';
import { deadlineOf, isOpen, takesDoorPayment, takesOnlinePayment } from '../rsvp-terms.ts';
import { EventDateType, EventType } from './event-types.ts';
import { QuestionType, TallyType } from './rsvp-types.ts';

@Resolver(() => EventType)
export class EventRsvpFields {
  @Rows(10)
  @FieldResolver(() => [QuestionType], { description: 'What each RSVP is asked.' })
  async questions(@Ctx() ctx: Context, @Root() { id }: ChurchEvent): Promise<QuestionType[]> {
    return (await loadQuestions(ctx, id)).map((each) => ({ ...each, choices: choicesOf(each, ctx.language) }));
  }

  @FieldResolver(() => Boolean, { description: 'Whether its price can be paid online.' })
  takesOnlinePayment(@Ctx() ctx: Context, @Root() event: ChurchEvent): boolean {
    return takesOnlinePayment(ctx, event);
  }

  @FieldResolver(() => Boolean, { description: 'Whether its price can be left to pay at the door.' })
  takesDoorPayment(@Ctx() ctx: Context, @Root() event: ChurchEvent): boolean {
    return takesDoorPayment(ctx, event);
  }
}

@Resolver(() => EventDateType)
export class DateRsvpFields {
  @FieldResolver(() => Int, { nullable: true, description: 'Null when there is no limit.' })
  async seatsLeft(@Ctx() ctx: Context, @Root() date: EventDate): Promise<number | null> {
    return loadPlacesLeft(ctx, date.id, (await eventOf(ctx, date)).capacity);
  }

  @FieldResolver(() => Boolean, { description: 'Whether it takes RSVPs now, even if only for the waitlist.' })
  async isRsvpOpen(@Ctx() ctx: Context, @Root() date: EventDate): Promise<boolean> {
    return isOpen(ctx, { date, event: await eventOf(ctx, date) });
  }

  @FieldResolver(() => Boolean, { description: 'Whether its deadline has passed, so that cancelling refunds nothing.' })
  async isPastDeadline(@Ctx() ctx: Context, @Root() date: EventDate): Promise<boolean> {
    return ctx.now >= (await deadlineOf(ctx, { date, event: await eventOf(ctx, date) }));
  }

  @FieldResolver(() => DateTime, { nullable: true, description: 'When RSVPs close, if that is before it begins.' })
  async rsvpDeadline(@Ctx() ctx: Context, @Root() date: EventDate): Promise<Date | null> {
    const event = await eventOf(ctx, date);
    return event.closesDaysBefore === null ? null : deadlineOf(ctx, { date, event });
  }

  @Scoped('admin:events')
  @FieldResolver(() => TallyType, { description: 'How many are coming, waiting and here.' })
  async tally(@Ctx() ctx: Context, @Root() { id }: EventDate): Promise<TallyType> {
    const [tally, checkedIn] = await Promise.all([loadTally(ctx, id), loadHeadcount(ctx, id)]);
    return { ...tally, checkedIn };
  }
}
