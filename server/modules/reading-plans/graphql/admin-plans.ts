import { Arg, Ctx, FieldResolver, Int, Query, Resolver, Root } from 'type-graphql';
import { passageName } from '#modules/bible';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { editResolvers } from '#platform/graphql/edit-resolvers.ts';
import { planActions, suggestReadings } from '../actions/plans.ts';
import type { ReadingPlan } from '../entities/reading-plan.ts';
import { allPlans } from '../queries/plans.ts';
import { AdminReadingPlanType, ReadingPlanInput } from './types.ts';

@Resolver(() => AdminReadingPlanType)
export class AdminReadingPlanResolver {
  @Scoped('admin:content')
  @Query(() => [AdminReadingPlanType], { description: 'Every reading plan, the shortest first.' })
  adminReadingPlans(@Ctx() ctx: Context): Promise<AdminReadingPlanType[]> {
    return allPlans(ctx);
  }

  @Scoped('admin:content')
  @Costs(COSTS.rendering * 5)
  @Query(() => [String], { description: "A passage's chapters shared among the days, as `readings` for a plan." })
  suggestedReadings(
    @Ctx() ctx: Context,
    @Arg('passage', () => String, { description: 'Such as `Matthew-John`.' }) passage: string,
    @Arg('days', () => Int) days: number,
  ): string[] {
    return suggestReadings(ctx, { passage, days });
  }

  @FieldResolver(() => [String], { description: "A reference for each day, in the request's language." })
  readings(@Ctx() { language }: Context, @Root() plan: ReadingPlan): string[] {
    return plan.readings.map((reading) => passageName(reading, language));
  }
}

export const planEdits = editResolvers(planActions, {
  scope: 'admin:content',
  type: AdminReadingPlanType,
  input: ReadingPlanInput,
  payload: ['ReadingPlanPayload', 'plan'],
  create: ['readingPlanCreate', 'Adds a reading plan.'],
  update: ['readingPlanUpdate', "Changes a plan. Members' ticks follow their passages."],
  remove: ['readingPlanDelete', "Removes a plan, and members' progress in it, for good."],
});
