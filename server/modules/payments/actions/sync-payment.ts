import type Stripe from 'stripe';
import { IsNull, MoreThan } from 'typeorm';
import { hasAllowance } from '#platform/access/rate-limit.ts';
import { inTransaction, type Context } from '#platform/context.ts';
import { checkoutsToClose } from '../card-testing.ts';
import { differs, untilSaved } from '../changes.ts';
import { sum } from '#platform/money/cents.ts';
import { Payment } from '../entities/payment.ts';
import { Refund } from '../entities/refund.ts';
import { Subscription } from '../entities/subscription.ts';
import { alertOfFailedRefund } from '../failed-refunds.ts';
import { emitPaymentChanged, handleChangeNow } from '../purposes.ts';
import { paymentState, type PaymentState } from '../queries/payments.ts';
import { isRefusal, stripeOf } from '../stripe/client.ts';
import { readCheckout, readInvoice, type Reading } from '../stripe/read-payment.ts';
import { cancelPayment } from './checkout.ts';
import { changeOwed } from './owed.ts';
import { queueSubscriptionSync } from './queue.ts';

const REFRESHES = { name: 'payment-refresh', attempts: 40, minutes: 1 };

const isDue = ({ now }: Context, { closesAt }: Payment): boolean => closesAt !== null && closesAt <= now;

async function closeCheckout(stripe: Stripe, sessionId: string): Promise<void> {
  // It is refused when the payer got there first, which the next reading shows.
  await stripe.v1.checkout.sessions.expire(sessionId).catch((error: unknown) => {
    if (!isRefusal(stripe, error)) throw error;
  });
}

async function read(ctx: Context, payment: Payment): Promise<Reading> {
  const { sessionId, invoiceId } = payment;
  if (invoiceId) return readInvoice(await stripeOf(ctx), invoiceId);
  if (sessionId) return readCheckout(await stripeOf(ctx), sessionId);
  return { facts: { status: isDue(ctx, payment) ? 'expired' : payment.status } };
}

async function saveRefunds(tx: Context, payment: Payment, { facts, refunds }: Reading): Promise<boolean> {
  const changed = (await tx.db.findBy(Refund, { paymentId: payment.id })).filter(
    ({ id, status }) => refunds?.has(id) && refunds.get(id) !== status,
  );
  const total = (isCounted: (refund: Refund) => boolean): number =>
    sum(changed.filter(isCounted).map(({ cents }) => cents));
  const failedCents = total(({ id }) => refunds?.get(id) === 'failed');
  const oursCents = total(({ id }) => refunds?.get(id) === 'made') - total(({ status }) => status === 'made');
  const atStripeCents = (facts.refundedCents ?? payment.refundedCents) - payment.refundedCents - oursCents;
  // One that we had given up on was made after all.
  const lateCents = total(({ status }) => status === 'failed');
  const owedCents = failedCents - lateCents - Math.max(0, atStripeCents);
  if (owedCents !== 0) await changeOwed(tx, payment.id, owedCents);
  for (const { id } of changed) await tx.db.update(Refund, { id }, { status: refunds?.get(id) });
  if (failedCents > 0) await alertOfFailedRefund(tx, payment);
  return changed.length > 0;
}

async function followCheckout(tx: Context, id: string, { facts, subscription }: Reading): Promise<void> {
  const unlinked = { id, stripeId: IsNull() };
  if (facts.status === 'expired') await tx.db.update(Subscription, unlinked, { status: 'abandoned' });
  if (!subscription) return;
  await tx.db.update(Subscription, unlinked, { stripeId: subscription });
  await queueSubscriptionSync(tx, id);
}

/** False when the row changed while Stripe was being asked. */
function save(ctx: Context, before: Payment, reading: Reading): Promise<boolean> {
  return inTransaction(ctx, async (tx) => {
    const { id, subscriptionId } = before;
    const payment = await tx.db.findOneOrFail(Payment, { where: { id }, lock: { mode: 'for_no_key_update' } });
    if (payment.revision !== before.revision) return false;
    const { facts } = reading;
    if (!(await saveRefunds(tx, payment, reading)) && !differs(payment, facts)) return true;
    await tx.db.update(
      Payment,
      { id },
      {
        ...facts,
        revision: payment.revision + 1,
        settledAt: payment.settledAt ?? (facts.status === 'paid' ? tx.now : null),
        ...(facts.status !== 'open' && { request: null, checkoutUrl: null }),
      },
    );
    if (subscriptionId) await followCheckout(tx, subscriptionId, reading);
    await emitPaymentChanged(tx, payment);
    return true;
  });
}

function cancelNeighbours(ctx: Context, { id, sourceKey }: Payment): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const where = { sourceKey: sourceKey ?? '', status: 'open', closesAt: MoreThan(tx.now) } as const;
    for (const other of await tx.db.find(Payment, { where, order: { id: 'ASC' } }))
      if (other.id !== id) await cancelPayment(tx, other.id);
  });
}

/** The only way that a payment changes: ask Stripe how it stands now. No webhook's contents are believed. */
export async function syncPayment(ctx: Context, id: string): Promise<void> {
  const current = (): Promise<Payment> => ctx.db.findOneByOrFail(Payment, { id });
  const readAndSave = async (): Promise<boolean> => {
    const payment = await current();
    return save(ctx, payment, await read(ctx, payment));
  };
  await untilSaved(readAndSave);
  const payment = await current();
  if (payment.status !== 'open' || !payment.sessionId) return;
  const closing = isDue(ctx, payment) ? 'own' : await checkoutsToClose(ctx, payment);
  if (closing === 'none') return;
  if (closing === 'network') await cancelNeighbours(ctx, payment);
  await closeCheckout(await stripeOf(ctx), payment.sessionId);
  await untilSaved(readAndSave);
}

/**
 * For the page that a payer returns to: asks Stripe about an unfinished payment, and runs its purpose's handler.
 * Call it outside a transaction. If Stripe cannot be reached, it gives the state last known.
 */
export async function refreshPayment(ctx: Context, id: string): Promise<PaymentState> {
  const payment = await ctx.db.findOneByOrFail(Payment, { id });
  if (await hasAllowance(ctx, REFRESHES, id)) {
    if (['open', 'processing'].includes(payment.status))
      await syncPayment(ctx, id).catch((err: unknown) => ctx.log.warn({ err }, 'A payment was not refreshed'));
    await handleChangeNow(ctx, payment);
  }
  return paymentState(ctx, id);
}
