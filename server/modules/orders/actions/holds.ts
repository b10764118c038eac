import { inTransaction, type Context } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { Order } from '../entities/order.ts';
import { PURPOSE, readBalance } from '../queries/balance.ts';
import { cancelOrder } from './cancel.ts';
import { checkHoldAt, holdEnded, lockOrder } from './steps.ts';

/** How long a hold waits for Stripe to say how its checkout ended. */
const GRACE_MS = 5 * 60_000;

/**
 * Ends a hold whose time is up. It first waits for Stripe to close the checkout, so that a payment at the last second
 * keeps its items, but an outage cannot keep them from others for long.
 */
export async function endHoldIfDue(tx: Context, order: Order): Promise<void> {
  if (!order.heldUntil) return;
  const { payments } = await readBalance(tx, order);
  const closings = (...statuses: string[]): number[] =>
    payments.flatMap(({ status, closesAt }) => (statuses.includes(status) ? Number(closesAt) : []));
  // Stripe may close early a checkout that was to last as long as the hold.
  if (+order.heldUntil > Math.max(+tx.now, ...closings('expired'))) return;
  // A payment that has arrived is about to place the order.
  const waitUntil = Math.max(0, ...closings('open', 'processing', 'paid')) + GRACE_MS;
  if (waitUntil > +tx.now) return checkHoldAt(tx, order, new Date(waitUntil));
  await cancelOrder(tx, order, order.status === 'checkout' ? null : 'unclaimed');
}

export const checkHold: JobHandler = holdEnded.handledBy((ctx, { id }) =>
  inTransaction(ctx, async (tx) => {
    if (await tx.db.existsBy(Order, { id })) await endHoldIfDue(tx, await lockOrder(tx, Order, id));
  }),
);

/** Forgets who left a checkout unpaid, once no payment for it can still arrive. */
export const sweepOrders: JobHandler = {
  name: 'order-sweep',
  schedule: '23 * * * *',
  async run({ db, now }) {
    const olderThan = (days: number): string => `created_at < $1::timestamptz - interval '${days} days'`;
    await db.query(`UPDATE sales_order SET source_key = NULL WHERE source_key IS NOT NULL AND ${olderThan(1)}`, [now]);
    await db.query(
      `DELETE FROM sales_order sale WHERE status = 'abandoned' AND ${olderThan(30)} AND NOT EXISTS (
         SELECT FROM payment WHERE purpose = $2 AND reference_id = sale.id AND status NOT IN ('expired', 'failed'))`,
      [now, PURPOSE],
    );
  },
};
