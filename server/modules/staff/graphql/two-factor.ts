import { Arg, Ctx, Field, Mutation, ObjectType, Resolver } from 'type-graphql';
import type { Context } from '../../../platform/context.ts';
import { Scoped } from '../../../platform/graphql/access-directives.ts';
import { Payload } from '../../../platform/graphql/payload.ts';
import { beginEnrolment, confirmEnrolment, turnOffTwoFactor } from '../actions/two-factor.ts';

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
}

@Resolver()
export class TwoFactorResolver {
  @Scoped('admin:portal')
  @Mutation(() => TwoFactorBeginPayload, { description: "Starts enrolling the caller's authenticator app." })
  twoFactorBegin(@Ctx() ctx: Context): Promise<TwoFactorBeginPayload> {
    return beginEnrolment(ctx);
  }

  @Scoped('admin:portal')
  @Mutation(() => TwoFactorConfirmPayload, {
    description: "Turns two-factor on, issues new recovery codes, and ends the caller's other admin sessions.",
  })
  async twoFactorConfirm(
    @Ctx() ctx: Context,
    @Arg('code', () => String) code: string,
  ): Promise<TwoFactorConfirmPayload> {
    return { recoveryCodes: await confirmEnrolment(ctx, code) };
  }

  @Scoped('admin:portal')
  @Mutation(() => Payload, { description: "Turns the caller's two-factor off, given a current or recovery code." })
  twoFactorTurnOff(@Ctx() ctx: Context, @Arg('code', () => String) code: string): Promise<void> {
    return turnOffTwoFactor(ctx, code);
  }
}
