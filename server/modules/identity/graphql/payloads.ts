import { Field, ID, ObjectType } from 'type-graphql';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';

@ObjectType({ description: 'The outcome of asking for a link or code.' })
export class CodeRequestPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'A secret of this device, to send back with the code or link.' })
  requestId?: string;
}

@ObjectType('SignInChoice', { description: 'One answer to "Who are you?", for someone who has proved the address.' })
class SignInChoiceType {
  @Field(() => ID, { description: 'To send as `choiceId`.' })
  id!: string;

  @Field(() => String, {
    nullable: true,
    description: 'Null for an account with no name, or one that may be a stranger’s.',
  })
  name!: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'A year of birth or part of an address, where a name is not enough.',
  })
  hint!: string | null;

  @Field(() => Boolean, { description: 'The name comes from a sign-up, and choosing it adds a person.' })
  isNew!: boolean;

  @Field(() => Boolean, {
    description: 'The account signs in with the address in `hint`, which may be sent a code too.',
  })
  needsSecondCode!: boolean;
}

@ObjectType('SecondCode', { description: 'A code sent to the chosen account, which joins the first address to it.' })
class SecondCodeType {
  @Field(() => String, { description: 'To send to `codeSignIn` with that code.' })
  requestId!: string;

  @Field(() => String, { description: 'Part of the address.' })
  sentTo!: string;
}

@ObjectType({ description: 'The outcome of signing in. The response also sets the refresh cookie.' })
export class SignInPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'A member bearer token that lasts 15 minutes.' })
  accessToken?: string;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True when the person should now choose a password, which a shared sign-in cannot.',
  })
  needsPassword?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True when the token opens nothing until it is sent with `secondFactorVerify`.',
  })
  requiresTwoFactor?: boolean;

  @Rows(4)
  @Field(() => [SignInChoiceType], {
    nullable: true,
    description: 'With `asksWho`, in place of a token: send the same link or code again with `choiceId` or `newName`.',
  })
  choices?: SignInChoiceType[];

  @Field(() => SecondCodeType, { nullable: true, description: 'After a choice, in place of a token.' })
  secondCode?: SecondCodeType;
}

@ObjectType({ description: 'The outcome of a change that may issue recovery codes.' })
export class RecoveryCodesPayload extends Payload {
  @Field(() => [String], { nullable: true, description: 'Single-use codes for a lost phone, shown only here.' })
  recoveryCodes?: string[];
}
