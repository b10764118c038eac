import { Arg, Ctx, Field, FieldResolver, ID, Int, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { passageName } from '#modules/bible';
import type { Context } from '#platform/context.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { VersionArg } from '#platform/graphql/publishing.ts';
import { createPlan, deletePlan, suggestReadings, updatePlan } from '../actions/plans.ts';
import type { ReadingPlan } from '../entities/reading-plan.ts';
import { allPlans } from '../queries/plans.ts';
import { AdminReadingPlanType, ReadingPlanInput } from './types.ts';

@ObjectType({ description: 'The outcome of adding or changing a reading plan.' })
class ReadingPlanPayload extends Payload {
  @Field(() => AdminReadingPlanType, { nullable: true, description: 'The plan as it now stands.' })
  plan?: AdminReadingPlanType;
}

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

  @Scoped('admin:content')
  @Mutation(() => ReadingPlanPayload, { description: 'Adds a reading plan.' })
  async readingPlanCreate(
    @Ctx() ctx: Context,
    @Arg('input', () => ReadingPlanInput) input: ReadingPlanInput,
  ): Promise<ReadingPlanPayload> {
    return { plan: await createPlan(ctx, input) };
  }

  @Scoped('admin:content')
  @Mutation(() => ReadingPlanPayload, { description: "Changes a plan. Members' ticks follow their passages." })
  async readingPlanUpdate(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('input', () => ReadingPlanInput) input: ReadingPlanInput,
    @VersionArg() version?: number | null,
  ): Promise<ReadingPlanPayload> {
    return { plan: await updatePlan(ctx, id, input, version) };
  }

  @Scoped('admin:content')
  @Mutation(() => Payload, { description: "Removes a plan, and members' progress in it, for good." })
  readingPlanDelete(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return deletePlan(ctx, id);
  }
}
