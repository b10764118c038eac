import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import type { Role } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { RoleEnum } from '#platform/graphql/roles.ts';
import { inviteUser, resetTwoFactor, setDisabled, setRoles } from '../actions/users.ts';
import { listUsers } from '../queries/users.ts';
import { UserInviteInput, UserListArgs, UserPayload, UserType } from './user-types.ts';

const UserConnection = connectionOf('User', UserType);

@Resolver(() => UserType)
export class UserResolver {
  @Scoped('admin:users')
  @Query(() => UserConnection, { description: 'Every account.' })
  users(@Ctx() ctx: Context, @Args(() => UserListArgs) args: UserListArgs): Promise<Page<UserType>> {
    return listUsers(ctx, args);
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, { description: 'Emails a one-time link into an account with these roles.' })
  async userInvite(
    @Ctx() ctx: Context,
    @Arg('input', () => UserInviteInput) input: UserInviteInput,
  ): Promise<UserPayload> {
    return { user: await inviteUser(ctx, input) };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, { description: "Replaces a user's roles, from their next request on." })
  async userRolesSet(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('roles', () => [RoleEnum]) roles: Role[],
    @Arg('basedOn', () => [RoleEnum], {
      nullable: true,
      description: "The roles that the editor saw. Only what differs from them changes, so another's change stays.",
    })
    basedOn?: Role[] | null,
  ): Promise<UserPayload> {
    return { user: await setRoles(ctx, id, roles, basedOn) };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, { description: 'Signs a user out everywhere and keeps them out.' })
  async userDisable(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<UserPayload> {
    return { user: await setDisabled(ctx, id, true) };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, { description: 'Lets a disabled user sign in again.' })
  async userEnable(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<UserPayload> {
    return { user: await setDisabled(ctx, id, false) };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, {
    description: "Removes another user's authenticator app and passkeys, and signs them out.",
  })
  async userTwoFactorReset(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<UserPayload> {
    return { user: await resetTwoFactor(ctx, id) };
  }
}
