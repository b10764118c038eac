import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { ChannelEnum, type Channel } from '#modules/messaging';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Day } from '#platform/graphql/scalars.ts';
import type { ItemKind, ItemStatus } from '../entities/inbox-item.ts';
import type { ITEM_ORDERS, VIEWS } from '../queries/items.ts';
import { ItemKindEnum, ItemSortEnum, ItemStatusEnum, ViewEnum } from './enums.ts';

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

@InputType({ description: 'A message to the person behind an item.' })
export class ReplyInput {
  @Field(() => ChannelEnum, { description: 'The item must have an address for it.' })
  channel!: Channel;

  @Field(() => String, { description: 'Plain text: up to 10,000 characters by email, or 1,200 by text.' })
  body!: string;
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
}
