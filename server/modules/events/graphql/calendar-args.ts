import { ArgsType, Field, ID } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Day } from '#platform/graphql/scalars.ts';
import type { EventCategory } from '../entities/event.ts';
import { EventCategoryEnum } from './enums.ts';

@ArgsType()
export class DateListArgs extends SearchArgs {
  @Field(() => EventCategoryEnum, { nullable: true, description: 'Only events of this category.' })
  category?: EventCategory | null;

  @Field(() => Day, { nullable: true, description: 'The first day. Omitted, what is not yet over.' })
  from?: string | null;

  @Field(() => Day, { nullable: true, description: 'The last day.' })
  to?: string | null;
}

@ArgsType()
export class CalendarArgs {
  @Field(() => String, { nullable: true, description: "Such as `2027-06`. Omitted, the church's present month." })
  month?: string | null;

  @Field(() => EventCategoryEnum, { nullable: true, description: 'Only events of this category.' })
  category?: EventCategory | null;

  @Field(() => String, { nullable: true, description: 'Words to find, in any order, case or accents.' })
  search?: string | null;
}

@ArgsType()
export class AdminEventListArgs extends SearchArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'What ended before today, latest first, instead.' })
  isPast!: boolean;
}

@ArgsType()
export class AdminDateListArgs extends AdminEventListArgs {
  @Field(() => ID, { nullable: true, description: 'Only the dates of this event.' })
  eventId?: string | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Only dates that take RSVPs or have some.' })
  withRsvps!: boolean;
}
