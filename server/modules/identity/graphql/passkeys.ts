import type { AuthenticationResponseJSON, RegistrationResponseJSON } from '@simplewebauthn/server';
import { GraphQLJSONObject } from 'graphql-scalars';
import { Arg, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { BeforeSecondFactor, Public, SignedIn } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { passkeyRequestOptions, signInWithPasskey } from '../actions/passkey-sign-in.ts';
import { addPasskey, passkeyCreationOptions, removePasskey, renamePasskey } from '../actions/passkeys.ts';
import type { Account } from '../entities/account.ts';
import { passkeysOf } from '../queries/second-factors.ts';
import { relyingParty } from '../relying-party.ts';
import { RecoveryCodesPayload, SignInPayload } from './payloads.ts';
import { ViewerType } from './viewer.ts';

@ObjectType('Passkey', { description: 'A key on a device, which its fingerprint, face or PIN unlocks to sign in.' })
class PasskeyType {
  @Field(() => ID, { description: 'For `passkeyRename` and `passkeyRemove`.' })
  id!: string;

  @Field(() => String, { description: 'Chosen by its owner; at first, the browser and system that added it.' })
  name!: string;

  @Field(() => String, { description: 'The host name that it was made for. It works at no other.' })
  domain!: string;

  @Field(() => DateTime, { description: 'When its owner added it.' })
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'Null until it has signed in or confirmed a change.' })
  lastUsedAt!: Date | null;
}

@ObjectType({ description: 'A challenge for an authenticator, which works once, within five minutes.' })
class PasskeyOptionsPayload extends Payload {
  @Field(() => GraphQLJSONObject, { nullable: true, description: 'For `navigator.credentials`, as WebAuthn JSON.' })
  options?: object;
}

@Resolver(() => ViewerType)
export class PasskeyResolver {
  @Public()
  @Query(() => String, {
    nullable: true,
    description: 'The one origin at which passkeys work; null when the site has no host name or no HTTPS.',
  })
  passkeyOrigin(@Ctx() ctx: Context): string | undefined {
    return relyingParty(ctx.config)?.origin;
  }

  @FieldResolver(() => [PasskeyType], { description: 'At most 20, the oldest first.' })
  passkeys(@Ctx() ctx: Context, @Root() { id }: Account): Promise<PasskeyType[]> {
    return passkeysOf(ctx, id);
  }

  @Public()
  @BeforeSecondFactor()
  @Mutation(() => PasskeyOptionsPayload, {
    description: 'Starts `passkeySignIn` or, for a caller who is signed in, `secondFactorVerify`.',
  })
  async passkeyChallengeCreate(@Ctx() ctx: Context): Promise<PasskeyOptionsPayload> {
    return { options: await passkeyRequestOptions(ctx) };
  }

  @Public()
  @Mutation(() => SignInPayload, { description: 'Signs in with a passkey, which is also the second factor.' })
  passkeySignIn(
    @Ctx() ctx: Context,
    @Arg('response', () => GraphQLJSONObject) response: AuthenticationResponseJSON,
  ): Promise<SignInPayload> {
    return signInWithPasskey(ctx, response);
  }

  @SignedIn()
  @Mutation(() => PasskeyOptionsPayload, { description: 'Checks that the caller is the owner, before `passkeyAdd`.' })
  async passkeyAddBegin(
    @Ctx() ctx: Context,
    @Arg('currentPassword', () => String, { nullable: true, description: 'Needed ten minutes after signing in.' })
    currentPassword?: string | null,
  ): Promise<PasskeyOptionsPayload> {
    return { options: await passkeyCreationOptions(ctx, currentPassword) };
  }

  @SignedIn()
  @Mutation(() => RecoveryCodesPayload, {
    description: 'Stores a new passkey and tells the owner. For staff without two-factor, it turns that on.',
  })
  passkeyAdd(
    @Ctx() ctx: Context,
    @Arg('response', () => GraphQLJSONObject) response: RegistrationResponseJSON,
    @Arg('name', () => String, { nullable: true }) name?: string | null,
  ): Promise<RecoveryCodesPayload> {
    return addPasskey(ctx, { response, name });
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Changes what one's own passkey is listed as." })
  passkeyRename(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('name', () => String) name: string,
  ): Promise<void> {
    return renamePasskey(ctx, { id, name });
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Stops one's own passkey from working, and tells the owner." })
  passkeyRemove(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return removePasskey(ctx, id);
  }
}
