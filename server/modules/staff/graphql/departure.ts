import { Ctx, FieldResolver, Resolver } from 'type-graphql';
import { DepartureType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { tokensRestingOnCaller } from '../queries/api-tokens.ts';

@Resolver(() => DepartureType)
export class DepartureResolver {
  @Costs(COSTS.statement * 2)
  @FieldResolver(() => [String], { description: 'The API tokens that would stop, unless someone takes them over.' })
  apiTokenNames(@Ctx() ctx: Context): Promise<string[]> {
    return tokensRestingOnCaller(ctx);
  }
}
