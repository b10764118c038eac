import type { AuthenticationResponseJSON } from '@simplewebauthn/server';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, FieldResolver, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { removeApp } from '../actions/authenticator-app.ts';
import { verifySecondFactor } from '../actions/passkey-sign-in.ts';
import { renewRecoveryCodes } from '../actions/two-factor.ts';
import type { Account } from '../entities/account.ts';
import { hasApp, recoveryCodesLeft } from '../queries/second-factors.ts';
import { isTwoFactorRequired } from '../two-factor-rule.ts';
import { RecoveryCodesPayload } from './payloads.ts';
import { ViewerType } from './viewer.ts';

@Resolver(() => ViewerType)
export class OwnTwoFactorResolver {
  @FieldResolver(() => Boolean, { description: 'Whether their roles need two-factor on this site.' })
  isTwoFactorRequired(@Ctx() ctx: Context, @Root() { roles }: Account): boolean {
    return isTwoFactorRequired(ctx, roles);
  }

  @FieldResolver(() => Boolean, { description: 'Whether six-digit codes from an app are among their second factors.' })
  hasAuthenticatorApp(@Ctx() ctx: Context, @Root() { id }: Account): Promise<boolean> {
    return hasApp(ctx, id);
  }

  @FieldResolver(() => Int, { description: 'How many of the ten are unused; zero without two-factor.' })
  recoveryCodesLeft(@Ctx() ctx: Context, @Root() { id }: Account): Promise<number> {
    return recoveryCodesLeft(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, {
    description: 'Answers `SECOND_FACTOR_NEEDED` for ten minutes on this device. Give a code or a passkey.',
  })
  secondFactorVerify(
    @Ctx() ctx: Context,
    @Arg('code', () => String, { nullable: true, description: 'From the app, or a recovery code.' })
    code?: string | null,
    @Arg('passkey', () => GraphQLJSONObject, { nullable: true, description: 'The answer to `passkeyChallengeCreate`.' })
    passkey?: AuthenticationResponseJSON | null,
  ): Promise<void> {
    return verifySecondFactor(ctx, { code, passkey });
  }

  @SignedIn()
  @Mutation(() => RecoveryCodesPayload, { description: "Issues ten new codes, and ends the caller's earlier ones." })
  async recoveryCodesRenew(@Ctx() ctx: Context): Promise<RecoveryCodesPayload> {
    return { recoveryCodes: await renewRecoveryCodes(ctx) };
  }

  @SignedIn()
  @Mutation(() => Payload, {
    description: "Removes the caller's authenticator app, which turns two-factor off unless a passkey remains.",
  })
  twoFactorTurnOff(
    @Ctx() ctx: Context,
    @Arg('code', () => String, { nullable: true, description: 'From the app, or a recovery code. Or verify first.' })
    code?: string | null,
  ): Promise<void> {
    return removeApp(ctx, code);
  }
}
