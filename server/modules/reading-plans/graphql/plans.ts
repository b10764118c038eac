import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { describePassage } from '#modules/bible';
import { ViewerType } from '#modules/identity';
import type { Context } from '#platform/context.ts';
import { Public, SameForEveryGuest, SignedIn } from '#platform/graphql/access-directives.ts';
import { Rows } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { leavePlan, markDay } from '../actions/progress.ts';
import type { ReadingPlan } from '../entities/reading-plan.ts';
import { findPublishedPlan, ownPlans, planPath, publishedPlans, type OwnPlan } from '../queries/plans.ts';
import { ReadingDayType, ReadingPlanType, ReadingProgressType } from './types.ts';

function daysOf({ language }: Context, { readings }: ReadingPlan): ReadingDayType[] {
  return readings.map((reading, index) => ({ number: index + 1, passage: describePassage(reading, language) }));
}

@Resolver(() => ReadingPlanType)
export class ReadingPlanResolver {
  @Public()
  @SameForEveryGuest()
  @Rows(10)
  @Query(() => [ReadingPlanType], { description: 'The published reading plans, the shortest first.' })
  readingPlans(@Ctx() ctx: Context): Promise<ReadingPlanType[]> {
    return publishedPlans(ctx);
  }

  @Public()
  @SameForEveryGuest()
  @Query(() => ReadingPlanType, { nullable: true, description: 'One published reading plan.' })
  readingPlan(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<ReadingPlanType | null> {
    return findPublishedPlan(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Its page on this site.' })
  path(@Root() plan: ReadingPlan): string {
    return planPath(plan);
  }

  @FieldResolver(() => Int, { description: 'How many days it takes.' })
  dayCount(@Root() { readings }: ReadingPlan): number {
    return readings.length;
  }

  @Rows(400)
  @FieldResolver(() => [ReadingDayType], { description: 'In order.' })
  days(@Ctx() ctx: Context, @Root() plan: ReadingPlan): ReadingDayType[] {
    return daysOf(ctx, plan);
  }
}

@Resolver(() => ReadingProgressType)
export class ReadingProgressResolver {
  @FieldResolver(() => ReadingDayType, { nullable: true, description: 'The first day not yet read; null at the end.' })
  next(@Ctx() ctx: Context, @Root() { plan, daysRead }: OwnPlan): ReadingDayType | undefined {
    return daysOf(ctx, plan).find(({ number }) => !daysRead.includes(number));
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Adds a plan to one's own. It changes nothing if it is there." })
  readingPlanStart(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return markDay(ctx, id);
  }

  @SignedIn()
  @Mutation(() => Payload, { description: 'Ticks or unticks a day, starting the plan if need be.' })
  readingPlanMark(
    @Ctx() ctx: Context,
    @Arg('id', () => ID) id: string,
    @Arg('day', () => Int) number: number,
    @Arg('isRead', () => Boolean) isRead: boolean,
  ): Promise<void> {
    return markDay(ctx, id, { number, isRead });
  }

  @SignedIn()
  @Mutation(() => Payload, { description: "Forgets one's progress in a plan." })
  readingPlanLeave(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return leavePlan(ctx, id);
  }
}

@Resolver(() => ViewerType)
export class OwnPlansResolver {
  @SignedIn()
  @FieldResolver(() => [ReadingProgressType], { description: 'The plans that they follow, the last used first.' })
  readingProgress(@Ctx() ctx: Context): Promise<ReadingProgressType[]> {
    return ownPlans(ctx);
  }
}
