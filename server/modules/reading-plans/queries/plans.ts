import { In } from 'typeorm';
import { signedInAs, type Context } from '#platform/context.ts';
import { publishedBy } from '#platform/database/publishing.ts';
import { isId } from '#platform/input.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { ReadingPlan, ReadingProgress } from '../entities/reading-plan.ts';

export interface OwnPlan {
  plan: ReadingPlan;
  daysRead: number[];
}

export const planPath = ({ id }: ReadingPlan): string => `/study/plans/${id}`;

const shortestFirst = (plans: ReadingPlan[]): ReadingPlan[] =>
  plans.sort((a, b) => a.readings.length - b.readings.length || a.id.localeCompare(b.id));

export async function publishedPlans({ db, now }: Context): Promise<ReadingPlan[]> {
  return shortestFirst(await db.findBy(ReadingPlan, publishedBy(now)));
}

export async function findPublishedPlan({ db, now }: Context, id: string): Promise<ReadingPlan | null> {
  return isId(id) ? db.findOneBy(ReadingPlan, { id, ...publishedBy(now) }) : null;
}

export async function allPlans({ db }: Context): Promise<ReadingPlan[]> {
  return shortestFirst(await db.find(ReadingPlan));
}

async function plansOf({ db }: Context, accountId: string, where = {}): Promise<OwnPlan[]> {
  const progress = await db.find(ReadingProgress, { where: { accountId }, order: { updatedAt: 'DESC' } });
  const plans = await db.findBy(ReadingPlan, { id: In(progress.map(({ planId }) => planId)), ...where });
  return progress.flatMap(({ planId, daysRead }) =>
    plans.filter(({ id }) => id === planId).map((plan) => ({ plan, daysRead })),
  );
}

export function ownPlans(ctx: Context): Promise<OwnPlan[]> {
  return plansOf(ctx, signedInAs(ctx).accountId, publishedBy(ctx.now));
}

export async function exportPlans(ctx: Context, accountId: string): Promise<Record<string, unknown>> {
  const plans = await plansOf(ctx, accountId);
  return {
    readingPlans: plans.map(({ plan, daysRead }) => ({ plan: inLanguage(plan.title, ctx.language), daysRead })),
  };
}
