import { Any } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { defineLoader, loaderById } from '#platform/database/loaders.ts';
import { sum } from '#platform/money/cents.ts';
import { Payment } from '../entities/payment.ts';
import { Refund } from '../entities/refund.ts';
import { Subscription } from '../entities/subscription.ts';

export interface PaymentState extends Pick<
  Payment,
  | 'id'
  | 'createdAt'
  | 'referenceId'
  | 'status'
  | 'cents'
  | 'refundedCents'
  | 'disputedCents'
  | 'owedCents'
  | 'method'
  | 'paidAt'
  | 'settledAt'
  | 'closesAt'
  | 'intentId'
  | 'invoiceId'
  | 'subscriptionId'
  | 'isRenewal'
> {
  /** Asked for with `refundPayment`, and not yet taken by Stripe. */
  refundingCents: number;
  /** Of the refunds made or waiting, those that return an overpayment. */
  excessCents: number;
  /** What `refundPayment` would still accept. */
  refundableCents: number;
  /** A refund asked for here was refused or came back, and the payer is still owed some of it. */
  hasRefundFailed: boolean;
}

function stateOf(payment: Payment, refunds: Refund[]): PaymentState {
  const refundingCents = sum(refunds.filter(({ status }) => status === 'waiting').map(({ cents }) => cents));
  const kept = payment.status === 'paid' ? payment.cents - payment.refundedCents - payment.disputedCents : 0;
  return {
    ...payment,
    refundingCents,
    excessCents: sum(
      refunds.filter(({ isExcess, status }) => isExcess && status !== 'failed').map(({ cents }) => cents),
    ),
    refundableCents: Math.max(0, kept - refundingCents),
    hasRefundFailed: payment.owedCents > 0,
  };
}

async function statesOf({ db }: Context, ids: readonly string[]): Promise<(PaymentState | null)[]> {
  // Refunds first: if one is made between the two reads it counts twice, which errs towards refunding less.
  const refunds = await db.find(Refund, { where: { paymentId: Any(ids) }, order: { createdAt: 'ASC' } });
  const payments = new Map((await db.findBy(Payment, { id: Any(ids) })).map((payment) => [payment.id, payment]));
  return ids.map((id) => {
    const payment = payments.get(id);
    const theirs = refunds.filter(({ paymentId }) => paymentId === id);
    return payment ? stateOf(payment, theirs) : null;
  });
}

export const loadPayment = defineLoader(statesOf);

/** The payments of each of a purpose's rows, oldest first. */
export async function paymentsFor(ctx: Context, purpose: string, ids: readonly string[]): Promise<PaymentState[][]> {
  const where = { purpose, referenceId: Any(ids) };
  const rows = await ctx.db.find(Payment, { select: { id: true }, where, order: { createdAt: 'ASC' } });
  const states =
    rows.length > 0
      ? await statesOf(
          ctx,
          rows.map(({ id }) => id),
        )
      : [];
  const byRow = Map.groupBy(
    states.filter((state) => !!state),
    ({ referenceId }) => referenceId,
  );
  return ids.map((id) => byRow.get(id) ?? []);
}

/** Reads afresh each time, unlike the cached loader. */
export async function paymentState(ctx: Context, id: string): Promise<PaymentState> {
  const [state] = await statesOf(ctx, [id]);
  if (!state) throw new Error(`There is no payment ${id}`);
  return state;
}

export const loadSubscription = loaderById(Subscription);
