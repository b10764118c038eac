import { ArgsType, Field, ID, InputType, Int } from 'type-graphql';
import { PhonedInInput, WhenFullEnum, type Status, type WhenFull } from '#modules/signups';
import { SearchArgs } from '#platform/graphql/connection.ts';
import { ContactInput } from '#platform/graphql/contact-input.ts';
import { RsvpStatusEnum } from './rsvp-types.ts';

@InputType('EventAnswerInput', { description: "An answer to one of an event's questions." })
class AnswerInput {
  @Field(() => ID, { description: 'The question.' })
  questionId!: string;

  @Field(() => String, { nullable: true, description: 'The text, or one of the choices in either language.' })
  value?: string | null;
}

@InputType('EventRsvpInput', { description: 'Who is coming.' })
export class RsvpInput {
  @Field(() => ContactInput, { nullable: true, description: 'A member leaves it out to sign up as themselves.' })
  contact?: ContactInput | null;

  @Field(() => ID, { nullable: true, description: 'A trusted relative signs up this person, in place of `contact`.' })
  forPersonId?: string | null;

  @Field(() => Int, { defaultValue: 1, description: 'How many people, with the one who signs up.' })
  partySize!: number;

  @Field(() => [AnswerInput], { nullable: true, description: "Answers to the event's questions." })
  answers?: AnswerInput[] | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: 'If the party does not fit, wait instead of being refused.',
  })
  joinsWaitlist!: boolean;

  @Field(() => Boolean, { defaultValue: false, description: 'Where the event gives a choice of ways to pay.' })
  paysOnline!: boolean;
}

@InputType('EventRsvpChangeInput', { description: 'A change to an RSVP. Omitted means unchanged.' })
export class RsvpChangeInput {
  @Field(() => Int, { nullable: true, description: 'How many people.' })
  partySize?: number | null;

  @Field(() => [AnswerInput], { nullable: true, description: 'They replace all of its answers.' })
  answers?: AnswerInput[] | null;
}

@InputType('EventRegistrationInput', { description: 'An RSVP that the office takes for someone.' })
export class RegistrationInput extends PhonedInInput {
  @Field(() => Int, { defaultValue: 1, description: 'How many people, up to 100.' })
  partySize!: number;

  @Field(() => [AnswerInput], { nullable: true, description: 'Even a required question may be left open.' })
  answers?: AnswerInput[] | null;

  @Field(() => String, { nullable: true, description: 'A note for the list. They do not see it.' })
  message?: string | null;

  @Field(() => WhenFullEnum, { defaultValue: 'refuse', description: '`admit` goes over capacity.' })
  declare whenFull: WhenFull;
}

@ArgsType()
export class RegistrationListArgs extends SearchArgs {
  @Field(() => ID, { description: 'The date.' })
  dateId!: string;

  @Field(() => RsvpStatusEnum, { nullable: true, description: 'Omitted, all but the cancelled.' })
  status?: Status | null;
}
