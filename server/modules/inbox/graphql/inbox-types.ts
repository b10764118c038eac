import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ChannelEnum, type Channel } from '#modules/messaging';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { EntryKind } from '../entities/inbox-entry.ts';
import type { ItemKind, ItemStatus, JoinPath, MeetingWay } from '../entities/inbox-item.ts';
import { EntryKindEnum, ItemKindEnum, ItemStatusEnum, JoinPathEnum, MeetingWayEnum } from './enums.ts';

@ObjectType('Appointment', { description: 'The service of a planned visit, or the time given to a meeting.' })
export class AppointmentType {
  @Field(() => DateTime, { description: 'When it begins.' })
  startsAt!: Date;

  @Field(() => Int, { description: 'How long it stands in a calendar.' })
  minutes!: number;

  @Field(() => String, { nullable: true, description: "Null means the church's address." })
  place!: string | null;

  @Field(() => Boolean, { description: 'Whether a pastor called it off.' })
  isCancelled!: boolean;

  @Field(() => String, { description: 'The address of its calendar file, which needs no sign-in and names nobody.' })
  calendarUrl!: string;
}

@ObjectType('InboxRecipient', { description: "Where a message about an item goes now, by the person's record." })
export class RecipientType {
  @Field(() => String, { nullable: true, description: "The record's, or the form's if the record never had one." })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'Likewise, in E.164 form.' })
  phone!: string | null;

  @Field(() => Boolean, { description: 'Whether the record has the phone as a home phone, which takes no texts.' })
  isHomePhone!: boolean;

  @Field(() => LanguageEnum, { description: 'The language that they are written to in.' })
  language!: Language;

  @Field(() => [ChannelEnum], { description: 'Closed until the address is confirmed through `recordChanges`.' })
  held!: Channel[];

  @Field(() => [ChannelEnum], { description: 'Another adult reads these. What is confidential needs `allowsShared`.' })
  shared!: Channel[];

  @Field(() => [ChannelEnum], { description: 'How they are told that a meeting is set, moved or called off.' })
  noticeChannels!: Channel[];
}

@ObjectType('InboxEntry', { description: "One message or note in an item's thread." })
export class EntryType {
  @Field(() => ID, { description: 'Identifies the entry.' })
  id!: string;

  @Field(() => DateTime, { description: 'When it was written.' })
  createdAt!: Date;

  @Field(() => EntryKindEnum, { description: 'Who wrote it, and for whom.' })
  kind!: EntryKind;

  @Field(() => ChannelEnum, { nullable: true, description: 'Null for a note.' })
  channel!: Channel | null;

  @Field(() => String, { nullable: true, description: 'Where a message went, or the phone that a text came from.' })
  address!: string | null;

  @Field(() => String, { description: 'Plain text.' })
  body!: string;

  @Field(() => String, { nullable: true, description: 'Who of the staff wrote it.' })
  authorName!: string | null;
}

@ObjectType('InboxItem', { description: 'A sign-up, a conversation by text, a request to meet or a follow-up.' })
export class ItemType {
  @Field(() => ID, { description: 'Identifies the item.' })
  id!: string;

  @Field(() => Int, { description: 'Grows with each change. Pass it to an update.' })
  version!: number;

  @Field(() => ItemKindEnum, { description: 'What it is.' })
  kind!: ItemKind;

  @Field(() => Boolean, { description: 'Whether it needs admin:pastoral, as every request to meet does.' })
  isConfidential!: boolean;

  @Field(() => Int, { nullable: true, description: 'For a benevolence request, the amount asked for.' })
  cents!: number | null;

  @Field(() => DateTime, { description: 'When it arrived.' })
  createdAt!: Date;

  @Field(() => DateTime, { description: 'When the person last wrote.' })
  lastHeardAt!: Date;

  @Field(() => ItemStatusEnum, { description: 'How far the follow-up has come.' })
  status!: ItemStatus;

  @Field(() => Boolean, { description: 'Whether none of the staff has opened it since the person last wrote.' })
  isUnread!: boolean;

  @Field(() => Day, { nullable: true, description: 'The last day for following up.' })
  dueOn!: string | null;

  @Field(() => String, { nullable: true, description: 'The address given this time. Replies go to `recipient`.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'The phone given this time, in E.164 form.' })
  phone!: string | null;

  @Field(() => LanguageEnum, { description: 'The language that they used this time.' })
  language!: Language;

  @Field(() => Boolean, { description: 'Whether they asked for church news by text.' })
  wantsTexts!: boolean;

  @Field(() => String, { nullable: true, description: 'What they wrote on the form, or staff on starting it.' })
  message!: string | null;

  @Field(() => DateTime, { nullable: true, description: 'When the service, event, shift or meeting begins.' })
  startsAt!: Date | null;

  @Field(() => Int, { nullable: true, description: 'For an event, how many places were asked for.' })
  partySize!: number | null;

  @Field(() => String, { nullable: true, description: 'The page of the portal that lists all who signed up.' })
  rosterPath!: string | null;

  @Field(() => Int, { nullable: true, description: 'For a visit, how many adults come.' })
  adults!: number | null;

  @Field(() => Int, { nullable: true, description: 'For a visit, how many children come.' })
  children!: number | null;

  @Field(() => String, { nullable: true, description: "For a visit, the children's ages." })
  childrenAges!: string | null;

  @Field(() => JoinPathEnum, { nullable: true, description: 'For a request to join, how.' })
  joinPath!: JoinPath | null;

  @Field(() => MeetingWayEnum, { nullable: true, description: 'For a meeting, where they would like it.' })
  meetingWay!: MeetingWay | null;

  @Field(() => String, { nullable: true, description: 'For a meeting, the times that suit them.' })
  availability!: string | null;
}

@ObjectType({ description: 'The outcome of working on an inbox item.' })
export class InboxItemPayload extends Payload {
  @Field(() => ItemType, { nullable: true, description: 'The item as it now stands, if the caller may still see it.' })
  item?: ItemType | null;
}
