import { Arg, Ctx, Field, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { beginEnrolment, confirmEnrolment } from '../actions/two-factor.ts';

@ObjectType({ description: 'What an authenticator app needs.' })
class TwoFactorBeginPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'The key in base 32, for typing by hand.' })
  secret?: string;

  @Field(() => String, { nullable: true, description: 'The QR code to scan, as a data URL.' })
  qrCode?: string;
}

@ObjectType({ description: 'The outcome of confirming two-factor.' })
class TwoFactorConfirmPayload extends Payload {
  @Field(() => [String], { nullable: true, description: 'Single-use codes for a lost phone, shown only here.' })
  recoveryCodes?: string[];

  @Field(() => String, { nullable: true, description: 'Opens the portal, when the caller had only a member token.' })
  adminToken?: string;
}

@Resolver()
export class TwoFactorResolver {
  @SignedIn()
  @Mutation(() => TwoFactorBeginPayload, {
    description: 'Starts enrolling an authenticator app, for staff. A member token will do, as at a first sign-in.',
  })
  twoFactorBegin(
    @Ctx() ctx: Context,
    @Arg('isReplacing', () => Boolean, { nullable: true, description: 'True to move an enrolled app to a new phone.' })
    isReplacing?: boolean | null,
  ): Promise<TwoFactorBeginPayload> {
    return beginEnrolment(ctx, isReplacing ?? false);
  }

  @SignedIn()
  @Mutation(() => TwoFactorConfirmPayload, {
    description: "Turns two-factor on, issues new recovery codes, and ends the caller's other admin sessions.",
  })
  twoFactorConfirm(
    @Ctx() ctx: Context,
    @Arg('code', () => String) code: string,
    @Arg('secret', () => String, { nullable: true, description: 'From `twoFactorBegin`. Needed to replace an app.' })
    secret?: string | null,
  ): Promise<TwoFactorConfirmPayload> {
    return confirmEnrolment(ctx, code, secret);
  }
}
