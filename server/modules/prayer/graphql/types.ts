import { Field, ID, Int, ObjectType } from 'type-graphql';
import { Payload } from '#platform/graphql/payload.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { EntryKind } from '../entities/prayer-entry.ts';
import type { PrayerAudience, Review } from '../entities/prayer.ts';
import { AudienceEnum, EntryKindEnum, ReviewEnum } from './enums.ts';

@ObjectType({ description: 'What readers and staff both see of a request.' })
abstract class PrayerWords {
  @Field(() => ID, { description: 'Identifies the request.' })
  id!: string;

  @Field(() => Day, { description: 'The day that it was asked. No time is kept.' })
  askedOn!: string;

  @Field(() => String, { description: "The author's own words, as plain text." })
  body!: string;

  @Field(() => LanguageEnum, { description: 'The language of `body`.' })
  language!: Language;

  @Field(() => String, { nullable: true, description: "A moderator's translation into the other language." })
  translation!: string | null;

  @Field(() => AudienceEnum, { description: 'Who sees it.' })
  audience!: PrayerAudience;

  @Field(() => Boolean, { description: "Whether the author lets the pastors read a group's request too." })
  isSharedWithPastors!: boolean;

  @Field(() => Boolean, { description: 'Whether the author is hidden from everyone.' })
  isAnonymous!: boolean;

  @Field(() => Boolean, { description: 'Whether the author called it urgent.' })
  isUrgent!: boolean;

  @Field(() => Day, { nullable: true, description: 'The day that the author marked it answered.' })
  answeredOn!: string | null;

  @Field(() => ReviewEnum, { description: 'Its audience sees it once it is `approved`.' })
  review!: Review;

  @Field(() => String, { nullable: true, description: 'Why it was declined.' })
  reviewNote!: string | null;
}

@ObjectType('Prayer', { description: 'A request for prayer.' })
export class PrayerType extends PrayerWords {
  @Field(() => ID, { nullable: true, description: 'For the audience `group`, which one.' })
  groupId!: string | null;
}

@ObjectType('AdminPrayer', { description: 'A request for prayer, as moderators and pastors see it.' })
export class AdminPrayerType extends PrayerWords {
  @Field(() => Int, { description: 'Grows when the author changes or adds words. A review names the one it read.' })
  version!: number;

  @Field(() => Boolean, { description: 'Whether the request, an edit or an update waits for staff.' })
  needsReview!: boolean;

  @Field(() => Day, { nullable: true, description: 'The last day for following up.' })
  dueOn!: string | null;

  @Field(() => Boolean, { description: 'Whether the follow-up is done.' })
  isFollowedUp!: boolean;
}

@ObjectType('PrayerEntry', { description: 'Something written under a request.' })
export class PrayerEntryType {
  @Field(() => ID, { description: 'Identifies the entry.' })
  id!: string;

  @Field(() => Day, { description: 'The day that it was written.' })
  writtenOn!: string;

  @Field(() => EntryKindEnum, { description: 'Who wrote it, and for whom.' })
  kind!: EntryKind;

  @Field(() => String, { description: 'Plain text.' })
  body!: string;

  @Field(() => Boolean, { description: 'False for an update that waits for a moderator.' })
  isApproved!: boolean;
}

@ObjectType('OwnEncouragement', { description: 'Words that the caller left under a request.' })
export class OwnEncouragementType {
  @Field(() => ID, { description: 'For `prayerEntryRemove`.' })
  id!: string;

  @Field(() => Day, { description: 'The day that they were written.' })
  writtenOn!: string;

  @Field(() => String, { description: 'Plain text.' })
  body!: string;
}

@ObjectType('PrayerChange', { description: 'A request appeared, changed or went.' })
export class PrayerChangeType {
  @Field(() => ID, { description: 'The request.' })
  id!: string;

  @Field(() => Int, { nullable: true, description: 'The new count when only that changed. Otherwise, query again.' })
  prayedCount?: number;
}

@ObjectType('PrayerContact', { description: 'How a pastor reaches an author who gave their name.' })
export class PrayerContactType {
  @Field(() => String, { nullable: true, description: 'Their email address.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'Their phone, in E.164 form.' })
  phone!: string | null;

  @Field(() => LanguageEnum, {
    nullable: true,
    description: 'The one that they read. Null for a caller not on record.',
  })
  language!: Language | null;

  @Field(() => Boolean, { description: "Whether an address of a caller's is left out until it is confirmed." })
  isHeld!: boolean;

  @Field(() => Boolean, { description: 'Whether another adult reads `email` too.' })
  isEmailShared!: boolean;

  @Field(() => ID, { nullable: true, description: 'Their record among the people.' })
  personId!: string | null;
}

@ObjectType({ description: "The outcome of a member's change to a request." })
export class PrayerPayload extends Payload {
  @Field(() => PrayerType, { nullable: true, description: 'The request as it now stands.' })
  prayer?: PrayerType;
}

@ObjectType({ description: "The outcome of staff's work on a request." })
export class AdminPrayerPayload extends Payload {
  @Field(() => AdminPrayerType, { nullable: true, description: 'The request as it now stands.' })
  prayer?: AdminPrayerType;
}
