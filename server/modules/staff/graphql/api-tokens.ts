import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  FieldResolver,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import { loadAccount } from '#modules/identity';
import { SCOPES, type Role } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '#platform/graphql/connection.ts';
import { enumOf } from '#platform/graphql/enum.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { RoleEnum } from '#platform/graphql/roles.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { createApiToken, revokeApiToken, takeOverApiToken } from '../actions/api-tokens.ts';
import type { ApiToken } from '../entities/api-token.ts';
import { listApiTokens, loadApiToken, tokenStanding } from '../queries/api-tokens.ts';
import type { TokenStatus } from '../token-standing.ts';
import { UserType } from './user-types.ts';

const StatusEnum = enumOf(
  'ApiTokenStatus',
  {
    working: { description: 'It has all of its scopes.' },
    narrowed: { description: 'It has only those of its scopes that its owner still holds.' },
    expired: { description: 'Stopped for good.' },
    ownerDisabled: { description: 'Stopped while its owner is disabled.' },
    ownerDemoted: { description: 'Stopped while its owner holds none of its scopes.' },
    ownerGone: { description: 'Stopped: its owner was deleted, or an upgrade could not tell who made it.' },
  } satisfies Record<TokenStatus, object>,
  'Whether a token works and, if not, why.',
);

@ObjectType('ApiToken', { description: "An integrator's access to the API." })
class ApiTokenType {
  @Field(() => ID, { description: 'Identifies the token without revealing it.' })
  id!: string;

  @Field(() => String, { description: 'What it is for, as the audit log shows it.' })
  name!: string;

  @Field(() => [String], { description: 'The most that it may do. See `activeScopes`.' })
  scopes!: string[];

  @Field(() => DateTime, { nullable: true, description: 'Null if it never expires.' })
  expiresAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'To the minute; null if never used.' })
  lastUsedAt!: Date | null;

  @Field(() => Boolean, { description: 'Made by `first-faith token create` or by such a token, so it needs no owner.' })
  isFromCommand!: boolean;
}

@ArgsType()
class ApiTokenListArgs extends PageArgs {
  @Field(() => ID, { nullable: true, description: "Only this user's tokens." })
  ownerId?: string | null;

  @Field(() => [RoleEnum], {
    nullable: true,
    description: 'Only unexpired tokens that would stop or narrow if their owner had just these roles.',
  })
  beyondRoles?: Role[] | null;

  @Field(() => [ID], { nullable: true, description: "The same for any roles, the church's own too." })
  beyondRoleIds?: string[] | null;
}

@InputType({ description: 'A new API token.' })
class ApiTokenInput {
  @Field(() => String, { description: 'What it is for.' })
  name!: string;

  @Field(() => [String], { description: 'Scopes that the caller has too.' })
  scopes!: string[];

  @Field(() => DateTime, { nullable: true, description: "Omitted, it never expires. A token's own expiry caps it." })
  expiresAt?: Date | null;
}

@ObjectType({ description: 'The outcome of creating an API token.' })
class ApiTokenPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'The bearer token, shown only here.' })
  token?: string;

  @Field(() => ApiTokenType, { nullable: true, description: 'Its record, with the expiry that it really has.' })
  apiToken?: ApiTokenType;
}

@ObjectType({ description: 'The outcome of taking over an API token.' })
class ApiTokenTakeOverPayload extends Payload {
  @Field(() => ApiTokenType, { nullable: true, description: 'The token as it now stands.' })
  apiToken?: ApiTokenType;
}

const ApiTokenConnection = connectionOf('ApiToken', ApiTokenType);

@Resolver(() => ApiTokenType)
export class ApiTokenResolver {
  @FieldResolver(() => UserType, { nullable: true, description: 'Who made it or took it over, and limits it.' })
  async owner(@Ctx() ctx: Context, @Root() { ownerId }: ApiToken): Promise<UserType | null> {
    return ownerId ? loadAccount(ctx, ownerId) : null;
  }

  @FieldResolver(() => String, {
    nullable: true,
    description: 'The name of the token that made it, and that it ends with.',
  })
  async parentName(@Ctx() ctx: Context, @Root() { parentId }: ApiToken): Promise<string | undefined> {
    return parentId ? (await loadApiToken(ctx, parentId))?.name : undefined;
  }

  @FieldResolver(() => StatusEnum, { description: 'Whether it works at this moment.' })
  async status(@Ctx() ctx: Context, @Root() token: ApiToken): Promise<TokenStatus> {
    return (await tokenStanding(ctx, token)).status;
  }

  @FieldResolver(() => [String], { description: 'Its scopes, cut to what its owner holds now. Empty once stopped.' })
  async activeScopes(@Ctx() ctx: Context, @Root() token: ApiToken): Promise<string[]> {
    return (await tokenStanding(ctx, token)).scopes;
  }

  @Scoped('admin:users')
  @Query(() => [String], { description: 'Every scope that a token can be given.' })
  scopes(): readonly string[] {
    return SCOPES;
  }

  @Scoped('admin:users')
  @Query(() => ApiTokenConnection, { description: 'The API tokens, newest first.' })
  apiTokens(@Ctx() ctx: Context, @Args(() => ApiTokenListArgs) args: ApiTokenListArgs): Promise<Page<ApiTokenType>> {
    return listApiTokens(ctx, args);
  }

  @Scoped('admin:users')
  @Mutation(() => ApiTokenPayload, { description: 'Creates a token that never exceeds or outlives the caller.' })
  apiTokenCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => ApiTokenInput) input: ApiTokenInput,
  ): Promise<ApiTokenPayload> {
    return createApiToken(ctx, input);
  }

  @Scoped('admin:users')
  @Mutation(() => ApiTokenTakeOverPayload, {
    description: 'Makes the signed-in admin the owner of a token and of those that it made. Its secret stays.',
  })
  async apiTokenTakeOver(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<ApiTokenTakeOverPayload> {
    return { apiToken: await takeOverApiToken(ctx, id) };
  }

  @Scoped('admin:users')
  @Mutation(() => Payload, { description: 'Ends a token at once, with those that it made.' })
  apiTokenRevoke(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return revokeApiToken(ctx, id);
  }
}
