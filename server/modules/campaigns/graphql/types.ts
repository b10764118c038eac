import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ChannelEnum, DeliveryStatusEnum, DeliveryType, type Channel, type MessageStatus } from '#modules/messaging';
import { PersonStatusEnum, type PersonStatus } from '#modules/people';
import { enumOf } from '#platform/graphql/enum.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { LanguageEnum, TranslationType } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { CampaignStatus } from '../queries/campaigns.ts';
import { SKIP_REASONS, type SkipReason } from '../skip-reasons.ts';

const SkipReasonEnum = enumOf('SkipReason', SKIP_REASONS, 'Why someone in an audience gets no copy.');

const STATUSES: Record<CampaignStatus, { description: string }> = {
  draft: { description: 'Not yet sent or scheduled.' },
  scheduled: { description: 'Waiting for its time. It can still be edited.' },
  sending: { description: 'Some copies have yet to go.' },
  sent: { description: 'Every copy has an outcome; see `deliveries` for what they are.' },
  cancelled: { description: 'Stopped in mid-send.' },
};

export const CampaignStatusEnum = enumOf('CampaignStatus', STATUSES, 'How far a campaign has come.');

@ObjectType('Audience', { description: 'Whom a campaign is for. A person must match each part that is not empty.' })
class AudienceType {
  @Field(() => [PersonStatusEnum], { description: 'Any of these statuses.' })
  statuses!: PersonStatus[];

  @Field(() => [String], { description: 'Any of these tags.' })
  tags!: string[];
}

@ObjectType({ description: 'The saved list that a campaign is for: as it is now or, once started, as it was then.' })
export class CampaignList {
  @Field(() => ID, { nullable: true, description: 'Null once the list has been deleted.' })
  id!: string | null;

  @Field(() => String, { description: 'As staff typed it.' })
  name!: string;

  @Field(() => String, { description: 'Its rules in words.' })
  description!: string;
}

@ObjectType('Campaign', { description: 'An email or text to many people, written once in both languages.' })
export class CampaignType {
  @Field(() => ID, { description: 'Its id.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with each edit.' })
  version!: number;

  @Field(() => ChannelEnum, { description: 'How it travels.' })
  channel!: Channel;

  @Field(() => TranslationType, { description: 'Empty for a text.' })
  subject!: TranslationType;

  @Field(() => TranslationType, { description: 'As it was typed.' })
  body!: TranslationType;

  @Field(() => AudienceType, { description: 'Whom it is for.' })
  audience!: AudienceType;

  @Field(() => DateTime, { nullable: true, description: 'When it goes or went; null for a draft.' })
  sendAt!: Date | null;

  @Field(() => DateTime, {
    nullable: true,
    description: 'When it was due, if it became a draft again because its list named a deleted field.',
  })
  missedAt!: Date | null;
}

@ObjectType({ description: 'How many copies are in one language.' })
class LanguageCount {
  @Field(() => LanguageEnum, { description: 'The language.' })
  language!: Language;

  @Field(() => Int, { description: 'How many copies.' })
  count!: number;
}

@ObjectType({ description: 'How many people are skipped for one reason.' })
class SkipCount {
  @Field(() => SkipReasonEnum, { description: 'The reason.' })
  reason!: SkipReason;

  @Field(() => Int, { description: 'How many people.' })
  count!: number;
}

@ObjectType({ description: 'How many copies have one status.' })
export class DeliveryCount {
  @Field(() => DeliveryStatusEnum, { description: 'The status.' })
  status!: MessageStatus;

  @Field(() => Int, { description: 'How many copies.' })
  count!: number;
}

@ObjectType({ description: 'How much of an audience a campaign reaches.' })
export class CampaignReach {
  @Field(() => Int, { description: 'One for each address and language.' })
  copies!: number;

  @Field(() => [LanguageCount], { description: 'The copies by language.' })
  languages!: LanguageCount[];

  @Field(() => [SkipCount], { description: 'The people who get none, by reason.' })
  skipped!: SkipCount[];
}

@ObjectType({ description: 'The parts that carriers split a text into, and bill for.' })
class TextSegments {
  @Field(() => Int, { description: 'How many each copy takes.' })
  count!: number;

  @Field(() => String, { description: '`GSM-7`, with 160 characters to a segment, or `UCS-2`, with 70.' })
  encoding!: string;

  @Field(() => [String], { description: 'The characters that force UCS-2.' })
  costlyCharacters!: string[];
}

@ObjectType({ description: 'A campaign as the readers of one language get it.' })
export class CampaignPreview {
  @Field(() => LanguageEnum, { description: 'The language.' })
  language!: Language;

  @Field(() => String, { nullable: true, description: "An email's subject." })
  subject!: string | null;

  @Field(() => String, { nullable: true, description: "An email's HTML part." })
  html!: string | null;

  @Field(() => String, { description: "The whole text, or an email's plain part." })
  text!: string;

  @Field(() => TextSegments, { nullable: true, description: "A text's segments." })
  segments!: TextSegments | null;
}

@ObjectType({ description: 'What an unsaved campaign would do if it were sent now.' })
export class CampaignEstimate {
  @Field(() => CampaignReach, { description: 'Whom it would reach.' })
  reach!: CampaignReach;

  @Field(() => [CampaignPreview], { description: 'One for each language that is written.' })
  previews!: CampaignPreview[];
}

@ObjectType('CampaignRecipient', { description: "One person of a campaign's audience." })
export class RecipientType {
  @Field(() => ID, { description: 'Its id, which changes when the campaign starts and when the copy is resent.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'Null once the person has been erased.' })
  name!: string | null;

  @Field(() => String, { nullable: true, description: 'Their email address or phone.' })
  address!: string | null;

  @Field(() => LanguageEnum, { description: 'The language of their copy.' })
  language!: Language;

  @Field(() => SkipReasonEnum, { nullable: true, description: 'Why they get no copy.' })
  skipReason!: SkipReason | null;

  @Field(() => DeliveryType, { nullable: true, description: 'What became of their copy.' })
  delivery!: DeliveryType | null;
}
