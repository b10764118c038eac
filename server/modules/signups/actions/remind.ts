import { Raw, type FindOptionsWhere } from 'typeorm';
import { inTransaction, type Context } from '#platform/context.ts';
import type { DueDate } from '#platform/module.ts';
import { Signup } from '../entities/signup.ts';
import { lockAnySignup } from '../roster.ts';

/** One transaction for each, so that a long roster does not hold up new sign-ups. */
export async function remindSignups(ctx: Context, due: DueDate, where: FindOptionsWhere<Signup>): Promise<void> {
  const waiting = { ...where, status: 'confirmed' as const };
  for (const { id } of await ctx.db.findBy(Signup, waiting)) {
    await inTransaction(ctx, async (tx) => {
      if (!(await tx.db.existsBy(Signup, { id }))) return;
      const { roster, signup } = await lockAnySignup(tx, id);
      const isDue = roster.date?.id === due.id && roster.date.day === due.day;
      if (isDue && (await tx.db.existsBy(Signup, { ...waiting, id }))) await roster.notify(signup, 'reminder');
    });
  }
}

export function remindOfDate(ctx: Context, due: DueDate): Promise<void> {
  const remindedOf = Raw((column) => `${column} IS DISTINCT FROM :day`, { day: due.day });
  return remindSignups(ctx, due, { dateId: due.id, remindedOf });
}
