import { Arg, Args, Ctx, Field, ID, InputType, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { SCOPES } from '../../../platform/access.ts';
import type { Context } from '../../../platform/context.ts';
import { Scoped } from '../../../platform/graphql/access-directives.ts';
import { connectionOf, PageArgs } from '../../../platform/graphql/connection.ts';
import { Payload } from '../../../platform/graphql/payload.ts';
import { DateTime } from '../../../platform/graphql/scalars.ts';
import type { Page } from '../../../platform/paging.ts';
import { createApiToken, revokeApiToken } from '../actions/api-tokens.ts';
import { listApiTokens } from '../queries/records.ts';

@ObjectType('ApiToken', { description: "An integrator's access to the API." })
class ApiTokenType {
  @Field(() => ID, { description: 'Identifies the token without revealing it.' })
  id!: string;

  @Field(() => String, { description: 'What it is for, as the audit log shows it.' })
  name!: string;

  @Field(() => [String], { description: 'What it may do.' })
  scopes!: string[];

  @Field(() => DateTime, { nullable: true, description: 'Null if it never expires.' })
  expiresAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'To the minute; null if never used.' })
  lastUsedAt!: Date | null;
}

@InputType({ description: 'A new API token.' })
class ApiTokenInput {
  @Field(() => String, { description: 'What it is for.' })
  name!: string;

  @Field(() => [String], { description: 'Scopes that the caller has too.' })
  scopes!: string[];

  @Field(() => DateTime, { nullable: true, description: 'Omitted, it never expires.' })
  expiresAt?: Date | null;
}

@ObjectType({ description: 'The outcome of creating an API token.' })
class ApiTokenPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'The bearer token, shown only here.' })
  token?: string;
}

const ApiTokenConnection = connectionOf('ApiToken', ApiTokenType);

@Resolver()
export class ApiTokenResolver {
  @Scoped('admin:users')
  @Query(() => [String], { description: 'Every scope that a token can be given.' })
  scopes(): readonly string[] {
    return SCOPES;
  }

  @Scoped('admin:users')
  @Query(() => ApiTokenConnection, { description: 'The API tokens, newest first.' })
  apiTokens(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs): Promise<Page<ApiTokenType>> {
    return listApiTokens(ctx, page);
  }

  @Scoped('admin:users')
  @Mutation(() => ApiTokenPayload, { description: 'Creates a token for an integrator.' })
  async apiTokenCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => ApiTokenInput) input: ApiTokenInput,
  ): Promise<ApiTokenPayload> {
    return { token: await createApiToken(ctx, input) };
  }

  @Scoped('admin:users')
  @Mutation(() => Payload, { description: 'Ends a token at once.' })
  apiTokenRevoke(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return revokeApiToken(ctx, id);
  }
}
