import { signedInAs, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { readFields, wholeNumber } from '#platform/input.ts';
import { ReadingProgress } from '../entities/reading-plan.ts';
import { findPublishedPlan } from '../queries/plans.ts';

/** One statement, so that ticks from two devices both count. With no day it only starts the plan. */
export async function markDay(ctx: Context, planId: string, day?: { number: number; isRead: boolean }): Promise<void> {
  const { readings } = found(await findPublishedPlan(ctx, planId));
  if (day) readFields({ day: day.number }, { day: wholeNumber(1, readings.length) });
  await ctx.db.query(
    `INSERT INTO reading_progress AS progress (account_id, plan_id, days_read, updated_at) VALUES ($1, $2, $3, $5)
     ON CONFLICT (account_id, plan_id) DO UPDATE SET updated_at = $5,
       days_read = ARRAY(SELECT unnest(array_remove(progress.days_read, $4) || $3::integer[]) ORDER BY 1)`,
    [signedInAs(ctx).accountId, planId, day?.isRead ? [day.number] : [], day?.number ?? 0, ctx.now],
  );
}

export async function leavePlan(ctx: Context, planId: string): Promise<void> {
  await ctx.db.delete(ReadingProgress, { accountId: signedInAs(ctx).accountId, planId });
}
