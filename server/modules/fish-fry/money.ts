import type { PaymentState } from '#modules/payments';
import { isStanding, type Order } from './entities/order.ts';

export const MONEY_STATES = [
  'nothingDue',
  'cashDue',
  'paidCash',
  'cashToReturn',
  'awaitingOnline',
  'paidOnline',
  'refunding',
  'refunded',
  'refundOwed',
  'disputed',
] as const;
export type MoneyState = (typeof MONEY_STATES)[number];

/** What the church holds of an online payment, before Stripe's fee. queries/figures.ts says the same in SQL. */
export function keptCents(payment: PaymentState | null): number {
  return payment?.status === 'paid' ? payment.cents - payment.refundedCents - payment.disputedCents : 0;
}

export function cashDue(order: Order): number {
  return order.status === 'confirmed' && !order.paymentId && !order.cashPaidAt ? order.totalCents : 0;
}

export function moneyState(order: Order, payment: PaymentState | null): MoneyState {
  if (order.cashPaidAt) return isStanding(order) ? 'paidCash' : 'cashToReturn';
  if (cashDue(order) > 0) return 'cashDue';
  if (payment?.status !== 'paid') return order.status === 'held' ? 'awaitingOnline' : 'nothingDue';
  if (payment.refundingCents > 0) return 'refunding';
  if (payment.disputedCents > 0) return 'disputed';
  if (keptCents(payment) === 0) return 'refunded';
  return isStanding(order) && !payment.hasRefundFailed ? 'paidOnline' : 'refundOwed';
}
