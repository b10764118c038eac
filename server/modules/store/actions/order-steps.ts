import { personForSender } from '#modules/identity';
import { cancelPayment, refundPayment } from '#modules/payments';
import type { Context } from '#platform/context.ts';
import { lockForEdit } from '#platform/database/editing.ts';
import { HOLDING, Order, type CancelReason, type OrderStep } from '../entities/order.ts';
import { linesOf } from '../queries/orders.ts';
import { storeSettings } from '../queries/settings.ts';
import { notifyBuyer } from '../templates.ts';
import { returnStock } from './stock.ts';

const DAY_MS = 24 * 60 * 60_000;

export function lockOrder(tx: Context, id: string, version?: number | null): Promise<Order> {
  return lockForEdit(tx, Order, { id, version });
}

/** Changes a locked order, in the database and in place, and adds the step to its history. */
export async function step(
  tx: Context,
  order: Order,
  what: Pick<OrderStep, 'kind' | 'cents'>,
  changes: Partial<Order> = {},
): Promise<void> {
  const by = ['admin', 'integrator'].includes(tx.actor.kind) ? tx.actor.name : undefined;
  const all = {
    ...changes,
    version: order.version + 1,
    history: [...order.history, { ...what, by, at: tx.now.toISOString() }],
  };
  await tx.db.update(Order, { id: order.id }, all);
  Object.assign(order, all);
}

export async function pickupDeadline(tx: Context): Promise<Date> {
  return new Date(tx.now.getTime() + (await storeSettings(tx)).pickupDays * DAY_MS);
}

/** A buyer enters the church's people only now, so a checkout that is left unpaid adds nobody. */
export async function place(tx: Context, order: Order): Promise<void> {
  const isNamed = order.firstName && order.lastName && (order.email ?? order.phone);
  const personId = order.personId ?? (isNamed ? await personForSender(tx, order, 'admin:store') : null);
  const heldUntil = order.paymentId ? null : await pickupDeadline(tx);
  await step(tx, order, { kind: 'placed' }, { status: 'open', personId, heldUntil });
}

async function releaseItems(tx: Context, { id, status }: Order): Promise<void> {
  if (!HOLDING.includes(status)) return;
  const lines = await linesOf(tx, [id]);
  await returnStock(
    tx,
    lines.map(({ variantId, quantity, restocked }) => ({ variantId, quantity: quantity - restocked })),
  );
}

/** Ends a checkout that nobody paid. It was never an order, so nobody is told. */
export async function abandon(tx: Context, order: Order): Promise<void> {
  await releaseItems(tx, order);
  if (order.paymentId) await cancelPayment(tx, order.paymentId);
  await step(tx, order, { kind: 'abandoned' }, { status: 'abandoned', heldUntil: null });
}

/** Puts the items back and returns whatever was paid: through Stripe, or by the hand of whoever cancels. */
export async function cancel(tx: Context, order: Order, cancelReason: CancelReason): Promise<void> {
  const { paymentId, paidAt, totalCents } = order;
  const owed = paidAt ? totalCents - order.refundedCents : 0;
  await releaseItems(tx, order);
  await step(tx, order, { kind: 'cancelled' }, { status: 'cancelled', cancelReason, heldUntil: null });
  if (paymentId && !paidAt) await cancelPayment(tx, paymentId);
  if (paymentId && owed > 0) await refundPayment(tx, paymentId);
  if (!paymentId && owed > 0) await step(tx, order, { kind: 'refunded', cents: owed }, { refundedCents: totalCents });
  await notifyBuyer(tx, order, 'cancelled');
}

/** A whole refund of what has not been handed over is a cancellation, wherever it was made. */
export async function noteRefunds(tx: Context, order: Order, refundedCents: number): Promise<void> {
  const cents = refundedCents - order.refundedCents;
  if (cents === 0) return;
  await step(tx, order, { kind: 'refunded', cents }, { refundedCents });
  if (refundedCents === order.totalCents && HOLDING.includes(order.status)) await cancel(tx, order, 'refunded');
  else if (cents > 0) await notifyBuyer(tx, order, 'refunded', cents);
}
