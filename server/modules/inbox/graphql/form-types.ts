import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ChannelEnum, type Channel } from '#modules/messaging';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime, Day } from '#platform/graphql/scalars.ts';
import { TranslatedField } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';

@ObjectType('VisitDate', { description: 'One coming date of a service.' })
class VisitDateType {
  @Field(() => Day, { description: 'The day at the church.' })
  day!: string;

  @Field(() => DateTime, { description: 'When it begins.' })
  startsAt!: Date;
}

@ObjectType('VisitService', { description: 'A weekly service that a guest can plan to visit.' })
export class VisitServiceType {
  @Field(() => ID, { description: 'Pass it to `visitPlan`.' })
  id!: string;

  @TranslatedField('What it is called.')
  name!: Translation;

  @Field(() => Int, { description: '0 for Sunday to 6 for Saturday.' })
  weekday!: number;

  @Field(() => String, { description: "24-hour `HH:MM` on the church's wall clock." })
  time!: string;

  @Field(() => Boolean, { description: 'Whether this is the main worship service.' })
  isMain!: boolean;

  @Rows(10)
  @Field(() => [VisitDateType], { description: 'The next eight that have not begun.' })
  dates!: VisitDateType[];
}

@ObjectType('ContactDetails', { description: 'What a form can be filled in with.' })
export class ContactDetailsType {
  @Field(() => String, { description: 'Given names; empty when unknown.' })
  firstName!: string;

  @Field(() => String, { description: 'Family names; empty when unknown.' })
  lastName!: string;

  @Field(() => String, { nullable: true, description: 'Their email address.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'In E.164 form.' })
  phone!: string | null;
}

@ObjectType('FormReceipt', { description: 'What follows a public form. A repeat within a day gets the same one.' })
class ReceiptType {
  @Field(() => [ChannelEnum], {
    description: 'How a confirmation was queued; empty when a limit or the spam check held it back.',
  })
  confirmedBy!: Channel[];

  @Field(() => DateTime, { nullable: true, description: 'For a visit, when the service begins.' })
  startsAt!: Date | null;

  @Field(() => String, { nullable: true, description: 'For a visit, the address of its calendar file.' })
  calendarUrl!: string | null;
}

@ObjectType({ description: 'The outcome of sending a public form.' })
export class FormPayload extends Payload {
  @Field(() => ReceiptType, { nullable: true, description: 'Null when the form has errors.' })
  receipt?: ReceiptType | null;
}
