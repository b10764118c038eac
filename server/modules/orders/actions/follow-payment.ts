import { definePurpose, type Purpose } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { loaderById } from '#platform/database/loaders.ts';
import type { Balance } from '../balance.ts';
import { HOLDING, isStanding, Order } from '../entities/order.ts';
import { kindOf } from '../kinds.ts';
import { PURPOSE, readBalance } from '../queries/balance.ts';
import { cancelOrder } from './cancel.ts';
import { endHoldIfDue } from './holds.ts';
import { recordRefunds, refundExcess } from './refunds.ts';
import { notifyOfChange, buyerOf, lockOrder, place, saveOrder, step } from './steps.ts';

/**
 * A payment that comes after its hold ran out gets the items if they are still there, and is refunded if not. One for a
 * checkout that somebody cancelled is always refunded, since its buyer may have ordered again.
 */
async function acceptPayment(tx: Context, order: Order, balance: Balance): Promise<void> {
  const { chargedCents, processingCents, unpaidCents, refundedCents, payments } = balance;
  const [before, wasPaid] = [order.status, order.paidAt !== null];
  const isLate = before === 'abandoned' && !order.cancelReason && refundedCents === 0;
  const isPlaced =
    unpaidCents <= processingCents &&
    (before === 'checkout' || (isLate && (await kindOf(tx, order).reclaim(tx, order))));
  const isNewlyPaid = chargedCents > 0 && !wasPaid;
  if (!order.paysOnline && !order.tender) await saveOrder(tx, order, { paysOnline: true, heldUntil: null });
  if (isPlaced) await place(tx, order);
  if (isNewlyPaid) {
    const paidAt = payments.findLast((each) => each.paidAt)?.paidAt ?? tx.now;
    await step(tx, order, { kind: 'paid', cents: chargedCents }, { paidAt });
  }
  if (isPlaced) await notifyOfChange(tx, order, 'placed');
  else if (before === 'abandoned') {
    // An order with money on it is kept for good, so it must be found when its buyer is exported or erased.
    await saveOrder(tx, order, { personId: await buyerOf(tx, order) });
    // A hold that lapsed partly paid was refunded then, and its buyer told.
    if (wasPaid) await saveOrder(tx, order, { status: 'cancelled' });
    else await cancelOrder(tx, order, order.cancelReason ?? 'soldOut');
  } else if (isNewlyPaid && isStanding(order)) await notifyOfChange(tx, order, 'paid');
}

/** Brings a locked order in line with its payments. Doing so twice changes nothing. */
export async function followPayments(tx: Context, order: Order): Promise<void> {
  const balance = await readBalance(tx, order);
  const hasBounced = order.paysOnline && !order.paidAt && balance.payments.at(-1)?.status === 'failed';
  if (balance.chargedCents + balance.processingCents > 0) await acceptPayment(tx, order, balance);
  else if (hasBounced && HOLDING.includes(order.status)) await cancelOrder(tx, order, 'paymentFailed');
  await endHoldIfDue(tx, order);
  await recordRefunds(tx, order, balance);
  // A refused refund comes back here, and asking again at once would never end.
  const excess = balance.hasRefundFailed ? 0 : await refundExcess(tx, order);
  if (excess > 0) await notifyOfChange(tx, order, 'overpaid', excess);
}

const loadOrder = loaderById(Order);

export const orderPayments: Purpose = definePurpose(PURPOSE, {
  async onChange(tx, { referenceId: id }) {
    if (await tx.db.existsBy(Order, { id })) await followPayments(tx, await lockOrder(tx, Order, id));
  },
  scope: (ctx, id) => loadOrder(ctx, id).then((order) => order && kindOf(ctx, order).scope),
  async adminPath(ctx, id) {
    const order = await ctx.db.findOneByOrFail(Order, { id });
    return kindOf(ctx, order).adminPath(order, ctx);
  },
});
