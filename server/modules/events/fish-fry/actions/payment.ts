import type { Context } from '../../../../platform/context.ts';
import { announcePublicChange } from '../../../../platform/public-cache.ts';
import { definePurpose, refreshPayment, refundPayment } from '../../../payments/index.ts';
import { isStanding, type Order } from '../entities/order.ts';
import { tellBuyer } from '../letters.ts';
import { orderByToken } from '../queries/orders.ts';
import { changeOrder } from './basket.ts';
import { lockOrder } from './cancel.ts';
import { announceOrder } from './confirm.ts';

export const platePayments = definePurpose('fish-fry', async (tx, payment) => {
  const { fry, order } = await lockOrder(tx, payment.referenceId);
  if (order.status === 'held' && payment.status === 'paid') {
    await announceOrder(tx, fry, await changeOrder(tx, order, { status: 'confirmed' }));
  } else if (order.status === 'held' && (payment.status === 'expired' || payment.status === 'failed')) {
    await changeOrder(tx, order, { status: 'abandoned' });
    await announcePublicChange(tx);
  } else if (!isStanding(order) && payment.status === 'paid') {
    // It was paid in the moment that it was called off, and its plates may have gone to someone else.
    if (payment.refundableCents > 0 && !payment.hasRefundFailed) await refundPayment(tx, payment.id);
    if (order.status === 'abandoned')
      await tellBuyer(tx, fry, await changeOrder(tx, order, { status: 'cancelled' }), 'cancelled');
  }
});

/** For the page that a buyer returns to, which may be reached before Stripe's webhook has come. */
export async function refreshedOrder(ctx: Context, token: string): Promise<Order | null> {
  const order = await orderByToken(ctx, token);
  if (order?.status !== 'held' || !order.paymentId) return order;
  await refreshPayment(ctx, order.paymentId);
  return orderByToken(ctx, token);
}
