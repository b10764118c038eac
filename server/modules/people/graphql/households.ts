import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
} from 'type-graphql';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { createHousehold, updateHousehold } from '../actions/households.ts';
import type { Household } from '../entities/household.ts';
import { householdGreeting } from '../names.ts';
import { loadMembers } from '../queries/loaders.ts';
import { listHouseholds } from '../queries/people.ts';
import { HouseholdInput } from './inputs.ts';
import { PersonType } from './person-type.ts';
import { HouseholdType } from './record-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a household.' })
class HouseholdPayload extends Payload {
  @Field(() => HouseholdType, { nullable: true, description: 'The household as it now stands.' })
  household?: HouseholdType;
}

const HouseholdConnection = connectionOf('Household', HouseholdType);

@Resolver(() => HouseholdType)
export class HouseholdResolver {
  @Scoped('admin:people')
  @Query(() => HouseholdConnection, { description: 'Households by name, searched by name, address or member.' })
  households(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<HouseholdType>> {
    return listHouseholds(ctx, args);
  }

  @Rows(6)
  @FieldResolver(() => [PersonType], { description: 'Who lives there, adults first.' })
  members(@Ctx() ctx: Context, @Root() { id }: Household): Promise<PersonType[]> {
    return loadMembers(ctx, id);
  }

  @FieldResolver(() => String, { description: 'The greeting when none is chosen, such as "Rosa and Luis Muñoz".' })
  async defaultGreeting(@Ctx() ctx: Context, @Root() { id, name }: Household): Promise<string> {
    return householdGreeting({ name, greeting: null }, await loadMembers(ctx, id), ctx.language);
  }

  @Scoped('admin:people')
  @Mutation(() => HouseholdPayload, {
    description: 'Starts a household, or moves people out into one. Others join through `personUpdate`.',
  })
  async householdCreate(
    @Ctx() ctx: Context,
    @Arg('personId', () => ID, { description: 'Its first member.' }) personId: string,
    @Arg('input', () => HouseholdInput) input: HouseholdInput,
    @Arg('companionIds', () => [ID], { nullable: true, description: 'Others of that person’s household who move too.' })
    companionIds?: string[] | null,
  ): Promise<HouseholdPayload> {
    return { household: await createHousehold(ctx, personId, input, companionIds) };
  }

  @Scoped('admin:people')
  @Mutation(() => HouseholdPayload, { description: 'Changes a household’s name or address.' })
  async householdUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => HouseholdInput) input: HouseholdInput,
    @Arg('version', () => Int, { nullable: true, description: 'Refuses the change if this is no longer current.' })
    version?: number | null,
  ): Promise<HouseholdPayload> {
    return { household: await updateHousehold(ctx, id, input, version) };
  }
}
