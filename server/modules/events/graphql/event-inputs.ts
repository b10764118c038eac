import { Field, ID, InputType, Int } from 'type-graphql';
import type { Repeat } from '#modules/scheduling';
import { PublishingInput } from '#platform/graphql/publishing.ts';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { TranslationInput } from '#platform/graphql/translated.ts';
import type { EventCategory, PaymentChoice } from '../entities/event.ts';
import { EventCategoryEnum, PaymentChoiceEnum, RepeatEnum } from './enums.ts';

@InputType('EventScheduleInput', { description: "When an event happens, on the church's wall clock." })
export class ScheduleInput {
  @Field(() => Day, { description: 'The day on which its first date begins.' })
  day!: string;

  @Field(() => Day, { nullable: true, description: 'The last day of that date, if it lasts more than one.' })
  endDay?: string | null;

  @Field(() => String, { nullable: true, description: 'Such as `19:00` or `7 PM`. Without it, it lasts all day.' })
  startTime?: string | null;

  @Field(() => String, { nullable: true, description: 'Omitted, an hour after it starts.' })
  endTime?: string | null;

  @Field(() => RepeatEnum, { nullable: true, description: 'Omitted, it happens once.' })
  repeat?: Repeat | null;

  @Field(() => Day, { nullable: true, description: 'The last day on which a date may begin. Omitted, it has no end.' })
  until?: string | null;
}

@InputType('EventQuestionInput', { description: 'Something that each RSVP is asked.' })
export class QuestionInput {
  @Field(() => ID, { nullable: true, description: 'Keeps an existing question, and the answers to it.' })
  id?: string | null;

  @Field(() => TranslationInput, { description: 'The question.' })
  label!: TranslationInput;

  @Field(() => TranslationInput, { nullable: true, description: 'One on each line. With none, the answer is typed.' })
  choices?: TranslationInput | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Whether it must be answered.' })
  isRequired!: boolean;
}

@InputType({ description: "An event's details. Omitted means unchanged; null clears." })
export class EventInput {
  @Field(() => TranslationInput, { nullable: true, description: 'Its name. A new event needs one.' })
  title?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What to expect, in Markdown.' })
  description?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'Where it is. Blank means at the church.' })
  place?: TranslationInput | null;

  @Field(() => EventCategoryEnum, { nullable: true, description: 'What visitors filter by.' })
  category?: EventCategory | null;

  @Field(() => ID, { nullable: true, description: 'A picture from `eventImageUpload`.' })
  imageId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether people can say that they are coming.' })
  takesRsvps?: boolean | null;

  @Field(() => Int, { nullable: true, description: 'Seats on each date. Lowering it takes no seat back.' })
  capacity?: number | null;

  @Field(() => Int, { nullable: true, description: 'The most people in one RSVP; 10 at first.' })
  largestParty?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'RSVPs close at the end of the day that many days before a date. With null, when it begins.',
  })
  closesDaysBefore?: number | null;

  @Field(() => Cents, { nullable: true, description: 'For each seat. Those who have signed up keep their price.' })
  priceCents?: number | null;

  @Field(() => PaymentChoiceEnum, { nullable: true, description: 'Where the price may be paid.' })
  paymentChoice?: PaymentChoice | null;

  @Field(() => [QuestionInput], { nullable: true, description: 'Up to 10. They replace the ones it has.' })
  questions?: QuestionInput[] | null;

  @Field(() => PublishingInput, { nullable: true, description: 'Omitted, a new event is a draft.' })
  publishing?: PublishingInput | null;
}

@InputType('EventDateChangeInput', { description: 'A new time or place for the dates that a change reaches.' })
export class DateChangeInput {
  @Field(() => ScheduleInput, {
    description:
      'The date given by `id` as it should be. What differs from today also changes the other dates reached.',
  })
  schedule!: ScheduleInput;

  @Field(() => TranslationInput, { nullable: true, description: "Omitted, unchanged. Blank is the event's own place." })
  place?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'A word about the date given by `id` alone.' })
  note?: TranslationInput | null;
}
