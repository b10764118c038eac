import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Role, Scope } from '#platform/access/actor.ts';
import type { StaffRole } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { RoleEnum } from '#platform/graphql/roles.ts';
import { DateTime } from '#platform/graphql/scalars.ts';
import { endAdminSession, extendAdminSession, ownAdminSession, switchRole } from '../actions/admin-session.ts';
import { StaffRoleType } from './roles.ts';

@ObjectType('AdminSession', { description: "The caller's own sign-in to the admin portal." })
class AdminSessionType {
  @Field(() => String, { description: 'Who is signed in.' })
  name!: string;

  @Field(() => [String], { description: 'What this session may do.' })
  scopes!: readonly Scope[];

  @Field(() => [String], { description: 'Those of its scopes under which it may only look.' })
  readOnlyScopes!: readonly Scope[];

  @Rows(3)
  @Field(() => [StaffRoleType], { description: "All the account's roles." })
  staffRoles!: StaffRole[];

  @Field(() => ID, { nullable: true, description: 'The one of `staffRoles` that it is narrowed to, if any.' })
  activeRoleId!: string | null;

  @Field(() => [RoleEnum], { description: "Those of the account's roles that every site has." })
  availableRoles!: Role[];

  @Field(() => RoleEnum, { nullable: true, description: 'The one of those that it is narrowed to, if any.' })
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
    @Arg('roleId', () => ID, { nullable: true, description: 'In place of `role`, for any role.' })
    roleId?: string | null,
  ): Promise<AdminSessionPayload> {
    return { adminSession: await switchRole(ctx, roleId ?? role ?? null) };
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
