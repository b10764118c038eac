import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { PrayerAudience } from '../entities/prayer.ts';
import type { INBOX_VIEWS } from '../queries/inbox.ts';
import type { WALL_VIEWS } from '../queries/wall.ts';
import { AudienceEnum, InboxViewEnum, WallViewEnum } from './enums.ts';

@InputType({ description: 'A request for prayer.' })
export class PrayerInput {
  @Field(() => String, { description: 'Plain text of up to 2,000 characters.' })
  body!: string;

  @Field(() => AudienceEnum, { description: 'Who sees it.' })
  audience!: PrayerAudience;

  @Field(() => ID, { nullable: true, description: "For the audience `group`, one of the caller's groups." })
  groupId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'For the audience `group`, lets the pastors read it too.' })
  isSharedWithPastors?: boolean | null;

  @Field(() => Boolean, { defaultValue: false, description: 'Hides the author from everyone, pastors too.' })
  isAnonymous!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Tells the pastors at once, if they may read it.' })
  isUrgent!: boolean;
}

@InputType({ description: 'Changes to a request. What is omitted stays as it is.' })
export class PrayerChangesInput {
  @Field(() => String, { nullable: true, description: 'New words. They remove any translation.' })
  body?: string | null;

  @Field(() => AudienceEnum, { nullable: true, description: 'Who sees it.' })
  audience?: PrayerAudience | null;

  @Field(() => ID, { nullable: true, description: "For the audience `group`, one of the caller's groups." })
  groupId?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'For the audience `group`, lets the pastors read it too.' })
  isSharedWithPastors?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Hides the author from everyone, pastors too.' })
  isAnonymous?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Tells the pastors at once, if they may read it.' })
  isUrgent?: boolean | null;
}

@InputType({ description: 'A translation, shown beside the original to the same readers.' })
export class PrayerTranslationInput {
  @Field(() => LanguageEnum, { description: 'Its language. The original is taken to be in the other.' })
  into!: Language;

  @Field(() => String, { nullable: true, description: 'Plain text. Blank removes it.' })
  translation?: string | null;
}

@InputType({ description: 'Changes to the follow-up of a request. What is omitted stays as it is.' })
export class PrayerFollowUpInput {
  @Field(() => ID, { nullable: true, description: "One of the request's `assignees`." })
  assigneeId?: string | null;

  @Field(() => Day, { nullable: true, description: 'The last day for following up.' })
  dueOn?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether the follow-up is done.' })
  isFollowedUp?: boolean | null;
}

@ArgsType()
export class WallArgs extends SearchArgs {
  @Field(() => WallViewEnum, { defaultValue: 'all', description: 'Which requests.' })
  view!: keyof typeof WALL_VIEWS;

  @Field(() => ID, { nullable: true, description: "Only this group's." })
  groupId?: string | null;
}

@ArgsType()
export class PrayerInboxArgs extends SearchArgs {
  @Field(() => InboxViewEnum, { defaultValue: 'waiting', description: 'Which requests.' })
  view!: keyof typeof INBOX_VIEWS;
}
