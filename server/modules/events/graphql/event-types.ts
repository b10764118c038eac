import { Field, ID, Int, ObjectType } from 'type-graphql';
import { TimingFacts } from '#modules/scheduling';
import { Cents } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import type { EventCategory, EventKind } from '../entities/event.ts';
import { EventCategoryEnum, EventKindEnum } from './enums.ts';

@ObjectType()
export abstract class EventFacts {
  @Field(() => ID, { description: 'Identifies the event.' })
  id!: string;

  @Field(() => String, { description: 'Its page is at `/events/` followed by this.' })
  slug!: string;

  @Field(() => EventKindEnum, { description: 'Which sign-up it has.' })
  kind!: EventKind;

  @Field(() => EventCategoryEnum, { nullable: true, description: 'What visitors filter by.' })
  category!: EventCategory | null;

  @Field(() => Boolean, { description: 'Whether people can say that they are coming.' })
  takesRsvps!: boolean;

  @Field(() => Int, { nullable: true, description: 'Seats on each date; null when there is no limit.' })
  capacity!: number | null;

  @Field(() => Int, { description: 'The most people in one RSVP.' })
  largestParty!: number;

  @Field(() => Cents, { description: 'For each seat; 0 when it is free.' })
  priceCents!: number;

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('Event', { description: 'Something on the church calendar, with one date or many.' })
export class EventType extends EventFacts {
  @TranslatedField('Its name.')
  title!: Translation;
}

@ObjectType('EventDate', { description: 'One meeting of an event.' })
export class EventDateType extends TimingFacts {
  @Field(() => ID, { description: 'Identifies the date, wherever it is moved to.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with each change. Send it back with an edit.' })
  version!: number;

  @TranslatedField('A word about this date alone, such as why it was cancelled; often empty.')
  note!: Translation;
}
