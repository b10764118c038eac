import { In, LessThan } from 'typeorm';
import { inTransaction } from '#platform/context.ts';
import type { JobHandler } from '#platform/jobs/jobs.ts';
import { HOLDING, Order } from '../entities/order.ts';
import { abandon, cancel, lockOrder } from './order-steps.ts';

/** Stripe normally ends a checkout first. This is for when it cannot be reached. */
const GRACE_MS = 5 * 60_000;
const ABANDONED_KEPT_MS = 30 * 24 * 60 * 60_000;

export const releaseHolds: JobHandler = {
  name: 'store-release-holds',
  schedule: '*/10 * * * *',
  async run(ctx) {
    const due = new Date(ctx.now.getTime() - GRACE_MS);
    for (const { id } of await ctx.db.findBy(Order, { status: In([...HOLDING]), heldUntil: LessThan(due) })) {
      await inTransaction(ctx, async (tx) => {
        const order = await lockOrder(tx, id);
        if (!order.heldUntil || order.heldUntil >= due) return;
        await (order.status === 'checkout' ? abandon(tx, order) : cancel(tx, order, 'unclaimed'));
      });
    }
    await ctx.db.delete(Order, {
      status: 'abandoned',
      createdAt: LessThan(new Date(ctx.now.getTime() - ABANDONED_KEPT_MS)),
    });
  },
};
