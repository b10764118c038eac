import { Arg, Field, ID, InputType } from 'type-graphql';
import { enumOf } from '#platform/graphql/enum.ts';
import { LanguageEnum } from '#platform/graphql/translated.ts';
import type { Language } from '#platform/text/locale.ts';
import type { GivenParticipant } from '../actions/participants.ts';
import { WHEN_FULL, type WhenFull } from '../capacity.ts';

export const WhenFullEnum = enumOf('EventWhenFull', WHEN_FULL, 'What to do with a party that does not fit.');

export const JoinsWaitlistArg = (): ReturnType<typeof Arg> =>
  Arg('joinsWaitlist', () => Boolean, {
    defaultValue: false,
    description: 'If no place is left, wait for one instead of being refused.',
  });

@InputType({ description: 'Someone whom staff sign up, because they phoned or asked in person.' })
export class PhonedInInput implements GivenParticipant {
  @Field(() => ID, { nullable: true, description: 'Someone on record, in place of a name. It needs `admin:people`.' })
  personId?: string | null;

  @Field(() => String, { nullable: true, description: 'Needed without `personId`.' })
  firstName?: string | null;

  @Field(() => String, { nullable: true, description: 'Needed without `personId`, except for an RSVP.' })
  lastName?: string | null;

  @Field(() => String, { nullable: true, description: 'Without `personId`, a class or a shift needs this or `phone`.' })
  email?: string | null;

  @Field(() => String, { nullable: true, description: 'Texted when there is no email.' })
  phone?: string | null;

  @Field(() => LanguageEnum, { nullable: true, description: "Of their messages. Omitted, the request's." })
  language?: Language | null;

  @Field(() => WhenFullEnum, { nullable: true, description: 'Omitted, a full class admits and a full shift refuses.' })
  whenFull?: WhenFull | null;
}
