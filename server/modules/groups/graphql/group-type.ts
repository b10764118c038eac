import { Field, ID, Int, ObjectType } from 'type-graphql';
import { SpokenLanguageEnum, TranslatedField, TranslationType } from '#platform/graphql/translated.ts';
import type { SpokenLanguage } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import type { Admission, GroupTopic } from '../entities/group.ts';
import { AdmissionEnum, GroupTopicEnum } from './enums.ts';

@ObjectType()
abstract class GroupFacts {
  @Field(() => ID, { description: 'Identifies the group.' })
  id!: string;

  @Field(() => GroupTopicEnum, { description: 'What it is about.' })
  topic!: GroupTopic;

  @Field(() => SpokenLanguageEnum, { description: 'What is spoken in it.' })
  language!: SpokenLanguage;

  @Field(() => AdmissionEnum, { description: 'How people get in.' })
  admission!: Admission;

  @Field(() => Int, { description: 'The day that it usually meets; 0 is Sunday.' })
  weekday!: number;

  @Field(() => String, { description: "Its usual time on the church's wall clock, as HH:MM." })
  time!: string;

  @Field(() => [Int], { description: "Such as `[1, 3]` for the month's first and third of that day; empty is weekly." })
  weeksOfMonth!: number[];

  @Field(() => Boolean, { description: 'Whether it came with the site as a sample.' })
  isSample!: boolean;
}

@ObjectType('Group', { description: 'People who meet regularly to study, pray or serve.' })
export class GroupType extends GroupFacts {
  @TranslatedField('What it is called.')
  name!: Translation;

  @TranslatedField('What to expect, as plain text; may be empty.')
  description!: Translation;

  @TranslatedField('Roughly where it meets; may be empty.')
  place!: Translation;
}

@ObjectType('AdminGroup', { description: 'A group, as the staff who manage groups see it.' })
export class AdminGroupType extends GroupFacts {
  @Field(() => Int, { description: 'Grows with each change. Pass it to the mutation that updates it.' })
  version!: number;

  @Field(() => TranslationType, { description: 'What it is called.' })
  name!: Translation;

  @Field(() => TranslationType, { description: 'What to expect.' })
  description!: Translation;

  @Field(() => Int, { nullable: true, description: 'The most people, leaders included; null for no limit.' })
  capacity!: number | null;

  @Field(() => Boolean, { description: 'Whether it has ended.' })
  isArchived!: boolean;
}
