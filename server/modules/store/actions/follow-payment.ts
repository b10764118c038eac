import { definePurpose, refundPayment, type PaymentState, type Purpose } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { HOLDING, Order } from '../entities/order.ts';
import { linesOf } from '../queries/orders.ts';
import { notifyBuyer } from '../templates.ts';
import { abandon, cancel, noteRefunds, place, step } from './order-steps.ts';
import { takeStock } from './stock.ts';

/** A payment that comes after its items were released gets them if they are still here, and is refunded if not. */
async function acceptPayment(tx: Context, order: Order, payment: PaymentState): Promise<void> {
  const before = order.status;
  const isNewlyPaid = payment.status === 'paid' && !order.paidAt;
  const hasItems =
    before === 'checkout' || (before === 'abandoned' && (await takeStock(tx, await linesOf(tx, [order.id]))));
  if (hasItems) await place(tx, order);
  if (isNewlyPaid) await step(tx, order, { kind: 'paid', cents: payment.cents }, { paidAt: payment.paidAt ?? tx.now });
  if (hasItems) return notifyBuyer(tx, order, 'placed');
  if (before === 'abandoned') return cancel(tx, order, 'soldOut');
  if (isNewlyPaid) await (before === 'cancelled' ? refundPayment(tx, payment.id) : notifyBuyer(tx, order, 'paid'));
}

export const storePurpose: Purpose = definePurpose('store', async (tx, payment) => {
  const order = await tx.db.findOne(Order, { where: { id: payment.referenceId }, lock: { mode: 'for_no_key_update' } });
  if (!order) return;
  const { status, refundedCents, disputedCents, hasRefundFailed } = payment;
  if (status === 'paid' || status === 'processing') await acceptPayment(tx, order, payment);
  if (status === 'expired' && order.status === 'checkout') await abandon(tx, order);
  if (status === 'failed' && HOLDING.includes(order.status)) await cancel(tx, order, 'paymentFailed');
  await noteRefunds(tx, order, refundedCents);
  const isOpenDispute = disputedCents > 0 && HOLDING.includes(order.status);
  await tx.db.update(
    Order,
    { id: order.id },
    { hasTrouble: isOpenDispute || (hasRefundFailed && payment.refundableCents > 0) },
  );
});
