import type { PaymentState } from '#modules/payments';
import { sum } from '#platform/money/cents.ts';
import { isStanding, type Order } from './entities/order.ts';

/** How an order's money stands. */
export interface Balance {
  /** Oldest first. An order that grows, or whose checkout was closed, has several. */
  payments: PaymentState[];
  /** Nothing once the order has ended. */
  priceCents: number;
  /** All that Stripe has charged. */
  chargedCents: number;
  /** On its way from a bank. */
  processingCents: number;
  /** Charged, less what is disputed, refunded or being refunded. */
  onlineCents: number;
  inPersonCents: number;
  /** Sent back by Stripe. */
  refundedCents: number;
  /** Asked of Stripe, and not sent yet. */
  refundingCents: number;
  disputedCents: number;
  /** What counts towards the total: the money held, and what was forgiven. */
  creditCents: number;
  /** What is missing from the order's total, whether or not the order stands. */
  unpaidCents: number;
  dueCents: number;
  overpaidCents: number;
  /** A refund failed, and the church still has that money. */
  hasRefundFailed: boolean;
}

export function balanceOf(order: Order, payments: PaymentState[]): Balance {
  const total = (status: PaymentState['status'], of: (payment: PaymentState) => number): number =>
    sum(payments.filter((payment) => payment.status === status).map(of));
  const chargedCents = total('paid', ({ cents }) => cents);
  const onlineCents = total('paid', (each) => each.refundableCents);
  const disputedCents = total('paid', (each) => each.disputedCents);
  const inPersonCents = order.tenderedCents - order.handedBackCents;
  // A refund that staff chose to make, here or at Stripe, forgives that much. Only a returned overpayment is taken off.
  const returnedCents = total('paid', (each) => each.excessCents) + disputedCents + order.unforgivenCents;
  const creditCents = Math.max(chargedCents + order.tenderedCents - returnedCents, onlineCents + inPersonCents);
  const unpaidCents = Math.max(0, order.totalCents - creditCents);
  const priceCents = isStanding(order) ? order.totalCents : 0;
  return {
    ...{ payments, priceCents, chargedCents, onlineCents, inPersonCents, disputedCents, creditCents, unpaidCents },
    processingCents: total('processing', ({ cents }) => cents),
    refundedCents: total('paid', (each) => each.refundedCents),
    refundingCents: total('paid', (each) => each.refundingCents),
    dueCents: isStanding(order) ? unpaidCents : 0,
    overpaidCents: Math.max(0, onlineCents + inPersonCents - priceCents),
    hasRefundFailed: payments.some((each) => each.hasRefundFailed && each.refundableCents > 0),
  };
}
