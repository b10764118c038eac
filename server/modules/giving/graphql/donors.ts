import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { personName, PersonType, type Person } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { addDonor, addDonorAddress, mergeDeletedDonor } from '../actions/donors.ts';
import { addressOf, findDonor, listDonors, loadPersonGiving, MOST_MATCHES, searchDonors } from '../queries/donors.ts';
import { DonorAddressInput, DonorInput, DonorType, PersonGivingType } from './donor-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a donor.' })
class DonorPayload extends Payload {
  @Field(() => DonorType, { nullable: true, description: 'As they now stand.' })
  donor?: DonorType;
}

const DonorConnection = connectionOf('Donor', DonorType);

@Resolver(() => DonorType)
export class DonorResolver {
  @Scoped('admin:giving')
  @Query(() => [DonorType], { description: `Up to ${MOST_MATCHES} people, for two letters or more, best first.` })
  donorSearch(@Ctx() ctx: Context, @Arg('search', () => String) search: string): Promise<DonorType[]> {
    return searchDonors(ctx, search);
  }

  @Scoped('admin:giving')
  @Query(() => DonorConnection, { description: 'Everyone with a gift or a pledge, by last name.' })
  donors(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<DonorType>> {
    return listDonors(ctx, args);
  }

  @Scoped('admin:giving')
  @Query(() => DonorType, { nullable: true, description: 'One person, whether or not they have given.' })
  donor(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<DonorType | null> {
    return findDonor(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Their full name.' })
  name(@Root() person: Person): string {
    return personName(person);
  }

  @FieldResolver(() => Boolean, { description: 'Their record was deleted, and is kept only for its giving.' })
  isDeleted(@Root() { deletedAt }: Person): boolean {
    return Boolean(deletedAt);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Where a statement can be mailed, on one line.' })
  address(@Ctx() ctx: Context, @Root() person: Person): Promise<string | null> {
    return addressOf(ctx, person);
  }

  @FieldResolver(() => PersonGivingType, { description: 'What they have given.' })
  giving(@Ctx() ctx: Context, @Root() { id }: Person): Promise<PersonGivingType> {
    return loadPersonGiving(ctx, id);
  }

  @Scoped('admin:giving')
  @Mutation(() => DonorPayload, { description: 'Adds a person to the directory, subscribed to nothing.' })
  async donorCreate(@Ctx() ctx: Context, @Arg('input', () => DonorInput) input: DonorInput): Promise<DonorPayload> {
    return { donor: await addDonor(ctx, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => DonorPayload, { description: 'Gives a mailing address to a donor who has none.' })
  async donorAddressAdd(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => DonorAddressInput) input: DonorAddressInput,
  ): Promise<DonorPayload> {
    return { donor: await addDonorAddress(ctx, id, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => DonorPayload, { description: 'Moves all the giving of a deleted donor to another record.' })
  async donorMerge(
    @Ctx() ctx: Context,
    @Arg('fromId', () => ID) fromId: string,
    @Arg('intoId', () => ID) intoId: string,
  ): Promise<DonorPayload> {
    return { donor: await mergeDeletedDonor(ctx, fromId, intoId) };
  }
}

@Resolver(() => PersonType)
export class PersonGivingResolver {
  @Scoped('admin:giving')
  @FieldResolver(() => PersonGivingType, { nullable: true, description: 'What they have given.' })
  giving(@Ctx() ctx: Context, @Root() { id }: Person): Promise<PersonGivingType> {
    return loadPersonGiving(ctx, id);
  }
}
