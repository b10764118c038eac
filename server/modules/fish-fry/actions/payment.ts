import { definePurpose, refreshPayment, refundPayment } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { invalidatePublicCache } from '#platform/http/public-cache.ts';
import { isStanding, type Order } from '../entities/order.ts';
import { orderByToken } from '../queries/orders.ts';
import { notifyBuyer } from '../templates.ts';
import { changeOrder } from './basket.ts';
import { lockOrder } from './cancel.ts';
import { confirmOrder } from './confirm.ts';

export const platePayments = definePurpose('fish-fry', async (tx, payment) => {
  const { fry, order } = await lockOrder(tx, payment.referenceId);
  if (order.status === 'held' && payment.status === 'paid') {
    await confirmOrder(tx, fry, await changeOrder(tx, order, { status: 'confirmed' }));
  } else if (order.status === 'held' && (payment.status === 'expired' || payment.status === 'failed')) {
    await changeOrder(tx, order, { status: 'abandoned' });
    await invalidatePublicCache(tx);
  } else if (!isStanding(order) && payment.status === 'paid') {
    // The payment arrived as the order was cancelled. Its plates may be sold already, so refund it.
    if (payment.refundableCents > 0 && !payment.hasRefundFailed) await refundPayment(tx, payment.id);
    if (order.status === 'abandoned')
      await notifyBuyer(tx, fry, await changeOrder(tx, order, { status: 'cancelled' }), 'cancelled');
  }
});

/** For the page that a buyer returns to, which may be reached before Stripe's webhook has come. */
export async function refreshedOrder(ctx: Context, token: string): Promise<Order | null> {
  const order = await orderByToken(ctx, token);
  if (order?.status !== 'held' || !order.paymentId) return order;
  await refreshPayment(ctx, order.paymentId);
  return orderByToken(ctx, token);
}
