import { Arg, Args, Ctx, FieldResolver, ID, Mutation, Query, Resolver, Root } from 'type-graphql';
import { loadAccount, type Account } from '#modules/identity';
import type { Role } from '#platform/access/actor.ts';
import { isReadyRole, rolesAmong } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { RoleEnum } from '#platform/graphql/roles.ts';
import { isId } from '#platform/input.ts';
import { resetTwoFactor, setDisabled, setRoles } from '../actions/users.ts';
import { listUsers } from '../queries/users.ts';
import { StaffRoleType } from './roles.ts';
import { UserListArgs, UserPayload, UserType } from './user-types.ts';

const UserConnection = connectionOf('User', UserType);

@Resolver(() => UserType)
export class UserResolver {
  @FieldResolver(() => [RoleEnum], { description: 'Those of `staffRoles` that every site has.' })
  roles(@Root() { roles }: Account): Role[] {
    return roles.filter(isReadyRole);
  }

  @Rows(3)
  @FieldResolver(() => [StaffRoleType], { description: 'Empty for members who are not staff.' })
  staffRoles(@Ctx() ctx: Context, @Root() { roles }: Account): Promise<StaffRoleType[]> {
    return rolesAmong(ctx, roles);
  }

  @Scoped('admin:users')
  @Query(() => UserConnection, { description: 'Every account.' })
  users(@Ctx() ctx: Context, @Args(() => UserListArgs) args: UserListArgs): Promise<Page<UserType>> {
    return listUsers(ctx, args);
  }

  @Scoped('admin:users')
  @Query(() => UserType, { nullable: true, description: 'One account.' })
  async user(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<UserType | null> {
    return isId(id) ? loadAccount(ctx, id) : null;
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, { description: "Gives and takes any roles, the church's own too. The rest stay." })
  async userRolesChange(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('give', () => [ID], { defaultValue: [] }) give: string[],
    @Arg('take', () => [ID], { defaultValue: [] }) take: string[],
  ): Promise<UserPayload> {
    return { user: await setRoles(ctx, id, give, take) };
  }

  @Scoped('admin:users')
  @Mutation(() => UserPayload, {
    description: "Replaces all of a user's roles, the church's own too, from their next request on.",
  })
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
