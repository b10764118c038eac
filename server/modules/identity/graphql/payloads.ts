import { Field, ObjectType } from 'type-graphql';
import { Payload } from '#platform/graphql/payload.ts';

@ObjectType({ description: 'The outcome of asking for a link or code.' })
export class CodeRequestPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'A secret of this device, to send back with the code or link.' })
  requestId?: string;
}

@ObjectType({ description: 'The outcome of signing in. The response also sets the refresh cookie.' })
export class SignInPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'A member bearer token that lasts 15 minutes.' })
  accessToken?: string;

  @Field(() => Boolean, { nullable: true, description: 'True when the person should now choose a password.' })
  needsPassword?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True when the token opens nothing until it is sent with `secondFactorVerify`.',
  })
  requiresTwoFactor?: boolean;
}

@ObjectType({ description: 'The outcome of a change that may issue recovery codes.' })
export class RecoveryCodesPayload extends Payload {
  @Field(() => [String], { nullable: true, description: 'Single-use codes for a lost phone, shown only here.' })
  recoveryCodes?: string[];
}
