import { ArgsType, Field, ID, InputType } from 'type-graphql';
import { ChannelEnum, DeliveryStatusEnum, type Channel, type MessageStatus } from '#modules/messaging';
import { PersonStatusEnum, type PersonStatus } from '#modules/people';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Day } from '#platform/graphql/scalars.ts';
import { TranslationInput } from '#platform/graphql/translated.ts';
import { RESENDABLE } from '../actions/dispatch.ts';

@InputType({ description: 'Whom a campaign is for. A person must match each part that is given; none means everyone.' })
class AudienceInput {
  @Field(() => [PersonStatusEnum], {
    nullable: true,
    description: 'Any of these statuses. Inactive people get it only when `inactive` is named here.',
  })
  statuses?: PersonStatus[] | null;

  @Field(() => [String], { nullable: true, description: 'Any of these tags, whatever their case or accents.' })
  tags?: string[] | null;

  @Field(() => ID, { nullable: true, description: 'A saved list. In an update, omitted keeps it and null clears it.' })
  listId?: string | null;
}

@InputType({ description: 'An email or text to many people. One language is enough.' })
export class CampaignInput {
  @Field(() => ChannelEnum, { nullable: true, description: 'Email, unless given.' })
  channel?: Channel | null;

  @Field(() => TranslationInput, { nullable: true, description: 'For an email; up to 150 characters.' })
  subject?: TranslationInput | null;

  @Field(() => TranslationInput, {
    nullable: true,
    description: 'Up to 20,000 characters of Markdown for an email, or 1,200 plain ones for a text.',
  })
  body?: TranslationInput | null;

  @Field(() => AudienceInput, { nullable: true, description: 'It replaces the statuses and the tags.' })
  audience?: AudienceInput | null;
}

@InputType({ description: "A time on the church's own clock." })
export class SendTimeInput {
  @Field(() => Day, { description: 'The day.' })
  day!: string;

  @Field(() => String, { description: 'Such as `09:00` or `7 PM`.' })
  time!: string;
}

const ResendableStatusEnum = enumOf(
  'ResendableStatus',
  RESENDABLE,
  'The outcomes that can be sent again. An uncertain copy may then arrive twice.',
);

@InputType({ description: 'Which copies of a campaign to send again.' })
export class ResendInput {
  @Field(() => ResendableStatusEnum, { description: 'Those with this outcome.' })
  status!: (typeof RESENDABLE)[number];

  @Field(() => ID, { nullable: true, description: "Only this recipient's." })
  recipientId?: string | null;
}

@ArgsType()
export class RecipientArgs extends SearchArgs {
  @Field(() => Boolean, { nullable: true, description: 'Only those who are skipped, or only those who are not.' })
  isSkipped?: boolean | null;

  @Field(() => DeliveryStatusEnum, { nullable: true, description: 'Only those whose copy has this status.' })
  status?: MessageStatus | null;
}

@InputType({ description: 'How a member wants church news. An omitted choice stays as it is.' })
export class MessagePreferencesInput {
  @Field(() => Boolean, { nullable: true, description: 'By email.' })
  wantsEmail?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'By text. Switching it on sends a confirmation.' })
  wantsTexts?: boolean | null;
}
