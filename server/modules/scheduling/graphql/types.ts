import { Field, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { REACHES } from '../plan-change.ts';

export const ReachEnum = enumOf(
  'EventReach',
  REACHES,
  'Which dates a change reaches: this one, this and those after it, or all that are not yet over.',
);

@ObjectType()
export abstract class TimingFacts {
  @Field(() => Day, { description: 'The day on which it begins.' })
  day!: string;

  @Field(() => Day, { description: 'The last day that it touches.' })
  endDay!: string;

  @Field(() => String, { nullable: true, description: "HH:MM on the church's wall clock; null when it lasts all day." })
  startTime!: string | null;

  @Field(() => String, { nullable: true, description: "HH:MM on the church's wall clock; null when it lasts all day." })
  endTime!: string | null;
}

@ObjectType('ScheduleSlot', { description: 'When and where one date is.' })
class SlotType extends TimingFacts {
  @Field(() => String, { description: 'Empty at the usual place.' })
  place!: string;
}

@ObjectType('SchedulePreviewDate', { description: 'What a change would do to one date.' })
class DatePreviewType {
  @Field(() => SlotType, { nullable: true, description: 'Null for a date that would be added.' })
  before!: SlotType | null;

  @Field(() => SlotType, { nullable: true, description: 'Null for a date that would leave the calendar.' })
  after!: SlotType | null;

  @Field(() => Boolean, { description: 'Whether it was called off already, as it would remain.' })
  isCancelled!: boolean;
}

@ObjectType('SchedulePreview', { description: 'What saving a change of dates would do. Nothing is saved or sent.' })
export class PreviewType {
  @Rows(110)
  @Field(() => [DatePreviewType], { description: 'Every date that the change reaches, in order.' })
  dates!: DatePreviewType[];

  @Rows(100)
  @Field(() => [String], { description: 'The names of those who would be told.' })
  notified!: string[];

  @Field(() => String, { nullable: true, description: 'Why it would be refused, in which case both lists are empty.' })
  problem!: string | null;
}
