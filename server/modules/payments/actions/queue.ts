import type { Context } from '#platform/context.ts';
import { defineEvent } from '#platform/jobs/jobs.ts';

export const paymentSync = defineEvent<{ id: string }>('payment-sync');
export const subscriptionSync = defineEvent<{ id: string }>('subscription-sync');

/** The key folds a burst of webhooks about one row into one reading. */
export function queuePaymentSync(ctx: Context, id: string): Promise<void> {
  return paymentSync.publish(ctx, { id }, { key: `payment-sync ${id}` });
}

export function queueSubscriptionSync(ctx: Context, id: string): Promise<void> {
  return subscriptionSync.publish(ctx, { id }, { key: `subscription-sync ${id}` });
}
