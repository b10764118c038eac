import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum, SpokenLanguageEnum, TranslationInput } from '#platform/graphql/translated.ts';
import type { Language, SpokenLanguage } from '#platform/text/locale.ts';
import type { Admission, GroupTopic } from '../entities/group.ts';
import { AdmissionEnum, GroupTopicEnum } from './enums.ts';

@ArgsType()
export class GroupListArgs extends SearchArgs {
  @Field(() => Int, { nullable: true, description: 'Only those that usually meet on this day; 0 is Sunday.' })
  weekday?: number | null;

  @Field(() => LanguageEnum, { nullable: true, description: 'Only those held in this language, or in both.' })
  language?: Language | null;

  @Field(() => GroupTopicEnum, { nullable: true, description: 'Only those with this topic.' })
  topic?: GroupTopic | null;
}

@ArgsType()
export class AdminGroupListArgs extends SearchArgs {
  @Field(() => Boolean, { defaultValue: false, description: 'Lists those that have ended instead.' })
  isArchived!: boolean;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Only those where a request waits and no leader can sign in.',
  })
  hasUnattendedRequests!: boolean;
}

@InputType('GroupArrangementsInput', { description: 'When and where a group usually meets. Omitted means unchanged.' })
export class ArrangementsInput {
  @Field(() => Int, { nullable: true, description: '0 is Sunday.' })
  weekday?: number | null;

  @Field(() => String, { nullable: true, description: "On the church's wall clock, such as `19:00` or `7 PM`." })
  time?: string | null;

  @Field(() => [Int], { nullable: true, description: 'Such as `[1, 3]` for the first and third; empty is weekly.' })
  weeksOfMonth?: number[] | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What anyone who finds the group may know of where.' })
  place?: TranslationInput | null;

  @Field(() => String, { nullable: true, description: 'Shown only to those in the group; null clears.' })
  homeAddress?: string | null;
}

@InputType({
  description:
    "A group's details. Omitted means unchanged; a new one needs name, topic, language, admission, weekday and time.",
})
export class GroupInput extends ArrangementsInput {
  @Field(() => TranslationInput, { nullable: true, description: 'What it is called.' })
  name?: TranslationInput | null;

  @Field(() => TranslationInput, { nullable: true, description: 'What to expect, as plain text.' })
  description?: TranslationInput | null;

  @Field(() => GroupTopicEnum, { nullable: true, description: 'What it is about.' })
  topic?: GroupTopic | null;

  @Field(() => SpokenLanguageEnum, { nullable: true, description: 'What is spoken in it.' })
  language?: SpokenLanguage | null;

  @Field(() => AdmissionEnum, { nullable: true, description: 'How people get in.' })
  admission?: Admission | null;

  @Field(() => Int, { nullable: true, description: 'The most people, leaders included; null for no limit.' })
  capacity?: number | null;

  @Field(() => ID, { nullable: true, description: 'From `groupImageUpload`; null clears.' })
  imageId?: string | null;
}

@InputType('GroupMeetingInput', { description: 'One meeting. Omitted means unchanged; a new one needs day and time.' })
export class MeetingInput {
  @Field(() => Day, { nullable: true, description: 'Today or later, within a year.' })
  day?: string | null;

  @Field(() => String, { nullable: true, description: "On the church's wall clock, such as `19:00` or `7 PM`." })
  time?: string | null;

  @Field(() => String, { nullable: true, description: 'Where, if not at the usual place.' })
  otherPlace?: string | null;

  @Field(() => String, { nullable: true, description: 'The address of that place.' })
  otherAddress?: string | null;

  @Field(() => String, { nullable: true, description: 'Anything that members should know.' })
  note?: string | null;
}

@InputType('GroupNewcomerInput', { description: 'Someone who comes to a group and has no account.' })
export class NewcomerInput {
  @Field(() => String, { description: 'Given names.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names.' })
  lastName!: string;

  @Field(() => Boolean, { defaultValue: false, description: "A child's name is shown only to leaders." })
  isChild!: boolean;
}

@InputType('GroupGuideInput', { description: 'What a group studies now. It replaces both parts.' })
export class GuideInput {
  @Field(() => ID, { nullable: true, description: "One of the church's published study guides." })
  studyGuideId?: string | null;

  @Field(() => String, { nullable: true, description: "The leader's own plain text, in up to 10,000 characters." })
  text?: string | null;

  @Field(() => Boolean, { defaultValue: true, description: 'Whether members get a notice.' })
  tellsMembers!: boolean;
}
