import { Arg, Args, Ctx, Field, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { loadPerson } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { found } from '#platform/errors.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf } from '#platform/graphql/connection.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { Cents } from '#platform/graphql/scalars.ts';
import { addPledge, deletePledge, updatePledge } from '../actions/pledges.ts';
import type { Pledge } from '../entities/pledge.ts';
import { loadFund } from '../queries/funds.ts';
import { listPledges, loadPledgeProgress, pledgesByFund } from '../queries/pledges.ts';
import { DonorType } from './donor-types.ts';
import { FundType } from './fund-type.ts';
import { FundPledgesType, PledgeInput, PledgeListArgs, PledgeType } from './pledge-types.ts';

@ObjectType({ description: 'The outcome of adding or changing a pledge.' })
class PledgePayload extends Payload {
  @Field(() => PledgeType, { nullable: true, description: 'As it now stands.' })
  pledge?: PledgeType;
}

const PledgeConnection = connectionOf('Pledge', PledgeType);

@Resolver(() => PledgeType)
export class PledgeResolver {
  @Scoped('admin:giving')
  @Query(() => PledgeConnection, { description: "Pledges, by their donor's last name." })
  pledges(@Ctx() ctx: Context, @Args(() => PledgeListArgs) args: PledgeListArgs): Promise<Page<PledgeType>> {
    return listPledges(ctx, args);
  }

  @Scoped('admin:giving')
  @Query(() => [FundPledgesType], { description: 'The progress of the pledges that have not ended, for each fund.' })
  pledgesByFund(@Ctx() ctx: Context): Promise<FundPledgesType[]> {
    return pledgesByFund(ctx);
  }

  @FieldResolver(() => DonorType, { description: 'Who promised.' })
  async donor(@Ctx() ctx: Context, @Root() { personId }: Pledge): Promise<DonorType> {
    return found(await loadPerson(ctx, personId));
  }

  @FieldResolver(() => FundType, { description: 'What for.' })
  async fund(@Ctx() ctx: Context, @Root() { fundId }: Pledge): Promise<FundType> {
    return found(await loadFund(ctx, fundId));
  }

  @FieldResolver(() => Cents, { description: 'Given to the fund within the period, net of reversals.' })
  givenCents(@Ctx() ctx: Context, @Root() { id }: Pledge): Promise<number> {
    return loadPledgeProgress(ctx, id);
  }

  @Scoped('admin:giving')
  @Mutation(() => PledgePayload, { description: 'Records a pledge.' })
  async pledgeCreate(@Ctx() ctx: Context, @Arg('input', () => PledgeInput) input: PledgeInput): Promise<PledgePayload> {
    return { pledge: await addPledge(ctx, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => PledgePayload, { description: 'Changes a pledge.' })
  async pledgeUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => PledgeInput) input: PledgeInput,
    @VersionArg() version?: number | null,
  ): Promise<PledgePayload> {
    return { pledge: await updatePledge(ctx, id, input, version) };
  }

  @Scoped('admin:giving')
  @Mutation(() => Payload, { description: 'Deletes a pledge. Its gifts stay.' })
  pledgeDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deletePledge(ctx, id);
  }
}
