import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { ChannelEnum, type Channel } from '#modules/messaging';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Day } from '#platform/graphql/scalars.ts';
import type { FollowUpKind, ItemKind, ItemStatus } from '../entities/inbox-item.ts';
import type { ITEM_ORDERS, VIEWS } from '../queries/items.ts';
import { FollowUpKindEnum, ItemKindEnum, ItemSortEnum, ItemStatusEnum, ViewEnum } from './enums.ts';

@ArgsType()
export class InboxListArgs extends SearchArgs {
  @Field(() => ViewEnum, { defaultValue: 'open', description: 'Which items to list.' })
  view!: keyof typeof VIEWS;

  @Field(() => ItemSortEnum, { defaultValue: 'newest', description: 'Their order.' })
  sort!: keyof typeof ITEM_ORDERS;
}

@ArgsType()
export class SignUpListArgs extends InboxListArgs {
  @Field(() => ItemKindEnum, { nullable: true, description: 'Only items of this kind.' })
  kind?: ItemKind | null;
}

@ArgsType()
export class FollowUpListArgs extends SignUpListArgs {
  @Field(() => ID, { nullable: true, description: "Only this person's." })
  personId?: string | null;
}

@InputType({ description: 'How an item is followed up. Omitted means unchanged, and null clears.' })
export class FollowUpInput {
  @Field(() => ItemStatusEnum, {
    nullable: true,
    description: 'Taking a held form out of spam adds its person to the directory.',
  })
  status?: ItemStatus | null;

  @Field(() => ID, { nullable: true, description: "One of the inbox's assignees, who is told." })
  assigneeId?: string | null;

  @Field(() => Day, { nullable: true, description: 'The last day for following up.' })
  dueOn?: string | null;
}

@InputType({ description: 'Changes to a follow-up. Omitted means unchanged, and null clears.' })
export class FollowUpChangesInput extends FollowUpInput {
  @Field(() => Boolean, { nullable: true, description: 'Closes it to all without admin:pastoral, the caller too.' })
  isConfidential?: boolean | null;

  @Field(() => String, { nullable: true, description: 'What to do, in up to 120 characters.' })
  title?: string | null;

  @Field(() => String, { nullable: true, description: 'Details for staff, in up to 2,000 characters.' })
  message?: string | null;

  @Field(() => Int, { nullable: true, description: 'The amount of a benevolence request.' })
  cents?: number | null;
}

@InputType({ description: 'A new follow-up.' })
export class FollowUpStartInput {
  @Field(() => FollowUpKindEnum, {
    description: 'A `visitorCard` also starts the first-visit steps, unless confidential.',
  })
  kind!: FollowUpKind;

  @Field(() => ID, { description: 'One of `followUpAssignees`, who is told.' })
  assigneeId!: string;

  @Field(() => Day, { description: 'The last day for following up.' })
  dueOn!: string;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Closes it to all without admin:pastoral, the caller too.',
  })
  isConfidential!: boolean;

  @Field(() => String, { nullable: true, description: 'What to do, in up to 120 characters. `other` needs it.' })
  title?: string | null;

  @Field(() => String, { nullable: true, description: 'Details for staff, in up to 2,000 characters.' })
  message?: string | null;

  @Field(() => Int, { nullable: true, description: 'The amount asked for. `benevolence` needs it.' })
  cents?: number | null;

  @Field(() => Day, {
    nullable: true,
    description: "For a visitor's card, the day that steps count from. Null is today.",
  })
  visitedOn?: string | null;
}

@InputType({ description: 'A message to the person behind an item.' })
export class ReplyInput {
  @Field(() => ChannelEnum, { description: "The item's `recipient` must have an address for it." })
  channel!: Channel;

  @Field(() => String, { description: 'Plain text: up to 10,000 characters by email, or 1,200 by text.' })
  body!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Refuses the message if `recipient` no longer has this address.',
  })
  to?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Lets a confidential reply go where others read.' })
  allowsShared?: boolean | null;
}

@InputType({ description: 'The time and place of a meeting.' })
export class MeetingInput {
  @Field(() => Day, { description: 'The day at the church.' })
  day!: string;

  @Field(() => String, { description: "On the church's wall clock, such as `15:30` or `3:30 PM`." })
  time!: string;

  @Field(() => Int, { defaultValue: 45, description: 'How long it lasts, from 10 to 480.' })
  minutes!: number;

  @Field(() => String, { nullable: true, description: "Null means the church's address." })
  place?: string | null;

  @Field(() => String, { nullable: true, description: 'Up to 600 characters to send along.' })
  note?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Also tells them where others read.' })
  allowsShared?: boolean | null;
}
