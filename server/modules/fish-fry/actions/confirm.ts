import { IsNull, LessThan } from 'typeorm';
import { churchDetails } from '#modules/church';
import { signedUp } from '#modules/people';
import { startOf } from '#modules/scheduling';
import { inTransaction, type Context } from '#platform/context.ts';
import type { DueDate } from '#platform/module.ts';
import { Order } from '../entities/order.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { notifyBuyer } from '../templates.ts';
import { changeOrder } from './basket.ts';

export async function remindBuyers(ctx: Context, { id: dateId, day, isToday, signedUpBefore }: DueDate): Promise<void> {
  const waiting = {
    dateId,
    status: 'confirmed',
    isReminded: false,
    pickedUpAt: IsNull(),
    createdAt: LessThan(signedUpBefore),
  } as const;
  if (!(await ctx.db.existsBy(Order, waiting))) return;
  await inTransaction(ctx, async (tx) => {
    const fry = await lockFishFry(tx, dateId);
    for (const order of fry.date.day === day ? await tx.db.findBy(Order, waiting) : []) {
      await notifyBuyer(tx, fry, await changeOrder(tx, order, { isReminded: true }), isToday ? 'today' : 'reminder');
    }
  });
}

export async function confirmOrder(tx: Context, fry: FishFry, order: Order): Promise<void> {
  const { event, date } = fry;
  await notifyBuyer(tx, fry, order, 'confirmed');
  if (order.source !== 'site' || !order.personId) return;
  await signedUp.publish(tx, {
    kind: 'event',
    personId: order.personId,
    key: order.id,
    subject: event.title,
    startsAt: startOf(date, (await churchDetails(tx)).timeZone).toISOString(),
    rosterPath: `/admin/fish-fry-archive/${date.id}`,
  });
}
