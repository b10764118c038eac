import type { AuthenticationResponseJSON } from '@simplewebauthn/server';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { BeforeSecondFactor, SignedIn } from '#platform/graphql/access-directives.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { removeApp } from '../actions/authenticator-app.ts';
import { verifySecondFactor } from '../actions/passkey-sign-in.ts';
import { renewRecoveryCodes } from '../actions/two-factor.ts';
import type { Account } from '../entities/account.ts';
import { hasApp, ownFactorKinds, recoveryCodesLeft } from '../queries/second-factors.ts';
import { isTwoFactorRequired } from '../two-factor.ts';
import { RecoveryCodesPayload } from './payloads.ts';
import { ViewerType } from './viewer.ts';

const FactorEnum = enumOf('SecondFactorKind', ['app', 'passkey'], 'A code from an authenticator app, or a passkey.');

@Resolver(() => ViewerType)
export class OwnTwoFactorResolver {
  @FieldResolver(() => Boolean, { description: 'Whether their roles need two-factor on this site.' })
  isTwoFactorRequired(@Ctx() ctx: Context, @Root() { roles }: Account): Promise<boolean> {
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
  @BeforeSecondFactor()
  @Query(() => [FactorEnum], { description: 'What the caller can give `secondFactorVerify`, besides a recovery code.' })
  secondFactorKinds(@Ctx() ctx: Context): Promise<string[]> {
    return ownFactorKinds(ctx);
  }

  @SignedIn()
  @BeforeSecondFactor()
  @Mutation(() => Payload, {
    description: 'Finishes a sign-in, and answers `SECOND_FACTOR_NEEDED` for ten minutes. Give a code or a passkey.',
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
