import { Arg, Ctx, Field, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { CodeRequestPayload } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { BeforeSecondFactor, Public, SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { logInWithPassword, sendAdminLink, startAdminSession, verifyTwoFactor } from '../actions/admin-sign-in.ts';
import { createFirstAdmin, isSetupOpen, type FirstAdmin } from '../actions/first-admin.ts';

@ObjectType({ description: 'The outcome of a step towards an admin session.' })
class AdminSignInPayload extends Payload {
  @Field(() => Boolean, { nullable: true, description: 'True when `adminTwoFactorVerify` must follow.' })
  requiresTwoFactor?: boolean;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True when the role needs a second factor first: use `twoFactorBegin` or `passkeyAddBegin`.',
  })
  requiresEnrolment?: boolean;

  @Field(() => String, { nullable: true, description: 'For `adminTwoFactorVerify`, within five minutes.' })
  twoFactorToken?: string;

  @Field(() => String, { nullable: true, description: "The bearer token that carries the admin's scopes." })
  adminToken?: string;

  @Field(() => String, { nullable: true, description: 'A member token, when this step also signed the device in.' })
  accessToken?: string;
}

@InputType({ description: 'The first admin of a new site.' })
class FirstAdminInput implements FirstAdmin {
  @Field(() => String, { description: 'From the set-up link that the server printed.' })
  token!: string;

  @Field(() => String, { description: 'Given and family names.' })
  fullName!: string;

  @Field(() => String, { description: 'The address to sign in with.' })
  email!: string;

  @Field(() => String, { description: 'At least 12 characters, and not a common password.' })
  password!: string;

  @Field(() => String, { nullable: true, description: 'If given, it must equal the password.' })
  passwordConfirmation?: string | null;
}

@Resolver()
export class AdminSignInResolver {
  @Public()
  @Query(() => Boolean, { description: 'Whether this set-up link can still create the first admin.' })
  isSetupOpen(@Ctx() ctx: Context, @Arg('token', () => String) token: string): Promise<boolean> {
    return isSetupOpen(ctx, token);
  }

  @Public()
  @Mutation(() => AdminSignInPayload, { description: 'Creates the first admin and signs them in.' })
  firstAdminCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => FirstAdminInput) input: FirstAdminInput,
  ): Promise<AdminSignInPayload> {
    return createFirstAdmin(ctx, input);
  }

  @Public()
  @Mutation(() => AdminSignInPayload, { description: 'Signs staff in with a password. Every attempt is audited.' })
  adminLogin(
    @Ctx() ctx: Context,
    @Arg('email', () => String) email: string,
    @Arg('password', () => String) password: string,
  ): Promise<AdminSignInPayload> {
    return logInWithPassword(ctx, { email, password });
  }

  @Public()
  @Mutation(() => CodeRequestPayload, {
    description: 'Emails a sign-in link with a code, if the address belongs to staff.',
  })
  async adminLinkSend(@Ctx() ctx: Context, @Arg('email', () => String) email: string): Promise<CodeRequestPayload> {
    return { requestId: await sendAdminLink(ctx, { email }) };
  }

  @SignedIn()
  @BeforeSecondFactor()
  @Mutation(() => AdminSignInPayload, { description: 'Opens an admin session for a signed-in member who has a role.' })
  adminSessionStart(@Ctx() ctx: Context): Promise<AdminSignInPayload> {
    return startAdminSession(ctx);
  }

  @Public()
  @Mutation(() => AdminSignInPayload, { description: 'Finishes signing in with an authenticator or recovery code.' })
  adminTwoFactorVerify(
    @Ctx() ctx: Context,
    @Arg('twoFactorToken', () => String) twoFactorToken: string,
    @Arg('code', () => String) code: string,
  ): Promise<AdminSignInPayload> {
    return verifyTwoFactor(ctx, twoFactorToken, code);
  }
}
