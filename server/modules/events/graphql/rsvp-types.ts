import { Field, ID, Int, ObjectType, UseMiddleware } from 'type-graphql';
import {
  ENDINGS,
  SOURCES,
  STATUSES,
  waitlistPlace,
  type Ending,
  type Source,
  type Status,
  type Tally,
} from '#modules/signups';
import type { Context } from '#platform/context.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Cents, DateTime } from '#platform/graphql/scalars.ts';
import { LanguageEnum, TranslatedField } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { Translation } from '#platform/text/translation.ts';
import type { Registration } from '../entities/registration.ts';
import { loadBalance, type Balance } from '../queries/balance.ts';
import { loadDate } from '../queries/dates.ts';
import { arrivalOf } from '../queries/registrations.ts';
import { EventDateType } from './event-types.ts';

export const RsvpStatusEnum = enumOf(
  'EventRsvpStatus',
  STATUSES,
  'How an RSVP stands. `held` has seats while it is being paid for.',
);
const EndingEnum = enumOf('EventRsvpEnding', ENDINGS, 'Why an RSVP is cancelled.');
const SourceEnum = enumOf('EventRsvpSource', SOURCES, "Who made an RSVP. A guest's name and address are not verified.");

@ObjectType('EventQuestion', { description: 'Something that each RSVP is asked.' })
export class QuestionType {
  @Field(() => ID, { description: 'Identifies the question.' })
  id!: string;

  @TranslatedField('The question.')
  label!: Translation;

  @Field(() => [String], { description: 'With none, the answer is typed.' })
  choices!: string[];

  @Field(() => Boolean, { description: 'Whether it must be answered.' })
  isRequired!: boolean;
}

@ObjectType('EventAnswer', { description: "An answer to one of an event's questions." })
class AnswerType {
  @Field(() => ID, { description: 'The question, which may since have been removed.' })
  questionId!: string;

  @TranslatedField('The question as it was asked.')
  question!: Translation;

  @TranslatedField('What was typed or chosen.')
  value!: Translation;
}

@ObjectType('EventTally', { description: 'How many people, not RSVPs, a date has.' })
export class TallyType implements Tally {
  @Field(() => Int, { description: 'Have a seat.' })
  confirmed!: number;

  @Field(() => Int, { description: 'Have a seat while they pay.' })
  held!: number;

  @Field(() => Int, { description: 'Wait for a seat.' })
  waitlisted!: number;

  @Field(() => Int, { description: 'Have arrived.' })
  checkedIn!: number;
}

@ObjectType('EventBalance', { description: 'What an RSVP costs and what has been paid. None of it is a gift.' })
class BalanceType implements Balance {
  @Field(() => Cents, { description: 'The price of the seats that it has.' })
  priceCents!: number;

  @Field(() => Cents, { description: 'Paid online, less refunds and disputes.' })
  onlineCents!: number;

  @Field(() => Cents, { description: 'Paid in person.' })
  doorCents!: number;

  @Field(() => Cents, { description: 'Sent back to a card, or on its way.' })
  refundedCents!: number;

  @Field(() => Cents, { description: 'The part of `refundedCents` that Stripe has not sent yet.' })
  refundingCents!: number;

  @Field(() => Boolean, { description: 'Whether the latest refund failed, so that it is still owed.' })
  hasRefundFailed!: boolean;

  @Field(() => Cents, { description: 'Still to pay. A refund made at Stripe makes nothing due.' })
  dueCents!: number;

  @Field(() => Cents, { description: 'Paid beyond the price, and not sent back.' })
  overpaidCents!: number;
}

/** Answers a field from the row, for both of the types that share it. */
const From = (find: (ctx: Context, registration: Registration) => Promise<unknown>): PropertyDecorator =>
  UseMiddleware(({ root, context }: { root: Registration; context: Context }) => find(context, root));

@ObjectType()
abstract class RsvpFacts {
  @Field(() => ID, { description: 'Identifies the RSVP.' })
  id!: string;

  @Field(() => String, { description: 'Whose it is; empty once that person has been erased.' })
  name!: string;

  @Field(() => RsvpStatusEnum, { description: 'How it stands.' })
  status!: Status;

  @Field(() => EndingEnum, { nullable: true, description: 'Why it is cancelled.' })
  ending!: Ending | null;

  @Field(() => Int, { description: 'How many people.' })
  partySize!: number;

  @Rows(10)
  @Field(() => [AnswerType], { description: 'The questions that were answered.' })
  answers!: AnswerType[];

  @Field(() => DateTime, { nullable: true, description: 'When its seats are released if it has not been paid for.' })
  heldUntil!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'When the party arrived.' })
  @From(arrivalOf)
  checkedInAt?: never;

  @Field(() => EventDateType, { description: 'What it is for.' })
  @From((ctx, { dateId }) => loadDate(ctx, dateId))
  date?: never;

  @Field(() => Int, { nullable: true, description: 'Its place on the waitlist, from 1.' })
  @From(waitlistPlace)
  waitlistPlace?: never;

  @Field(() => BalanceType, { description: 'Its money.' })
  @From(loadBalance)
  balance?: never;
}

@ObjectType('EventRsvp', { description: 'An RSVP, as whoever holds its link sees it.' })
export class RsvpType extends RsvpFacts {}

@ObjectType('EventRegistration', { description: 'An RSVP, as the office sees it.' })
export class RegistrationType extends RsvpFacts {
  @Field(() => SourceEnum, { description: 'Who made it.' })
  source!: Source;

  @Field(() => ID, { nullable: true, description: 'Their record.' })
  personId!: string | null;

  @Field(() => String, { nullable: true, description: 'As given with it.' })
  email!: string | null;

  @Field(() => String, { nullable: true, description: 'As given with it, in E.164 form.' })
  phone!: string | null;

  @Field(() => LanguageEnum, { description: 'The language that it was made in.' })
  language!: Language;

  @Field(() => String, { nullable: true, description: 'What a guest wrote with it, or what the office noted.' })
  message!: string | null;

  @Field(() => DateTime, { description: 'When it was made.' })
  createdAt!: Date;
}
