import { paymentsFor } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { defineLoader } from '#platform/database/loaders.ts';
import { balanceOf, type Balance } from '../balance.ts';
import type { Order } from '../entities/order.ts';

export const PURPOSE = 'order';

const loadPayments = defineLoader((ctx, ids) => paymentsFor(ctx, PURPOSE, ids));

/** For resolvers and lists. */
export async function loadBalance(ctx: Context, order: Order): Promise<Balance> {
  return balanceOf(order, await loadPayments(ctx, order.id));
}

/** Reads afresh, for an action. */
export async function readBalance(ctx: Context, order: Order): Promise<Balance> {
  const [payments = []] = await paymentsFor(ctx, PURPOSE, [order.id]);
  return balanceOf(order, payments);
}

/** SQL for what the church holds of the online payments of the order `alias`, before Stripe's fees. */
export const onlineTakings = (alias: string): string =>
  `(SELECT coalesce(sum(cents - payment.refunded_cents - disputed_cents), 0) FROM payment
    WHERE purpose = '${PURPOSE}' AND reference_id = ${alias}.id AND payment.status = 'paid')`;
