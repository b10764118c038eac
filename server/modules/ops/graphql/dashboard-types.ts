import { Field, ID, Int, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, Day } from '#platform/graphql/scalars.ts';
import { TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { ATTENTION_TOPICS, type AttentionTopic } from '../queries/attention.ts';

const AttentionTopicEnum = enumOf('AttentionTopic', ATTENTION_TOPICS, 'A kind of thing that waits for staff.');

@ObjectType('AttentionItem', { description: 'How many things of one kind wait for staff.' })
export class AttentionItemType {
  @Field(() => AttentionTopicEnum, { description: 'The kind.' })
  topic!: AttentionTopic;

  @Field(() => Int, { description: 'How many of them the caller may see; at least 1.' })
  count!: number;

  @Field(() => Boolean, { description: 'Whether the kind is urgent, overdue or failed, rather than routine.' })
  isUrgent!: boolean;

  @Field(() => String, {
    description: 'The page of the portal that lists them; for failed refunds, that of the oldest.',
  })
  adminPath!: string;
}

@ObjectType()
abstract class TwelveWeeks {
  @Field(() => Day, { description: 'The Sunday on which the first week begins.' })
  from!: string;

  @Field(() => Day, { description: "Today on the church's clock, where the last week is cut short." })
  to!: string;
}

@ObjectType('CountTrend', { description: 'A count of people for each of the last twelve weeks.' })
export class CountTrendType extends TwelveWeeks {
  @Field(() => [Int], { description: 'The earliest first.' })
  weeks!: number[];
}

@ObjectType('MoneyTrend', { description: 'An amount for each of the last twelve weeks.' })
export class MoneyTrendType extends TwelveWeeks {
  @Field(() => [Cents], { description: 'The earliest first.' })
  weeks!: number[];
}

@ObjectType('Gathering', { description: "A group's meeting, or a date of an event or class, that someone came to." })
export class GatheringType {
  @Field(() => ID, { description: 'The id of the meeting or date.' })
  id!: string;

  @Field(() => Day, { description: 'The day on which it began.' })
  day!: string;

  @Field(() => TranslationType, { description: 'The name of the group or event.' })
  name!: Translation;

  @Field(() => Int, { name: 'presentCount', description: 'How many people came.' })
  total!: number;

  @Field(() => String, { description: 'The page of the portal that names them.' })
  adminPath!: string;
}
