import { LessThan } from 'typeorm';
import { saveOrder } from '#modules/orders';
import { inTransaction, type Context } from '#platform/context.ts';
import type { DueDate } from '#platform/module.ts';
import { FishFryOrder } from '../entities/order.ts';
import { lockFishFry } from '../queries/fish-fry.ts';
import { notifyBuyer } from '../templates.ts';

export async function remindBuyers(ctx: Context, { id: dateId, day, isToday, signedUpBefore }: DueDate): Promise<void> {
  const waiting = { dateId, status: 'open', isReminded: false, createdAt: LessThan(signedUpBefore) } as const;
  if (!(await ctx.db.existsBy(FishFryOrder, waiting))) return;
  await inTransaction(ctx, async (tx) => {
    const fry = await lockFishFry(tx, dateId);
    for (const order of fry.date.day === day ? await tx.db.findBy(FishFryOrder, waiting) : []) {
      await saveOrder(tx, order, { isReminded: true });
      await notifyBuyer(tx, fry, order, isToday ? 'today' : 'reminder');
    }
  });
}
