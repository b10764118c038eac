import { advisoryLock, inTransaction, type Context } from '#platform/context.ts';
import { defineJob } from '#platform/jobs/jobs.ts';
import { amount } from '#platform/money/cents.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { Payment } from '../entities/payment.ts';
import { Refund } from '../entities/refund.ts';
import { paymentErrors } from '../errors.ts';
import { alertOfFailedRefund } from '../failed-refunds.ts';
import { emitPaymentChanged } from '../purposes.ts';
import { paymentState } from '../queries/payments.ts';
import { canPayOnline, isRefusal, stripeOf, TAGS } from '../stripe/client.ts';
import { changeOwed } from './owed.ts';
import { syncPayment } from './sync-payment.ts';

export const makeRefund = defineJob<{ id: string }>('payment-refund', async (ctx, { id }, { isLast }) => {
  const { paymentId, cents } = await ctx.db.findOneByOrFail(Refund, { id });
  const payment = await ctx.db.findOneByOrFail(Payment, { id: paymentId });
  const stripe = await stripeOf(ctx);
  try {
    // Stripe forgets an idempotency key after a day, so a retry first looks for what an earlier try made.
    await syncPayment(ctx, paymentId);
    if (!(await ctx.db.existsBy(Refund, { id, status: 'waiting' }))) return;
    await stripe.v1.refunds.create(
      { payment_intent: payment.intentId ?? undefined, amount: cents, metadata: { [TAGS.refund]: id } },
      { idempotencyKey: `refund-${id}` },
    );
  } catch (err) {
    if (!isRefusal(stripe, err) && !isLast) throw err;
    ctx.log.warn({ err, paymentId }, 'Stripe did not make a refund');
    return inTransaction(ctx, async (tx) => {
      const { affected } = await tx.db.update(Refund, { id, status: 'waiting' }, { status: 'failed' });
      if (affected) {
        await changeOwed(tx, paymentId, cents);
        await alertOfFailedRefund(tx, payment);
      }
      await emitPaymentChanged(tx, payment);
    });
  }
  await syncPayment(ctx, paymentId);
});

/** Asks for a refund, by default of all that is left. The purpose hears of it when Stripe has made or refused it. */
export async function refundPayment(tx: Context, id: string, cents?: number, { isExcess = false } = {}): Promise<void> {
  if (!canPayOnline(tx)) throw paymentErrors.PAYMENTS_OFF();
  await advisoryLock(tx, `payment-refund ${id}`);
  const { refundableCents } = await paymentState(tx, id);
  if (cents === undefined && refundableCents === 0) return;
  const wanted = amount(1)(cents ?? refundableCents);
  if (wanted > refundableCents) throw paymentErrors.REFUND_TOO_LARGE('cents', { max: formatDollars(refundableCents) });
  const refund = await tx.db.save(Refund, { paymentId: id, cents: wanted, isExcess, createdAt: tx.now });
  await changeOwed(tx, id, -wanted);
  await makeRefund.enqueue(tx, { id: refund.id }, { maxAttempts: 12 });
}
