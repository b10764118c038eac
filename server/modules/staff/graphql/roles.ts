import { Ctx, Field, FieldResolver, ID, InputType, Int, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { isStaff, ViewerType, type Account } from '#modules/identity';
import type { Role, Scope } from '#platform/access/actor.ts';
import { allRoles, isReadyRole, scopesOf, type StaffRole } from '#platform/access/roles.ts';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { RoleEnum } from '#platform/graphql/roles.ts';
import { TranslatedField, TranslationInput, TranslationType } from '#platform/graphql/translated.ts';
import type { Translation } from '#platform/text/translation.ts';
import { createRole, deleteRole, MOST_ROLES, updateRole, type RoleInput } from '../actions/roles.ts';
import { loadHolderCount } from '../queries/roles.ts';

@ObjectType('StaffRole', { description: 'A named set of scopes for staff.' })
export class StaffRoleType {
  @Field(() => ID, { description: 'For a role that every site has, its name in `Role`.' })
  id!: string;

  @Field(() => Int, { description: 'Rises with each edit.' })
  version!: number;

  @TranslatedField("What the church calls it, in the request's language.")
  name!: Translation;

  @Field(() => [String], { description: 'What it opens, besides `admin:portal`, which every role gives.' })
  scopes!: Scope[];

  @Field(() => Boolean, { description: 'Its scopes open queries only. Other roles of its holder work as before.' })
  isReadOnly!: boolean;
}

@InputType({ description: 'A new role, or changes to one.' })
class StaffRoleInput implements RoleInput {
  @Field(() => TranslationInput, { nullable: true, description: 'Up to 40 characters, and unlike that of any other.' })
  name?: TranslationInput | null;

  @Field(() => [String], { nullable: true, description: 'One or more that the caller has too, but not `admin:*`.' })
  scopes?: string[] | null;

  @Field(() => Boolean, { nullable: true, description: 'True to let its holders look and change nothing.' })
  isReadOnly?: boolean | null;
}

@Resolver(() => StaffRoleType)
export class StaffRoleResolver {
  @FieldResolver(() => TranslationType, { description: 'Its name in both languages.' })
  nameTranslation(@Root() { name }: StaffRole): Translation {
    return name;
  }

  @FieldResolver(() => Boolean, { description: 'Every site has it, and it cannot be deleted.' })
  isReady(@Root() { id }: StaffRole): boolean {
    return isReadyRole(id);
  }

  @Scoped('admin:users')
  @FieldResolver(() => Int, { description: 'How many accounts have it, invited and disabled ones too.' })
  holderCount(@Ctx() ctx: Context, @Root() { id }: StaffRole): Promise<number> {
    return loadHolderCount(ctx, id);
  }

  @Scoped('admin:users')
  @Rows(MOST_ROLES)
  @Query(() => [StaffRoleType], { description: "Every role: the ready ones, then the church's own." })
  staffRoles(@Ctx() ctx: Context): Promise<StaffRoleType[]> {
    return allRoles(ctx);
  }
}

@Resolver(() => ViewerType)
export class ViewerRolesResolver {
  @FieldResolver(() => [RoleEnum], { description: 'Those of their staff roles that every site has.' })
  roles(@Root() { roles }: Account): Role[] {
    return roles.filter(isReadyRole);
  }

  @FieldResolver(() => Boolean, { description: 'Whether they have any role, which opens the portal.' })
  isStaff(@Root() account: Account): boolean {
    return isStaff(account);
  }

  @FieldResolver(() => [String], {
    description: 'The scopes under which an admin session of theirs could make changes.',
  })
  staffScopes(@Ctx() ctx: Context, @Root() { roles }: Account): Promise<Scope[]> {
    return scopesOf(ctx, roles);
  }
}

export const roleEdits = editResolvers(
  { create: createRole, update: updateRole, remove: deleteRole },
  {
    scope: 'admin:users',
    type: StaffRoleType,
    input: StaffRoleInput,
    payload: ['StaffRolePayload', 'staffRole'],
    create: ['staffRoleCreate', 'Makes a role that nobody holds yet.'],
    update: ['staffRoleUpdate', 'Changes a role for its holders and their API tokens, from their next request on.'],
    remove: ['staffRoleDelete', "Deletes one of the church's own roles, and takes it from its holders."],
  },
);
