import { cancelPayment } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { isStanding, type CancelReason, type Order } from '../entities/order.ts';
import { kindOf } from '../kinds.ts';
import { readBalance } from '../queries/balance.ts';
import { recordOrderAct } from '../relatives.ts';
import { refundExcess } from './refunds.ts';
import { notifyOfChange, step } from './steps.ts';

export async function closeCheckouts(tx: Context, order: Order): Promise<void> {
  for (const { id, status } of (await readBalance(tx, order)).payments)
    if (status === 'open') await cancelPayment(tx, id);
}

/**
 * Releases the items and refunds what was paid online. A checkout was never an order, so it ends as abandoned; with no
 * reason, it ran out of time.
 */
export async function cancelOrder(tx: Context, order: Order, cancelReason: CancelReason | null): Promise<void> {
  const [wasStanding, status] = [isStanding(order), order.status === 'checkout' ? 'abandoned' : 'cancelled'] as const;
  await step(tx, order, { kind: status }, { status, cancelReason, heldUntil: null });
  if (status === 'cancelled' && cancelReason === 'buyer') await recordOrderAct(tx, order, 'cancelled');
  if (wasStanding) await kindOf(tx, order).release?.(tx, order);
  await closeCheckouts(tx, order);
  await refundExcess(tx, order);
  await notifyOfChange(tx, order, wasStanding ? status : 'paidTooLate');
}
