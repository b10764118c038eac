import { Arg, Ctx, Field, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, Scoped } from '#platform/graphql/access-directives.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { addFund, MOST_FUNDS, moveFund, updateFund } from '../actions/funds.ts';
import { allFunds, openFunds } from '../queries/funds.ts';
import { AdminFundType, FundInput, FundType } from './fund-type.ts';

@ObjectType({ description: 'The outcome of adding or changing a fund.' })
class FundPayload extends Payload {
  @Field(() => AdminFundType, { nullable: true, description: 'As it now stands.' })
  fund?: AdminFundType;
}

@Resolver()
export class FundResolver {
  @Public()
  @SameForEveryGuest()
  @Query(() => [FundType], { description: 'The funds that a donor may give to, the default first.' })
  funds(@Ctx() ctx: Context): Promise<FundType[]> {
    return openFunds(ctx);
  }

  @Scoped('admin:giving')
  @Query(() => [AdminFundType], { description: `Every fund, in order. There are at most ${MOST_FUNDS}.` })
  adminFunds(@Ctx() ctx: Context): Promise<AdminFundType[]> {
    return allFunds(ctx);
  }

  @Scoped('admin:giving')
  @Mutation(() => FundPayload, { description: 'Adds a fund at the end.' })
  async fundCreate(@Ctx() ctx: Context, @Arg('input', () => FundInput) input: FundInput): Promise<FundPayload> {
    return { fund: await addFund(ctx, input) };
  }

  @Scoped('admin:giving')
  @Mutation(() => FundPayload, { description: 'Changes or closes a fund. None is ever deleted.' })
  async fundUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => FundInput) input: FundInput,
    @VersionArg() version?: number | null,
  ): Promise<FundPayload> {
    return { fund: await updateFund(ctx, id, input, version) };
  }

  @Scoped('admin:giving')
  @Mutation(() => Payload, { description: 'Moves a fund to a place in `adminFunds`, counted from 0.' })
  fundMove(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('position', () => Int) position: number,
  ): Promise<void> {
    return moveFund(ctx, id, position);
  }
}
