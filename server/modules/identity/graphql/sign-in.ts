import { Arg, Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { BeforeSecondFactor, Public } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { sendPasswordReset, sendSignInCode, signInWithCode, signInWithLink } from '../actions/code-sign-in.ts';
import { signInWithPassword } from '../actions/password-sign-in.ts';
import { refreshSession, signOut } from '../actions/sessions.ts';
import { signUp } from '../actions/sign-up.ts';
import { AddressInput, CodeArgs, CredentialsInput, SignUpInput, WhoArgs } from './inputs.ts';
import { CodeRequestPayload, SignInPayload } from './payloads.ts';

@Resolver()
export class SignInResolver {
  @Public()
  @Mutation(() => CodeRequestPayload, { description: 'Starts an account, which exists once its address is proved.' })
  async accountSignUp(
    @Ctx() ctx: Context,
    @Arg('input', () => SignUpInput) input: SignUpInput,
  ): Promise<CodeRequestPayload> {
    return { requestId: await signUp(ctx, input) };
  }

  @Public()
  @Mutation(() => SignInPayload, { description: 'Signs in with a password.' })
  passwordSignIn(
    @Ctx() ctx: Context,
    @Arg('input', () => CredentialsInput) input: CredentialsInput,
  ): Promise<SignInPayload> {
    return signInWithPassword(ctx, input);
  }

  @Public()
  @Mutation(() => CodeRequestPayload, { description: 'Emails a sign-in link with a code, or texts a code.' })
  async codeSend(
    @Ctx() ctx: Context,
    @Arg('input', () => AddressInput) input: AddressInput,
  ): Promise<CodeRequestPayload> {
    return { requestId: await sendSignInCode(ctx, input) };
  }

  @Public()
  @Mutation(() => CodeRequestPayload, {
    description: 'Sends a link or code for a forgotten password, if the account exists.',
  })
  async passwordResetSend(
    @Ctx() ctx: Context,
    @Arg('input', () => AddressInput) input: AddressInput,
  ): Promise<CodeRequestPayload> {
    return { requestId: await sendPasswordReset(ctx, input) };
  }

  @Public()
  @Mutation(() => SignInPayload, { description: 'Signs in with an emailed or texted code.' })
  codeSignIn(
    @Ctx() ctx: Context,
    @Args(() => CodeArgs) typed: CodeArgs,
    @Args(() => WhoArgs) who: WhoArgs,
  ): Promise<SignInPayload> {
    return signInWithCode(ctx, { ...typed, ...who });
  }

  @Public()
  @Mutation(() => SignInPayload, { description: 'Signs in with the token of an emailed link, once.' })
  linkSignIn(
    @Ctx() ctx: Context,
    @Arg('token', () => String) token: string,
    @Args(() => WhoArgs) who: WhoArgs,
    @Arg('requestId', () => String, { nullable: true, description: 'Without it, a sign-up loses its password.' })
    requestId?: string | null,
  ): Promise<SignInPayload> {
    return signInWithLink(ctx, { ...who, token, requestId });
  }

  @Public()
  @Mutation(() => SignInPayload, { description: 'Trades the refresh cookie for a new one and a new access token.' })
  sessionRefresh(@Ctx() ctx: Context): Promise<SignInPayload> {
    return refreshSession(ctx);
  }

  @Public()
  @BeforeSecondFactor()
  @Mutation(() => Payload, { description: 'Signs this device out, of the admin portal too.' })
  sessionEnd(@Ctx() ctx: Context): Promise<void> {
    return signOut(ctx);
  }
}
