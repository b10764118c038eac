import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import { TOPICS, type Topic } from '../entities/notice.ts';

const TopicEnum = enumOf('NoticeTopic', TOPICS, 'What a notice is about.');

@ObjectType('Notice', { description: 'Something that happened which concerns the viewer.' })
export class NoticeType {
  @Field(() => ID, { description: 'Identifies the notice.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it happened.' })
  createdAt!: Date;

  @Field(() => TopicEnum, { description: 'What it is about.' })
  topic!: Topic;

  @TranslatedField('What happened, in one line of plain text.')
  title!: Bilingual;

  @Field(() => String, { description: 'The page of the site that shows it.' })
  path!: string;

  @Field(() => Boolean, { description: 'Whether the viewer has opened or dismissed it.' })
  isRead!: boolean;
}

@ObjectType('NoticeWays', { description: "How one topic's notices reach the viewer, besides in the site." })
export class NoticeWaysType {
  @Field(() => TopicEnum, { description: 'The topic.' })
  topic!: Topic;

  @Field(() => Boolean, { description: "To the account's email address." })
  byEmail!: boolean;

  @Field(() => Boolean, { description: "To the account's phone." })
  byText!: boolean;
}

@InputType({ description: "A change to how one topic's notices arrive. What is omitted stays as it is." })
export class NoticeWaysInput {
  @Field(() => TopicEnum, { description: 'The topic.' })
  topic!: Topic;

  @Field(() => Boolean, { nullable: true, description: 'Needs a verified email address.' })
  byEmail?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Needs a verified phone.' })
  byText?: boolean | null;
}

@ObjectType({ description: 'The outcome of choosing how notices arrive.' })
export class NoticeWaysPayload extends Payload {
  @Field(() => NoticeWaysType, { nullable: true, description: 'The choice as it now stands.' })
  ways?: NoticeWaysType;
}
