import { cancelPayment, canPayOnline, refundPayment } from '#modules/payments';
import { inTransaction, type Context } from '#platform/context.ts';
import { found } from '#platform/errors.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { isStanding, Order } from '../entities/order.ts';
import { fishFryErrors as errors } from '../errors.ts';
import { lockFishFry, type FishFry } from '../queries/fish-fry.ts';
import { canCancel, orderByToken } from '../queries/orders.ts';
import { notifyBuyer } from '../templates.ts';
import { changeOrder } from './basket.ts';

export async function lockOrder(tx: Context, id: string): Promise<{ fry: FishFry; order: Order }> {
  const fry = await lockFishFry(tx, found(await tx.db.findOneBy(Order, { id })).dateId);
  return { fry, order: await tx.db.findOneByOrFail(Order, { id }) };
}

/** Frees its plates, and sends back what was paid online. Cash is marked as returned by whoever hands it back. */
export async function callOff(
  tx: Context,
  fry: FishFry,
  order: Order,
  occasion: 'cancelled' | 'calledOff' = 'cancelled',
): Promise<Order> {
  if (!isStanding(order)) return order;
  const ended = await changeOrder(tx, order, { status: order.status === 'held' ? 'abandoned' : 'cancelled' });
  if (order.paymentId) await cancelPayment(tx, order.paymentId);
  if (order.paymentId && canPayOnline(tx)) await refundPayment(tx, order.paymentId);
  if (order.status === 'confirmed') await notifyBuyer(tx, fry, ended, occasion);
  return ended;
}

export async function cancelOwnOrder(ctx: Context, token: string): Promise<void> {
  const { id } = found(await orderByToken(ctx, token));
  await inTransaction(ctx, async (tx) => {
    const { fry, order } = await lockOrder(tx, id);
    if (isStanding(order) && !(await canCancel(tx, order))) throw errors.FISH_FRY_TOO_LATE_TO_CANCEL();
    await callOff(tx, fry, order);
  });
  await invalidatePublicCache(ctx);
}
