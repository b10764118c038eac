import { Arg, Ctx, Field, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Role, Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { RoleEnum } from '#platform/graphql/roles.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { endAdminSession, extendAdminSession, ownAdminSession, switchRole } from '../actions/admin-session.ts';

@ObjectType('AdminSession', { description: "The caller's own sign-in to the admin portal." })
class AdminSessionType {
  @Field(() => String, { description: 'Who is signed in.' })
  name!: string;

  @Field(() => [String], { description: 'What this session may do.' })
  scopes!: Scope[];

  @Field(() => [RoleEnum], { description: "All the account's roles." })
  availableRoles!: Role[];

  @Field(() => RoleEnum, { nullable: true, description: 'The one role that it is narrowed to, if any.' })
  activeRole!: Role | null;

  @Field(() => DateTime, { description: 'When it ends unless it is extended.' })
  expiresAt!: Date;

  @Field(() => DateTime, { description: 'The furthest that it can be extended.' })
  latestExpiry!: Date;

  @Field(() => Boolean, { description: 'Whether the account has a second factor.' })
  hasTwoFactor!: boolean;

  @Field(() => Int, { description: 'How many recovery codes are unused.' })
  recoveryCodesLeft!: number;
}

@ObjectType({ description: "The outcome of changing one's own admin session." })
class AdminSessionPayload extends Payload {
  @Field(() => AdminSessionType, { nullable: true, description: 'The session as it now stands.' })
  adminSession?: AdminSessionType;
}

@Resolver()
export class AdminSessionResolver {
  @Scoped('admin:portal')
  @Query(() => AdminSessionType, { description: "Validates the caller's admin token. An API token has no session." })
  adminSession(@Ctx() ctx: Context): Promise<AdminSessionType> {
    return ownAdminSession(ctx);
  }

  @Scoped('admin:portal')
  @Mutation(() => AdminSessionPayload, { description: 'Narrows this session to one role, or with null restores all.' })
  async adminSessionSwitchRole(
    @Ctx() ctx: Context,
    @Arg('role', () => RoleEnum, { nullable: true }) role?: Role | null,
  ): Promise<AdminSessionPayload> {
    return { adminSession: await switchRole(ctx, role ?? null) };
  }

  @Scoped('admin:portal')
  @Mutation(() => AdminSessionPayload, {
    description: 'Keeps this session for eight more hours, up to `latestExpiry`.',
  })
  async adminSessionExtend(@Ctx() ctx: Context): Promise<AdminSessionPayload> {
    return { adminSession: await extendAdminSession(ctx) };
  }

  @Scoped('admin:portal')
  @Mutation(() => Payload, { description: 'Ends this admin session; the member session under it goes on.' })
  adminSessionEnd(@Ctx() ctx: Context): Promise<void> {
    return endAdminSession(ctx);
  }
}
